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
    fr: "Le résultat est « {result} » : personne n'a gagné. Retirez `winner`, ou changez le résultat.",
  },
  foesBothWin: {
    en: "{player} fought each other, so they cannot both have won. Name one side.",
    fr: "{player} sont dans des camps opposés. Ne nommez que le camp vainqueur.",
  },
  whoWon: { en: "Who won this battle? Add `winner`.", fr: "Qui a gagné cette bataille ? Ajoutez `winner`." },
  theBattle: {
    en: "the battle of {attackers:player} against {defenders:player}",
    fr: "la bataille {attackers:player:de} contre {defenders:player}",
  },
  against: { en: "{attackers:player} against {defenders:player}", fr: "{attackers:player} contre {defenders:player}" },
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
});
