import { catalogue } from "../../language/phrase.ts";

export const says = catalogue({
  name: {
    en: "{side:player} against {foes:player} (turn {turn})",
    fr: "{side:player} contre {foes:player} (tour {turn})",
  },
  nameAt: {
    en: "{side:player} against {foes:player} at {hex} (turn {turn})",
    fr: "{side:player} contre {foes:player} en {hex} (tour {turn})",
  },
  late: { en: "{verdict} This battle is from turn {turn}.", fr: "{verdict} Cette bataille date du tour {turn}." },
  neverToBePlayed: {
    en: "A postponed battle is called off: {battle}.",
    fr: "Une bataille reportée est annulée : {battle}.",
  },
  notEarlier: {
    en: "`from-turn` names the earlier turn in which the battle was postponed. For a battle of this turn, remove it.",
    fr: "`du-tour` désigne le tour antérieur où la bataille a été reportée. Pour une bataille de ce tour, retirez-le.",
  },
  nonePostponed: {
    en: "No battle between these players was postponed in turn {turn}. Write `result: postponed` on it there, or remove `from-turn` here.",
    fr: "Aucune bataille entre ces joueurs n'a été reportée au tour {turn}. Écrivez-y `résultat: reportée`, ou retirez `du-tour` ici.",
  },
  notThatOne: {
    en: "No such battle was postponed in turn {turn}. Still to be played: {battles}.",
    fr: "Cette bataille n'a pas été reportée au tour {turn}. Il reste à jouer : {battles}.",
  },
  settled: {
    en: "This postponed battle was already settled in turn {turn}, and counts only once.",
    fr: "Cette bataille reportée a déjà été réglée au tour {turn}, et ne compte qu'une fois.",
  },
  calledOff: {
    en: "This postponed battle was called off in turn {turn}, when one of its players left.",
    fr: "Cette bataille reportée a été annulée au tour {turn}, au départ de l'un de ses joueurs.",
  },
  noLaterTurn: {
    en: "The campaign is over, so no later turn can settle this battle. Write its result here once it is played.",
    fr: "La campagne est terminée : aucun tour ne pourra plus régler cette bataille. Écrivez son résultat ici une fois qu'elle sera jouée.",
  },
});
