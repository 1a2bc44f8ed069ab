import { catalogue } from "../../language/phrase.ts";

export const says = catalogue({
  received: { en: "{who}: slip received.", fr: "{who} : billet reçu." },
  known: { en: "{who}: slip already received.", fr: "{who} : billet déjà reçu." },
  replaced: { en: "{who}: slip replaced by a later one.", fr: "{who} : billet remplacé par un plus récent." },
  declined: { en: "{who}: slip declined.", fr: "{who} : billet écarté." },
  refused: { en: "{who}: slip refused, as {reason}.", fr: "{who} : billet refusé, car {reason}." },
  waits: {
    en: "{who}: this slip is not signed, so anyone could have made it. It waits for your word.",
    fr: "{who} : ce billet n'est pas signé, n'importe qui a donc pu le composer. Il attend votre accord.",
  },
  writtenPart: { en: "{words}", fr: "{words}" },
  keptPart: { en: "{words} [kept for later]", fr: "{words} [gardé pour plus tard]" },
  replacedPart: { en: "{words} [replaced]", fr: "{words} [remplacé]" },
  disputedPart: { en: "{words} [disputed]", fr: "{words} [contesté]" },
  lapsedPart: { en: "{words} [not written: {reason}]", fr: "{words} [non inscrit : {reason}]" },
  scrap: {
    en: "The slip on line {line}, whose author cannot be told, is refused, as {reason}.",
    fr: "Le billet de la ligne {line}, dont on ne peut connaître l'auteur, est refusé, car {reason}.",
  },
  past: {
    en: "Slips for an earlier turn are refused, as turn {number} is being played: {who:commas}.",
    fr: "Les billets d'un tour passé sont refusés, car on joue le tour {number} : {who:commas}.",
  },
  dispute: {
    en: "{battle}: the accounts disagree. Believe one, or write the result yourself.",
    fr: "{battle} : les comptes rendus divergent. Retenez-en un, ou inscrivez vous-même le résultat.",
  },
});
