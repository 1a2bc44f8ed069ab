import { catalogue, type PIECE_ICONS, type Wording } from "../../../kit.ts";

export const kinds = {
  land: { en: "a land", fr: "une terre" },
  animate: { en: "an animate", fr: "un animé" },
  piece: { en: "a piece on the board", fr: "un pion sur le plateau" },
  icon: { en: "a piece's icon", fr: "une icône de pion" },
  band: { en: "a range and its roll", fr: "une portée et son jet" },
};

export const LANDS = {
  swamp: { en: "swamp", fr: "marais", also: ["marsh", "marécage", "marécages"] },
  forest: { en: "forest", fr: "forêt" },
  hill: { en: "hill", fr: "colline" },
  mountain: { en: "mountain", fr: "montagne" },
};

export const A_LAND = {
  swamp: { en: "a swamp", fr: "un marais" },
  forest: { en: "a forest", fr: "une forêt" },
  hill: { en: "a hill", fr: "une colline" },
  mountain: { en: "a mountain", fr: "une montagne" },
};

export const ANIMATES = {
  snatchling: { en: "snatchling", fr: "chapardin" },
  thornhog: { en: "thornhog", fr: "porc-ronce" },
  mirewyrm: { en: "mirewyrm", fr: "vermivase" },
  gloomwing: { en: "gloomwing", fr: "sombraile" },
  clodwalker: { en: "clodwalker", fr: "traîne-motte" },
  cragmuncher: { en: "cragmuncher", fr: "croque-roc" },
};

export const ICONS = {
  army: { en: "army", fr: "armée" },
  wizard: { en: "wizard", fr: "sorcier" },
  imp: { en: "imp", fr: "diablotin" },
  beast: { en: "beast", fr: "bête" },
  giant: { en: "giant", fr: "géant" },
  golem: { en: "golem", fr: "golem" },
  serpent: { en: "serpent", fr: "serpent" },
  flyer: { en: "flyer", fr: "volant" },
  spirit: { en: "spirit", fr: "esprit" },
} satisfies Record<(typeof PIECE_ICONS)[number], Wording>;

export const names = catalogue({
  animate: { en: "{name} the {kind}", fr: "{name} ({kind})" },
  clubLand: { en: "a stretch of {kind}", fr: "une étendue {kind:de}" },
  land: { en: "{land} belonging to {player}", fr: "{land} {player:de}" },
});

export const PHASES = {
  initiative: { en: "Initiative", fr: "Ordre de jeu" },
  orders: { en: "The wizards' goes", fr: "Le tour des sorciers" },
  draw: { en: "Territory and flux", fr: "Territoire et flux" },
};

export const STEPS = {
  move: { en: "Move", fr: "Déplacement" },
  cast: { en: "Cast", fr: "Sorts" },
  destroy: { en: "Destroy", fr: "Destruction" },
};
