import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  vote: { en: "the vote on the weather", fr: "le vote sur le climat" },
  howToVote: {
    en: "Add `{id}` to the weather's `approved-by` or `refused-by`.",
    fr: "Ajoutez `{id}` à `approuvé-par` ou à `refusé-par`, sous `climat`.",
  },
  disbanding: {
    en: "disbanding troops before they desert ({army})",
    fr: "un licenciement avant la désertion ({army})",
  },
  provisions: { en: "provisions, if any", fr: "un éventuel approvisionnement" },
  spying: { en: "spying, if any", fr: "un éventuel espionnage" },
  howToSpy: {
    en: "To pass, write `- {id}: pass` under `espionage`.",
    fr: "Pour passer, écrivez `- {id}: passe` sous `espionnage`.",
  },
  counterBid: { en: "a counter-bid against a spy", fr: "une contre-mise face à un espion" },
});
