import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  gameMaster: { en: "{name} was game master this turn.", fr: "{name} mène le jeu ce tour-ci." },
  order: { en: "The order of play was {player:commas}.", fr: "L'ordre de jeu est le suivant : {player:commas}." },
  leftOut: {
    en: "The order of play leaves out {player}. List everyone, or remove `order` to play in campaign order.",
    fr: "L'ordre de jeu oublie {player}. Citez tous les joueurs, ou retirez `ordre` pour suivre l'ordre de la campagne.",
  },
  barred: {
    en: "A fixed game master whose weather was once voted down may never propose weather again.",
    fr: "Un maître de jeu fixe dont le climat a été rejeté une fois ne peut plus jamais en proposer.",
  },
  proposed: { en: "The game master proposed: “{text}”", fr: "Le maître de jeu propose : « {text} »" },
  approved: {
    en: "The weather was approved, by {votes} of {players}: {player}.",
    fr: "Le climat est adopté, par {votes} voix sur {players} : {player}.",
  },
  refused: {
    en: "The weather was voted down, with {votes} of {players} in favour.",
    fr: "Le climat est rejeté, avec {votes} voix sur {players}.",
  },
  refusedForGood: {
    en: "The weather was voted down, with {votes} of {players} in favour. The game master may never propose it again.",
    fr: "Le climat est rejeté, avec {votes} voix sur {players}. Le maître de jeu n'en proposera plus.",
  },
  refusedHeadline: { en: "The players overrule the weather", fr: "Les joueurs rejettent le climat" },
  blocked: { en: "The weather closed {hex}.", fr: "Le mauvais temps ferme {hex}." },
  blockedHeadline: { en: "Foul weather closes {hex}", fr: "Le mauvais temps ferme {hex}" },
  eased: {
    en: "The weather took {saving} off the cost of entering {hex}.",
    fr: "Le beau temps réduit de {saving} le coût d'entrée {hex:en}.",
  },
  ownLands: {
    en: "{player} {player|needs|need} no passage through their own lands. Name another player.",
    fr: "{player} {player|n'a|n'ont} pas besoin d'un droit de passage sur {player|ses|leurs} propres terres. Désignez un autre joueur.",
  },
  alreadyOpen: {
    en: "The lands of {player} are already open to {guest:player}: passage lasts until it is revoked. This can be removed.",
    fr: "Les terres {player:de} sont déjà ouvertes {guest:player:à} : un droit de passage dure jusqu'à sa révocation. Ceci peut être retiré.",
  },
  neverOpen: {
    en: "The lands of {player} are not open to {guest:player}, so there is nothing to revoke. `by` is the player whose lands they are.",
    fr: "Les terres {player:de} ne sont pas ouvertes {guest:player:à} : il n'y a rien à révoquer. `par` désigne le propriétaire des terres.",
  },
  granted: {
    en: "{player} granted passage to {guest:player}.",
    fr: "{player} {player|accorde|accordent} le droit de passage {guest:player:à}.",
  },
  revoked: {
    en: "{player} withdrew passage from {guest:player}.",
    fr: "{player} {player|retire|retirent} le droit de passage {guest:player:à}.",
  },
  grantHeadline: {
    en: "{player} {player|opens|open} the roads to {guest:player}",
    fr: "{player} {player|ouvre ses|ouvrent leurs} routes {guest:player:à}",
  },
  revokeHeadline: {
    en: "{player} {player|closes|close} the roads to {guest:player}",
    fr: "{player} {player|ferme ses|ferment leurs} routes {guest:player:à}",
  },
});
