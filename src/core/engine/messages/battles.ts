import { catalogue } from "../../language/phrase.ts";

export const says = catalogue({
  tooMany: { en: "A turn can have at most {most} battles.", fr: "Un tour compte au plus {most} batailles." },
  notInBattle: {
    en: "{player} {player|is|are} on neither side of this battle.",
    fr: "{player} ne {player|figure|figurent} dans aucun des deux camps de cette bataille.",
  },
  bothSides: {
    en: "{player} cannot be on both sides of a battle.",
    fr: "{player} ne {player|peut|peuvent} pas être dans les deux camps d'une bataille.",
  },
  nobodyWins: {
    en: "The result is “{result}”, so nobody won. Remove `winner`, or change the result.",
    fr: "Le résultat est « {result} » : personne n'a gagné. Retirez `vainqueur`, ou changez le résultat.",
  },
  foesBothWin: {
    en: "{player} fought each other, so they cannot both have won. Name one side.",
    fr: "{player} sont dans des camps opposés. Ne nommez que le camp vainqueur.",
  },
  whoWon: { en: "Who won this battle? Add `winner`.", fr: "Qui a gagné cette bataille ? Ajoutez `vainqueur`." },
  theBattle: {
    en: "the battle of {sides}",
    fr: "la bataille {sides:de}",
  },
  versus: { en: "{one} against {other}", fr: "{one} contre {other}" },
  toBePlayed: { en: "to be played", fr: "à jouer" },
  forfeit: { en: "forfeit", fr: "forfait" },
  victory: { en: "victory", fr: "victoire" },
  awaited: {
    en: "{attackers:player} {attackers|is|are} to fight {defenders:player}.",
    fr: "{attackers:player} {attackers|doit|doivent} affronter {defenders:player}.",
  },
  draw: {
    en: "{attackers:player} fought {defenders:player} to a draw.",
    fr: "{attackers:player} {attackers|fait|font} match nul contre {defenders:player}.",
  },
  unplayed: {
    en: "The battle of {attackers:player} against {defenders:player} was never played.",
    fr: "La bataille {attackers:player:de} contre {defenders:player} n'a pas été jouée.",
  },
  postponed: {
    en: "The battle of {attackers:player} against {defenders:player} is postponed.",
    fr: "La bataille {attackers:player:de} contre {defenders:player} est reportée.",
  },
  conceded: {
    en: "{losers:player} conceded to {winners:player}.",
    fr: "{losers:player} {losers|déclare|déclarent} forfait face {winners:player:à}.",
  },
  beat: {
    en: "{winners:player} beat {losers:player}.",
    fr: "{winners:player} {winners|l'emporte|l'emportent} sur {losers:player}.",
  },
  beatBy: {
    en: "{winners:player} beat {losers:player}: {result}.",
    fr: "{winners:player} {winners|l'emporte|l'emportent} sur {losers:player} : {result}.",
  },
  wonHeadline: {
    en: "{winners:player} {winners|defeats|defeat} {losers:player}",
    fr: "{winners:player} {winners|bat|battent} {losers:player}",
  },
  drawHeadline: {
    en: "Honours even as {attackers:player} {attackers|meets|meet} {defenders:player}",
    fr: "{attackers:player} {attackers|se heurte|se heurtent} {defenders:player:à}, sans vainqueur",
  },
  drawAhead: {
    en: "{level:player} drew, ahead of {losers:player}.",
    fr: "{level:player} font match nul, devant {losers:player}.",
  },
  awaitedAmong: { en: "To be fought: {sides}.", fr: "Bataille à venir : {sides}." },
  drawAmong: { en: "The battle of {sides} ended in a draw.", fr: "La bataille {sides:de} s'achève sur un match nul." },
  unplayedAmong: { en: "The battle of {sides} was never played.", fr: "La bataille {sides:de} n'a pas été jouée." },
  score: { en: "score", fr: "score" },
  scenario: { en: "Scenario: {scenario}", fr: "Scénario : {scenario}" },
  noSides: {
    en: "Who fights this battle? Write `attacker` and `defender`, or `between` with a list of its sides.",
    fr: "Qui livre cette bataille ? Écrivez `attaquant` et `défenseur`, ou `entre` avec la liste de ses camps.",
  },
  betweenOrAttacker: {
    en: "A battle has either `between`, or an `attacker` and a `defender`. Keep one of the two.",
    fr: "Une bataille a soit `entre`, soit un `attaquant` et un `défenseur`. Gardez l'une des deux formes.",
  },
  oneSide: {
    en: "`between` lists two or more sides, with allies in brackets: `[red, [blue, green]]`.",
    fr: "`entre` énumère au moins deux camps, les alliés entre crochets : `[rouge, [bleu, vert]]`.",
  },
  allWin: {
    en: "Every side is named as a winner, so nobody lost. Name fewer, or write `result: draw`.",
    fr: "Tous les camps sont donnés vainqueurs : personne n'a perdu. Nommez-en moins, ou écrivez `résultat: match nul`.",
  },
  scoreBySide: {
    en: "This battle has {sides} sides, so its `score` is a list of {sides} numbers, in the same order.",
    fr: "Cette bataille compte {sides} camps : son `score` est une liste de {sides} nombres, dans le même ordre.",
  },
  postponedAmong: { en: "The battle of {sides} was postponed.", fr: "La bataille {sides:de} est reportée." },
});
