import { catalogue, type Wording } from "../../../kit.ts";

/** The terms of a price. */
export const costs = {
  claim: { en: "to claim", fr: "pour annexer" },
  conquer: { en: "to conquer", fr: "pour conquérir" },
  raid: { en: "to raid", fr: "pour le raid" },
  build: { en: "to build", fr: "pour bâtir" },
  aRaid: { en: "a raid", fr: "un raid" },
  mountain: { en: "the mountain", fr: "la montagne" },
  forest: { en: "being at home in forest", fr: "l'amour des forêts" },
  openLand: { en: "leaving the forest", fr: "quitter la forêt" },
  defendedForest: { en: "a forest that its people defend", fr: "une forêt que son peuple défend" },
  ruinedWalls: { en: "the ruined walls", fr: "les murailles effondrées" },
  landGrab: { en: "the Land Grab", fr: "le Vol de territoire" },
  least: { en: "the lowest price", fr: "le coût minimal" },
} satisfies Record<string, Wording>;

export const says = catalogue({
  because: { en: "for {what}", fr: "pour {what}" },
  item: { en: "{amount} {text}", fr: "{amount} {text}" },
  tooDear: {
    en: "{what} costs {cost}: {items:commas}. {player} {player|has|have} {left} left.",
    fr: "{what} coûte {cost} : {items:commas}. Il en reste {left} {player:à}.",
  },
  badGround: {
    en: "{hex} is {terrain}, which cannot bear {building}.",
    fr: "{hex} est un hexagone {terrain:de}, qui ne peut pas porter {building}.",
  },
  noOre: {
    en: "A mine needs a mountain or a river, and {hex} has neither.",
    fr: "Une mine exige une montagne ou une rivière, et {hex} n'a ni l'une ni l'autre.",
  },
  noCastle: {
    en: "A city is made from a castle, and {hex} has none.",
    fr: "Une cité se bâtit sur un château, et {hex} n'en a pas.",
  },
  buildsNothing: {
    en: "{player} {player|is|are} of a race that builds nothing.",
    fr: "{player} {player|est|sont} d'une race qui ne bâtit rien.",
  },
  oneCity: {
    en: "{player} may build a city only on the capital.",
    fr: "{player} ne {player|peut|peuvent} bâtir de cité que sur la capitale.",
  },
  notTheirCraft: {
    en: "{player} {player|is|are} not of a race that may build {building}.",
    fr: "{player} {player|n'est|ne sont} pas d'une race qui peut bâtir {building}.",
  },
  notTheirs: {
    en: "{hex} does not belong to {player}, who may build only at home.",
    fr: "{hex} n'appartient pas {player:à}, et l'on ne bâtit que chez soi.",
  },
  alreadyBuilt: { en: "{hex} already has {building}.", fr: "{hex} porte déjà {building}." },
  noBoom: {
    en: "Building needs this turn's Building Boom, which {player} did not pick or which does not count in winter.",
    fr: "{player} ne {player|peut|peuvent} bâtir qu'après avoir choisi l'événement Construction ce tour-ci, et jamais en hiver.",
  },
  misted: {
    en: "{hex} lies under the mists: nobody may take it or build there until the autumn spells are over.",
    fr: "{hex} est sous les brumes : ni conquête, ni annexion, ni construction avant la fin des sorts d'automne.",
  },
  inVortex: {
    en: "{hex} lies in a chaos vortex, and cannot be claimed until next spring's spells are over.",
    fr: "Un vortex chaotique enveloppe {hex} : pas d'annexion avant la fin des prochains sorts de printemps.",
  },
  noTunnel: {
    en: "Tunnels lead into a city only from a hex that touches it, and {player} {player|holds|hold} none beside {hex}.",
    fr: "Les tunnels ne mènent dans une cité que depuis un hexagone voisin, et {player} n'en {player|tient|tiennent} aucun près {hex:de}.",
  },
  tooFar: { en: "{hex} touches no hex of {player}.", fr: "{hex} ne touche aucun hexagone {player:de}." },
  beyondSeas: {
    en: "{hex} touches no hex of {player}, nor a sea on which they have a settlement.",
    fr: "{hex} ne touche aucun hexagone {player:de}, ni aucune mer bordant l'une de {player|ses|leurs} colonies.",
  },
  safeFromSea: { en: "{player} cannot be conquered by sea.", fr: "On ne peut pas envahir {player} par la mer." },
  alreadyTheirs: {
    en: "{hex} already belongs to {player}. Choose another hex.",
    fr: "{hex} appartient déjà {player:à}. Choisissez un autre hexagone.",
  },
  notFree: {
    en: "{hex} belongs to {player} by now, so it cannot be claimed. Write `conquer`, or choose another hex.",
    fr: "{hex} appartient alors {player:à} : on ne peut pas l'annexer. Écrivez `conquérir`, ou choisissez un autre hexagone.",
  },
  nobodys: {
    en: "{hex} belongs to nobody, so it cannot be conquered. Write `claim`.",
    fr: "{hex} n'appartient à personne : il n'y a rien à conquérir. Écrivez `annexer`.",
  },
  notBeaten: {
    en: "{hex} belongs to {loser:player}, whom {player} {player|has|have} not beaten in a battle that counts.",
    fr: "{hex} appartient {loser:player:à}, et {player} {player|n'a|n'ont} remporté contre cet empire aucune bataille qui compte.",
  },
  mayNotRaze: {
    en: "{player} {player|is|are} not of a race that razes cities.",
    fr: "{player} {player|n'est|ne sont} pas d'une race qui rase les cités.",
  },
  noCity: { en: "{hex} has no city to raze", fr: "{hex} n'a pas de cité à raser" },
  theSack: { en: "the sack of {hex}", fr: "le sac {hex:de}" },
  theRaid: { en: "the raid of {player}", fr: "le raid {player:de}" },
  claimed: {
    en: "{player} claimed {hex} for {cost|# point|# points}.",
    fr: "{player} {player|annexe|annexent} {hex} pour {cost|# point|# points}.",
  },
  conquered: {
    en: "{player} took {hex} from {loser:player} for {cost|# point|# points}.",
    fr: "{player} {player|prend|prennent} {hex} {loser:player:à} pour {cost|# point|# points}.",
  },
  razed: {
    en: "{player} razed the city at {hex} and carried off {gold} gold.",
    fr: "{player} {player|rase|rasent} la cité {hex:de} et en {player|tire|tirent} {gold|# pièce|# pièces} d'or.",
  },
  raided: {
    en: "{player} went raiding and came home with {gold} gold.",
    fr: "{player} {player|mène|mènent} un raid qui rapporte {gold|# pièce|# pièces} d'or.",
  },
  built: {
    en: "{player} built {building} at {hex} for {cost|# point|# points}.",
    fr: "{player} {player|bâtit|bâtissent} {building} {hex:en} pour {cost|# point|# points}.",
  },
  eliminated: {
    en: "{player} no longer held a single hex.",
    fr: "{player} ne {player|tient|tiennent} plus le moindre hexagone.",
  },
  conquestHeadline: { en: "{hex} falls to {player}", fr: "{hex} tombe aux mains {player:de}" },
  capitalHeadline: {
    en: "{player} {player|storms|storm} the capital of {loser:player}",
    fr: "{player} {player|s'empare|s'emparent} de la capitale {loser:player:de}",
  },
  fallenHeadline: { en: "The end of {player}", fr: "La chute {player:de}" },
});
