import { catalogue, type Wording } from "../../../kit.ts";

export const targets = {
  any: { en: "any hex", fr: "n'importe quel hexagone" },
  own: { en: "one of the caster's own hexes", fr: "un hexagone du lanceur" },
  owned: { en: "a hex that a player holds", fr: "un hexagone tenu par un joueur" },
  unowned: { en: "a hex that nobody holds", fr: "un hexagone sans propriétaire" },
  city: { en: "a city", fr: "une cité" },
  river: { en: "a river hex", fr: "un hexagone de rivière" },
  capital: { en: "a capital that its own player holds", fr: "une capitale tenue par son propre joueur" },
} satisfies Record<string, Wording>;

export const causes = {
  transmutation: { en: "the gold turned to lead", fr: "l'or changé en plomb" },
  flood: { en: "the flood", fr: "la crue" },
  hurricane: { en: "the hurricane", fr: "l'ouragan" },
  tornado: { en: "the tornado", fr: "la tornade" },
} satisfies Record<string, Wording>;

export const says = catalogue({
  aSpell: { en: "A spell", fr: "Un sort" },
  theSpell: { en: "the spell of {player}", fr: "le sort {player:de}" },
  theTarget: { en: "the target of {name}", fr: "la cible du sort {name}" },
  theRange: { en: "the range of {name}", fr: "la portée du sort {name}" },
  noCapital: {
    en: "Spells are cast from the capital, and {player} no longer {player|holds|hold} {hex}.",
    fr: "Les sorts se lancent depuis la capitale, et {player} ne {player|tient|tiennent} plus {hex}.",
  },
  neverFails: { en: "the wizards of {player} roll every 1 again", fr: "les sorciers {player:de} relancent tous les 1" },
  noReroll: {
    en: "A 1 may not be rolled again: the spell has failed.",
    fr: "Un 1 ne se relance pas : le sort a échoué.",
  },
  wrongTarget: {
    en: "{name} is cast on {kind}, which {hex} is not.",
    fr: "Le sort {name} se lance sur {kind}, ce qui n'est pas le cas {hex:de}.",
  },
  failed: {
    en: "{player} spent {cost} gold on a ritual that came to nothing.",
    fr: "{player} {player|dépense|dépensent} {cost} pièces d'or dans un rituel qui échoue.",
  },
  cast: {
    en: "{player} spent {cost} gold to cast {name}.",
    fr: "{player} {player|dépense|dépensent} {cost} pièces d'or pour lancer le sort {name}.",
  },
  reached: {
    en: "The spell reached {hex}, {distance|# hex|# hexes} from the capital.",
    fr: "Le sort atteint {hex}, à {distance|# hexagone|# hexagones} de la capitale.",
  },
  fellShort: {
    en: "The spell died out before {hex}, {distance|# hex|# hexes} from the capital.",
    fr: "Le sort se dissipe avant {hex}, à {distance|# hexagone|# hexagones} de la capitale.",
  },
  spellFailed: { en: "the spell failed", fr: "le sort a échoué" },
  outOfRange: { en: "the spell fell short", fr: "le sort n'a pas porté assez loin" },
  nothingToRoll: { en: "the spell threatens nothing there", fr: "le sort ne menace rien à cet endroit" },
  lifted: { en: "Last year's {name} lifted from {hex}.", fr: "Le sort {name} de l'an passé prend fin sur {hex}." },
  abundance: {
    en: "The fields of {player} flourished: this winter's taxes will be doubled.",
    fr: "Les champs {player:de} prospèrent : les taxes de cet hiver seront doublées.",
  },
  "bad-harvest": {
    en: "The crops of {player} rotted: this winter's taxes will be halved.",
    fr: "Les récoltes {player:de} pourrissent : les taxes de cet hiver seront divisées par deux.",
  },
  "chaos-vortex": {
    en: "A vortex opened over {hex}: nobody can claim it for a year.",
    fr: "Un vortex s'ouvre sur {hex} : nul ne pourra l'annexer pendant un an.",
  },
  earthquake: {
    en: "The walls of {hex} crumbled: for a year it costs {less} less to conquer.",
    fr: "Les murailles {hex:de} s'effondrent : pendant un an, la conquête de la cité coûte {less|# point|# points} de moins.",
  },
  drought: {
    en: "The river ran dry through {hex}: no mine there pays for a year.",
    fr: "La rivière s'assèche sur {hex} : aucune mine n'y rapportera pendant un an.",
  },
  mists: {
    en: "Mists closed over {hex}: for a year it cannot be taken or built on, and pays nothing.",
    fr: "Les brumes recouvrent {hex} : pendant un an, ni conquête, ni construction, ni revenu.",
  },
  transmuted: {
    en: "In the vaults of {player}, {gold} gold turned to lead.",
    fr: "Dans les coffres {player:de}, {gold|# pièce d'or se change|# pièces d'or se changent} en plomb.",
  },
  flooded: { en: "The river burst its banks through {hex}.", fr: "La rivière sort de son lit sur {hex}." },
  tornado: { en: "A tornado touched down on {hex}.", fr: "Une tornade s'abat sur {hex}." },
  theStorm: { en: "the hurricane over {hex}", fr: "l'ouragan sur {hex}" },
  theTrack: { en: "where the hurricane goes from {hex}", fr: "la route de l'ouragan après {hex}" },
  wrongTrack: {
    en: "The hurricane's next step is one hex with its die, and must be {candidates:or}.",
    fr: "L'étape suivante de l'ouragan est un seul hexagone avec son dé, et doit être {candidates:or}.",
  },
  trackIsAList: {
    en: "A hurricane's `effect` is a list, with one hex and its die for each step, starting at {at}.",
    fr: "L'`effet` d'un ouragan est une liste, avec un hexagone et son dé par étape, en commençant par {at}.",
  },
  blewOver: { en: "The hurricane swept over {hex}.", fr: "L'ouragan balaie {hex}." },
  blewOut: { en: "The hurricane blew itself out over {hex}.", fr: "L'ouragan s'essouffle sur {hex}." },
  stormOver: { en: "the hurricane had already blown itself out", fr: "l'ouragan avait déjà cessé" },
  stormTrack: { en: "The hurricane's track ran through {count} hexes.", fr: "L'ouragan a traversé {count} hexagones." },
  stormHeadline: { en: "A hurricane rises over {hex}", fr: "Un ouragan se lève sur {hex}" },
});
