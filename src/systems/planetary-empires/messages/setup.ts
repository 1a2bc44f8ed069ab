import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  likeItself: {
    en: "By `like`, this faction would copy itself. Name another.",
    fr: "Avec `comme`, cette faction se copierait elle-même. Indiquez-en une autre.",
  },
  incomplete: {
    en: "The faction `{id}` has no `{key}`. Write it, or add `like:` and a faction from which to take what is left out.",
    fr: "La faction `{id}` n'a pas de `{key}`. Écrivez cette valeur, ou ajoutez `comme:` et une faction dont reprendre ce qui manque.",
  },
  wrongStart: {
    en: "Each player starts with exactly {size|# hex|# hexes}, and {player} {player|has|have} {given}.",
    fr: "Chaque joueur commence avec exactement {size|# hexagone|# hexagones}, et {player} en {player|a|ont} {given}.",
  },
  tooLargeAStart: {
    en: "A player who joins starts with at most {size|# hex|# hexes}, and {player} {player|has|have} {given}.",
    fr: "Un nouveau venu commence avec au plus {size|# hexagone|# hexagones}, et {player} en {player|a|ont} {given}.",
  },
  apart: {
    en: "Each flag after the first must touch an earlier one, and {hex} touches none of {earlier:commas}.",
    fr: "Chaque drapeau après le premier doit en toucher un déjà posé, et {hex} n'en touche aucun parmi {earlier:commas}.",
  },
  neverOwned: {
    en: "{hex} is a special hex, which is never owned. Choose another.",
    fr: "{hex} est un hexagone spécial : nul ne peut le posséder. Choisissez un autre hexagone.",
  },
  campUnearned: {
    en: "Only a winner of `{quadrant}` may have a base camp, so {hex} must belong to {winners:or}. Move the camp, or remove it.",
    fr: "Seul un vainqueur de `{quadrant}` peut avoir un camp de base : {hex} doit donc appartenir {winners:or:à}. Déplacez le camp, ou retirez-le.",
  },
  campUnwon: {
    en: "Only a winner of `{quadrant}` may have a base camp, and nobody has won it. Remove the camp.",
    fr: "Seul un vainqueur de `{quadrant}` peut avoir un camp de base, et personne ne l'a remporté. Retirez le camp.",
  },
  secondCamp: {
    en: "A winner has one base camp, and {player} already {player|has|have} one on {hex}. Remove one of them.",
    fr: "Un vainqueur n'a qu'un camp de base, et {player} en {player|a|ont} déjà un {hex:en}. Retirez l'un des deux.",
  },
  campEarned: {
    en: "For winning the last quadrant, {player} raised a base camp at {hex}.",
    fr: "Le quadrant précédent vaut {player:à} un camp de base, établi {hex:en}.",
  },
  wonBySize: {
    en: "The quadrant goes to whoever holds {size|# hex|# hexes}.",
    fr: "Le quadrant revient à qui tient {size|# hexagone|# hexagones}.",
  },
});
