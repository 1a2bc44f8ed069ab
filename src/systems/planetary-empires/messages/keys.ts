import { COMMON_KEYS } from "../../../kit.ts";

// biome-ignore format: a glossary reads best with a line to a key
export const KEYS = COMMON_KEYS.extendedBy({
  buildings: ["installations", "The installations on each hex at the start.", "Les installations de chaque hexagone au départ."],
  specials: ["hexagones-spéciaux|spéciaux", "The hexes that nobody owns, each with its name.", "Les hexagones qui ne sont à personne, chacun avec son nom."],
  "turn.specials": ["hexagones-spéciaux", "The die of each special hex, or the player to whom it falls.", "Le dé de chaque hexagone spécial, ou le joueur à qui il revient."],
  attacks: ["attaques", "The players who make no attack.", "Les joueurs qui n'attaquent pas."],
  warp: ["warp", "The dice of a player whose installations have no fixed worth.", "Les dés d'un joueur dont les installations n'ont pas de valeur fixe."],
  "power-station": ["station-énergétique", "The die for the power stations.", "Le dé des stations énergétiques."],
  manufactorum: ["manufactorum", "The die for the manufactorums.", "Le dé des manufactorums."],
  "command-bunker": ["bunker-de-commandement", "The die for the command bunkers.", "Le dé des bunkers de commandement."],
  reinforcements: ["renforts", "Where each player takes their extra points from.", "D'où chaque joueur tire ses points supplémentaires."],
  bunker: ["bunker", "The dice that may win skills.", "Les dés qui peuvent donner des compétences."],
  skills: ["compétences", "The skill that each unit receives.", "La compétence que reçoit chaque unité."],
  capture: ["capturer|conquête", "The winner's try at taking a hex.", "La tentative du vainqueur pour prendre un hexagone."],
  shield: ["champ-de-force", "The die for a shield that has no fixed strength.", "Le dé d'un champ de force qui n'a pas de valeur fixe."],
  apocalypse: ["apocalypse", "The last great battle, once the quadrant is won.", "La grande bataille finale, une fois le quadrant remporté."],

  // The state
  victories: "victoires", controller: "contrôle", side: "camp", bonuses: "bonus", underdog: "compensation",
  power: "énergie", captures: "conquêtes", needed: "seuil", modifier: "modificateur", taken: "conquis",

  // The tables
  "starting-hexes": "hexagones-de-départ", "victory-size": "taille-de-victoire", "initiative-die": "dé-d'initiative",
  landless: "sans-terre", infighting: "luttes-internes", "underdog-points": "points-de-compensation",
  levels: "niveaux", unopposed: "sans-opposition", "most-dice": "dés-au-maximum", "skill-on": "compétence-sur",
  dice: "dés", near: "proche", far: "lointain", moral: "victoire-morale", "earlier-try": "tentative-précédente",
  obstacles: "obstacles", penalty: "malus", features: "éléments", factions: "factions",
  "shield-nearby": "champ-de-force-voisin",
});
