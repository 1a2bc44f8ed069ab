import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  troops: { en: "troops", fr: "les troupes" },
  notACapital: {
    en: "Armies are raised and reinforced, and their reserves converted, only in a capital that their player holds. {hex} is not a capital of {player}.",
    fr: "On ne lève une armée, ne la renforce ou ne convertit sa réserve que dans une capitale que l'on tient. {hex} n'est pas une capitale {player:de}.",
  },
  whereToRaise: {
    en: "In which capital is this army raised? Add `at`.",
    fr: "Dans quelle capitale cette armée est-elle levée ? Ajoutez `lieu`.",
  },
  otherType: {
    en: "`{name}` is already in this army, as {type}, and keeps its type. Remove `type`, or give the new unit another name.",
    fr: "`{name}` figure déjà dans cette armée, avec le type {type}, et le garde. Retirez `type`, ou donnez un autre nom à la nouvelle unité.",
  },
  needsType: {
    en: "`{name}` would be a new unit, and needs its `type`. To reinforce one that is there, write its name exactly: {names:or}.",
    fr: "`{name}` serait une nouvelle unité : il lui faut son `type`. Pour renforcer une unité existante, écrivez son nom exact : {names:or}.",
  },
  converted: {
    en: "You turned {supply} supply into {crowns|# crown|# crowns}.",
    fr: "Vous convertissez {supply|# point|# points} de ravitaillement en {crowns|# couronne|# couronnes}.",
  },
  raised: {
    en: "{army} took up arms at {hex}, {points} points strong.",
    fr: "{army} {army|prend|prennent} les armes {hex:en}, avec {points} points.",
  },
  reinforced: {
    en: "{army} received {points|# point|# points} of reinforcements.",
    fr: "{army} {army|reçoit|reçoivent} {points|# point|# points} de renforts.",
  },
});
