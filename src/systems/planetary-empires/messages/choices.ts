import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  anAttack: { en: "an attack", fr: "une attaque" },
  howToAttack: {
    en: "Write it under `battles` or, to pass, write `{id}: pass` under `attacks`.",
    fr: "Écrivez-la sous `batailles` ou, pour passer, écrivez `{id}: passe` sous `attaques`.",
  },
  reinforcements: { en: "{points} points of reinforcements", fr: "{points} points de renforts" },
  skills: { en: "the skills that were won", fr: "les compétences gagnées" },
});
