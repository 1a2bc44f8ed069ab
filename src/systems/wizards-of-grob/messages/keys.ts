import { COMMON_KEYS } from "../../../kit.ts";

// biome-ignore format: a glossary reads best with a line to a key
export const KEYS = COMMON_KEYS.extendedBy({
  home: ["globe-de-départ", "The hex of the wizard's home globe.", "L'hexagone du globe de départ du sorcier."],
  globes: ["globes", "The flux of each globe, under its hex.", "Le flux de chaque globe, sous son hexagone."],
  orders: ["ordres", "What each wizard does in their go.", "Ce que fait chaque sorcier à son tour."],
  move: ["déplacer|déplacement", "The pieces that move.", "Les pions qui se déplacent."],
  piece: ["pion", "The piece concerned.", "Le pion concerné."],
  path: ["chemin", "The hexes that it enters, one after another.", "Les hexagones où il entre, l'un après l'autre."],
  cast: ["lancer", "The spells that are cast.", "Les sorts lancés."],
  land: ["terre", "The kind of land to raise, on two hexes.", "Le type de terre à créer, sur deux hexagones."],
  animate: ["animé|animer", "The kind of animate to summon.", "Le type d'animé à invoquer."],
  fight: ["combattre|combat", "The dice of each fight, by hex and player.", "Les dés de chaque combat, par hexagone et par joueur."],
  destroy: ["détruire", "The pieces that try to destroy the land under them.", "Les pions qui tentent de détruire la terre où ils se trouvent."],

  // The state
  draw: "revenus", flux: "flux", income: "revenu", globe: "globe", kind: "type", pieces: "pions", holders: "détenteurs",

  // The tables
  "starting-flux": "flux-de-départ", "home-flux": "flux-du-globe-de-départ", casting: "lancement", within: "distance",
  wizard: "sorcier", lands: "terres", animates: "animés", count: "pions", strength: "puissance",
  "house-rules.move": "déplacement", barred: "terres-interdites", destroys: "détruit", icon: "icône",
});
