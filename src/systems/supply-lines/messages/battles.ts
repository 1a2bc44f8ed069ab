import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  whichMeeting: {
    en: "These two players meet in more than one hex this turn. Add `at`, to say which battle this is.",
    fr: "Ces deux joueurs se rencontrent dans plusieurs hexagones ce tour-ci. Ajoutez `lieu` pour préciser de quelle bataille il s'agit.",
  },
  swapped: {
    en: "The attacker at {hex} is {player}, whose army entered the hex: `attacker` and `defender` are the wrong way round.",
    fr: "C'est l'armée {player:de} qui est entrée {hex:en}, et qui attaque donc : `attaquant` et `défenseur` sont inversés.",
  },
  noMeeting: {
    en: "Each battle needs its meeting, and no move of this turn sets {attacker:player} to fight {defender:player} there.",
    fr: "Toute bataille suppose une rencontre, et aucun déplacement de ce tour n'oppose ici {attacker:player} {defender:player:à}.",
  },
  ground: { en: "The field: {hex}, {terrain}.", fr: "Champ de bataille : {hex}, {terrain}." },
  edge: { en: "The table edge is for {player} to pick.", fr: "Le choix du bord de table revient {player:à}." },
  plans: {
    en: "With the stolen plans, the table edge and the first turn at {hex} were yours to choose.",
    fr: "Grâce aux plans dérobés, vous choisissez le bord de table et qui commence la bataille {hex:de}.",
  },
  notThere: {
    en: "The army `{id}` is not in this battle. Name one that stands in its hex.",
    fr: "L'armée `{id}` ne prend pas part à cette bataille. Désignez une armée présente dans l'hexagone.",
  },
  lost: {
    en: "{army} lost {points|# point|# points} in the battle.",
    fr: "{army} {army|perd|perdent} {points|# point|# points} dans la bataille.",
  },
  fled: {
    en: "{army} saw {points|# point|# points} of troops flee, and return after the battle.",
    fr: "{army} {army|voit|voient} fuir {points|# point|# points} de troupes, qui reviennent après la bataille.",
  },
  tooManyFled: {
    en: "`{name}` has {left|# point|# points} left after its losses, and {amount} are said to have fled. Those who fled do not belong under `losses`: check both.",
    fr: "Il reste {left|# point|# points} à `{name}` après ses pertes, et {amount} auraient fui. Les fuyards ne comptent pas dans `pertes` : vérifiez les deux.",
  },
  withdrew: {
    en: "{army} ({player}) fell back to {hex}.",
    fr: "{army} ({player}) se {army|replie|replient} sur {hex}.",
  },
  nobodyRetreats: {
    en: "Only what is left of a beaten defender retreats, so `retreat` is ignored here, and can be removed.",
    fr: "Seuls les survivants d'un défenseur battu font retraite : `retraite` est ignoré ici, et peut être retiré.",
  },
  badRefuge: {
    en: "A beaten defender retreats to a touching hex of their own with no other player's army in it: here, {refuges:or}.",
    fr: "Un défenseur battu se replie sur un hexagone voisin qui lui appartient, sans armée d'un autre joueur : ici, {refuges:or}.",
  },
  noRefuge: {
    en: "{player} {player|has|have} no touching hex that is free of other players' armies, so there is no retreat, and the beaten armies are destroyed.",
    fr: "{player} {player|n'a|n'ont} aucun hexagone voisin libre d'armées adverses : il n'y a pas de retraite, et les armées battues sont détruites.",
  },
  theRetreat: { en: "the retreat of {player} from {hex}", fr: "la retraite {player:de} depuis {hex}" },
  trapped: { en: "{player} had nowhere to retreat.", fr: "{player} {player|n'a|n'ont} nulle part où se replier." },
  standOff: {
    en: "The battle at {hex} was postponed in turn {turn}. Until it is settled, no army or unit may enter or leave that hex.",
    fr: "La bataille en {hex} a été reportée au tour {turn}. Tant qu'elle n'est pas réglée, aucune armée ni unité ne peut y entrer ou en sortir.",
  },
  notYetPlayed: {
    en: "This battle is postponed, so nobody has fallen or fled yet. Write this in the turn that settles it.",
    fr: "Cette bataille est reportée : personne n'est encore tombé ni n'a fui. Écrivez ceci dans le tour qui la réglera.",
  },
});
