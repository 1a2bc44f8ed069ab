import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  army: { en: "army", fr: "armée" },
  ladderDuel: {
    en: "On the ladder, a battle is between two players.",
    fr: "Sur l'échelle, une bataille oppose deux joueurs.",
  },
  outOfReach: {
    en: "{players:player} are {apart} rungs apart, and a challenge reaches {reach} at most.",
    fr: "{players:player} sont à {apart} échelons d'écart, et un défi porte à {reach} au plus.",
  },
  climbed: { en: "{player} climbed to rung {rung}.", fr: "{player} {player|monte|montent} à l'échelon {rung}." },
  fell: { en: "{player} went down to rung {rung}.", fr: "{player} {player|descend|descendent} à l'échelon {rung}." },
  outOfTouch: {
    en: "{hex} touches no place held by {player} or an ally, so it cannot be attacked.",
    fr: "Aucun lieu tenu par {player} ou un allié ne touche {hex} : l'attaque est impossible.",
  },
  byDefault: { en: "by default", fr: "par défaut" },
  countsAs: {
    en: "Never played. By the club's rules it counts as: {result}.",
    fr: "Bataille non jouée. Les règles du club en fixent l'issue : {result}.",
  },
  nothingFollows: {
    en: "This battle counts as nothing, so no action follows it. Remove `then`.",
    fr: "Cette bataille ne compte pas : aucune action ne la suit. Retirez `ensuite`.",
  },
  numbers: { en: "{name}: {values:commas}", fr: "{name} : {values:commas}" },
  numberOf: { en: "{player} {value}", fr: "{player} {value}" },
  owed: { en: "the battle between {players:player} at {hex}", fr: "la bataille entre {players:player} {hex:en}" },
  attack: { en: "Attack", fr: "Attaquer" },
  attackOn: { en: "Attack {player}", fr: "Attaquer {player}" },
  attackAt: { en: "Attack at {hex}", fr: "Attaquer {hex:en}" },
  defender: { en: "defender", fr: "défenseur" },
});
