import { catalogue } from "../../core/language/phrase.ts";

export const says = catalogue({
  usually: { en: "Usually: {value}", fr: "D'ordinaire : {value}" },
  restore: { en: "Back to {value}", fr: "Revenir à : {value}" },
  changed: { en: "changed", fr: "modifié" },
  toMend: { en: "to mend", fr: "à corriger" },
  yes: { en: "yes", fr: "oui" },
  no: { en: "no", fr: "non" },
  inDetail: { en: "In detail…", fr: "En détail…" },
  more: { en: "More settings", fr: "Autres réglages" },
  add: { en: "Add", fr: "Ajouter" },
  addTo: { en: "Add: {label}", fr: "Ajouter : {label}" },
  newName: { en: "A new one's name", fr: "Nom du nouvel élément" },
  newIn: { en: "New: {label}", fr: "Nouveau : {label}" },
  remove: { en: "Remove", fr: "Retirer" },
  removeIt: { en: "Remove: {label}", fr: "Retirer : {label}" },
  up: { en: "Move up", fr: "Monter" },
  down: { en: "Move down", fr: "Descendre" },
  numbered: { en: "{label}, no. {number}", fr: "{label}, nº {number}" },
  number: { en: "No. {number}", fr: "Nº {number}" },
  someDice: { en: "such as 2D6", fr: "par ex. 2D6" },
  rolled: { en: "such as 3 5", fr: "par ex. 3 5" },
});
