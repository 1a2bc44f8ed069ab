import { catalogue } from "../../core/language/phrase.ts";

export const says = catalogue({
  tables: { en: "The parts of the rules", fr: "Les parties des règles" },
  general: { en: "The main choices", fr: "Les grands choix" },
  when: { en: "When the change applies", fr: "Quand le changement s'applique" },
  fromTurn: { en: "From turn {number} on", fr: "À partir du tour {number}" },
  fromStart: { en: "From the start", fr: "Depuis le début" },
  keepsThePast: {
    en: "Earlier turns stay as they were played.",
    fr: "Les tours passés restent tels qu'ils ont été joués.",
  },
  replays: {
    en: "Every turn is played again. You will see what that changes first.",
    fr: "Tous les tours sont rejoués. Vous verrez d'abord ce que cela change.",
  },
  asRead: { en: "As players will read them", fr: "Ce que liront les joueurs" },
  formulas: { en: "Writing a formula", fr: "Écrire une formule" },
  operators: {
    en: "Use numbers, + − × /, comparisons such as >= and these names:",
    fr: "Utilisez des nombres, + − × /, des comparaisons comme >= et ces noms :",
  },
  rulebook: { en: "Read the whole rules", fr: "Lire les règles complètes" },
});
