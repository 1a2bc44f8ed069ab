import type { Terrain } from "../chronicle/vocabulary.ts";
import { catalogue, type Language, type Wording } from "../language/phrase.ts";
import { label } from "../language/say.ts";

export const says = catalogue({
  setup: { en: "the setup", fr: "mise en place" },
  turn: { en: "turn {turn}", fr: "tour {turn}" },
  changed: { en: "changed this turn", fr: "a changé ce tour-ci" },
  failed: { en: "failed", fr: "échec" },
  watercourse: { en: "river", fr: "cours d'eau" },
});

export const TERRAIN_NAMES: Record<Terrain, Wording> = {
  plains: { en: "plains", fr: "plaine" },
  farmland: { en: "farmland", fr: "terres cultivées" },
  forest: { en: "forest", fr: "forêt" },
  marsh: { en: "marsh", fr: "marais" },
  desert: { en: "desert", fr: "désert" },
  tundra: { en: "tundra", fr: "toundra" },
  mountain: { en: "mountain", fr: "montagne" },
  sea: { en: "sea", fr: "mer" },
  hill: { en: "hill", fr: "colline" },
  valley: { en: "valley", fr: "vallée" },
  river: { en: "river", fr: "rivière" },
  fortress: { en: "fortress", fr: "forteresse" },
  village: { en: "village", fr: "village" },
  wasteland: { en: "wasteland", fr: "désolation" },
  ruins: { en: "ruins", fr: "ruines" },
  "defence-line": { en: "defence line", fr: "ligne de défense" },
  fog: { en: "unexplored", fr: "inexploré" },
};

export const turnName = (turn: number, language: Language): string =>
  label(turn === 0 ? says.setup() : says.turn({ turn }), { language });
