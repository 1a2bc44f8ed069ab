import type { Emblem } from "../../chronicle/vocabulary.ts";
import type { Term } from "../../input/spelling.ts";
import type { Wording } from "../../language/phrase.ts";

export const words = {
  ruleSystem: { en: "a rule system", fr: "un système de règles" },
  playerOrHex: { en: "a player or a hex", fr: "un joueur ou un hexagone" },
  phase: { en: "a phase of the turn", fr: "une phase du tour" },
  figure: { en: "something that a ruling can change here", fr: "une valeur qu'un arbitrage peut modifier ici" },
  status: { en: "a turn's status", fr: "un état de tour" },
  open: { en: "open", fr: "en cours", also: ["ouvert"] },
  closed: { en: "closed", fr: "terminé", also: ["clos", "fermé", "done"] },
  setup: { en: "The setup", fr: "La mise en place" },
  opening: { en: "As the turn opens", fr: "En ouverture" },
  rulings: { en: "The GM's rulings", fr: "Les arbitrages du MJ" },
  theEnd: { en: "The end", fr: "Le dénouement" },
  rumours: { en: "Rumours", fr: "Rumeurs" },
  owner: { en: "owner", fr: "propriétaire" },
  buildings: { en: "buildings", fr: "bâtiments" },
  terrain: { en: "terrain", fr: "terrain" },
  hexes: { en: "hexes", fr: "hexagones" },
  nobody: { en: "nobody", fr: "personne" },
  nothing: { en: "none", fr: "aucun" },
  yes: { en: "yes", fr: "oui" },
  no: { en: "no", fr: "non" },
  turns: { en: "Turns in the campaign", fr: "Nombre de tours de la campagne" },
} satisfies Record<string, Term>;

const FRENCH_EMBLEMS: Record<Emblem, string> = {
  lion: "lion", eagle: "aigle", wolf: "loup", skull: "crâne", tree: "arbre", hammer: "marteau", dragon: "dragon",
  sun: "soleil", moon: "lune", star: "étoile", crown: "couronne", tower: "tour", sword: "épée", axe: "hache",
  rose: "rose", stag: "cerf", boar: "sanglier", rat: "rat", raven: "corbeau", serpent: "serpent", spider: "araignée",
  bat: "chauve-souris", anchor: "ancre", flame: "flamme", eye: "œil", fist: "poing", gear: "rouage",
  lightning: "éclair", chalice: "calice", horse: "cheval", bear: "ours", kraken: "kraken",
};

export const EMBLEM_NAMES = Object.fromEntries(
  Object.entries(FRENCH_EMBLEMS).map(([en, fr]) => [en, { en, fr }]),
) as Record<Emblem, Wording>;
