import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  banners: { en: "the banners", fr: "les bannières" },
  banner: { en: "Banner of {player}", fr: "Bannière {player:de}" },
  fortifiedBanner: { en: "Fortified banner of {player}", fr: "Bannière fortifiée {player:de}" },
  bannerAt: { en: "the banner at {hex}", fr: "la bannière {hex:en}" },
  orderToStay: { en: "at {hex}, {deed}", fr: "{hex:en}, {deed}" },
  orderToMove: { en: "march from {from:hex} to {to:hex}", fr: "marcher {from:hex:de} vers {to:hex}" },
  march: { en: "March", fr: "Marcher" },
  retreat: { en: "Retreat", fr: "Se replier" },
  retreatTo: { en: "Retreat to {hex}", fr: "Se replier vers {hex}" },
  disband: { en: "Disband", fr: "Dissoudre" },
  disbandAt: { en: "Disband the banner at {hex}", fr: "Dissoudre la bannière {hex:en}" },
  noBanner: {
    en: "{player} {player|has|have} no banner, at {hex} or elsewhere.",
    fr: "{player} {player|n'a|n'ont} aucune bannière, ni {hex:en} ni ailleurs.",
  },
  noBannerThere: {
    en: "{player} {player|has|have} no banner at {hex}. A banner is named by where it stands: {posts:or}.",
    fr: "{player} {player|n'a|n'ont} pas de bannière {hex:en}. Une bannière se désigne par sa position : {posts:or}.",
  },
  orderedTwice: {
    en: "The banner at {hex} already has an order. Keep one of the two.",
    fr: "La bannière {hex:en} a déjà un ordre. Gardez l'un des deux.",
  },
  moveOrDo: {
    en: "A banner has either `move` or `do`. Keep one of the two.",
    fr: "Une bannière a soit `vers`, soit `faire`. Gardez l'un des deux.",
  },
  alreadyThere: {
    en: "The banner is already at {hex}. For it to stay, write `do: hold`.",
    fr: "La bannière est déjà {hex:en}. Pour qu'elle y reste, écrivez `faire: tenir`.",
  },
  notTouching: {
    en: "{from:hex} does not touch {to:hex}, and a banner moves only to a touching place.",
    fr: "{from:hex} ne touche pas {to:hex}, et une bannière ne va que dans un lieu voisin.",
  },
  razedUnfortified: { en: "{hex} is razed, and cannot be fortified.", fr: "On ne fortifie pas un lieu rasé ({hex})." },
  occupied: { en: "Another banner stands at {hex}.", fr: "Une autre bannière se tient {hex:en}." },
  notRough: { en: "this banner enters no rough place", fr: "cette bannière n'entre dans aucun lieu difficile" },
  roughRoll: { en: "the march of {player} into {hex}", fr: "la marche {player:de} vers {hex}" },
  clash: { en: "the way at {hex}", fr: "le passage {hex:en}" },
  rolledOff: {
    en: "{player} rolled for the way at {hex}.",
    fr: "{player} {player|dispute|disputent} aux dés le passage {hex:en}.",
  },
  marched: {
    en: "A banner of {player} marched from {from:hex} to {to:hex}.",
    fr: "Une bannière {player:de} marche {from:hex:de} vers {to:hex}.",
  },
  bogged: {
    en: "A banner of {player} found no way into {to:hex}, and held at {from:hex}.",
    fr: "Une bannière {player:de} ne trouve pas de passage vers {to:hex}, et reste {from:hex:en}.",
  },
  lostCrossing: {
    en: "A banner of {player} was met before it could leave {from:hex} for {to:hex}.",
    fr: "Une bannière {player:de} est prise de vitesse avant de quitter {from:hex} pour {to:hex}.",
  },
  friendThere: {
    en: "A banner of {player} held at {from:hex}, leaving {to:hex} to a friendly one.",
    fr: "Une bannière {player:de} reste {from:hex:en}, et laisse {to:hex} à une bannière amie.",
  },
  crowdedOut: {
    en: "A banner of {player} was too slow to enter {to:hex}, and held at {from:hex}.",
    fr: "Une bannière {player:de} arrive trop tard {to:hex:en}, et reste {from:hex:en}.",
  },
  fortify: { en: "{player} fortified {hex}.", fr: "{player} {player|fortifie|fortifient} {hex}." },
  raze: { en: "{player} razed {hex}.", fr: "{player} {player|rase|rasent} {hex}." },
  recover: { en: "{player} restored {hex}.", fr: "{player} {player|relève|relèvent} {hex}." },
  retreatOf: { en: "the retreat of {player} from {hex}", fr: "le repli {player:de} depuis {hex}" },
  badRetreat: {
    en: "{player} cannot retreat to {hex}, only to {refuges:or}.",
    fr: "{player} ne {player|peut|peuvent} pas se replier vers {hex}, seulement vers {refuges:or}.",
  },
  noRetreat: {
    en: "{player} cannot retreat to {hex}, nor anywhere: no touching place of theirs or an ally's is without a banner.",
    fr: "{player} ne {player|peut|peuvent} pas se replier vers {hex}, ni ailleurs : aucun lieu ami voisin n'est sans bannière.",
  },
  needlessRetreat: {
    en: "No banner of {player} retreats from this battle, so this does nothing.",
    fr: "Aucune bannière {player:de} ne se replie après cette bataille : ceci est sans effet.",
  },
  retreated: {
    en: "A banner of {player} fell back from {from:hex} to {to:hex}.",
    fr: "Une bannière {player:de} se replie {from:hex:de} vers {to:hex}.",
  },
  cornered: {
    en: "With nowhere to fall back to from {hex}, a banner of {player} was lost.",
    fr: "Faute de repli depuis {hex}, une bannière {player:de} est perdue.",
  },
  scattered: {
    en: "A banner of {player} was scattered at {hex}.",
    fr: "Une bannière {player:de} est dispersée {hex:en}.",
  },
  raised: { en: "{player} raised a banner at {hex}.", fr: "{player} {player|lève|lèvent} une bannière {hex:en}." },
  disbanded: {
    en: "{player} disbanded the banner at {hex}.",
    fr: "{player} {player|dissout|dissolvent} la bannière {hex:en}.",
  },
  disbanding: {
    en: "{count|the banner|the # banners} that {player} must disband",
    fr: "{count|la bannière|les # bannières} que {player} {player|doit|doivent} dissoudre",
  },
  tooManyDisbanded: {
    en: "{player} {player|has|have} {excess|# banner|# banners} too many, and no more than that can be disbanded.",
    fr: "{player} {player|a|ont} {excess|# bannière|# bannières} en trop, et on ne peut pas en dissoudre davantage.",
  },
});
