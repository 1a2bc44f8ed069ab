import { catalogue } from "../../language/phrase.ts";

/** A player or a hex on its own: by name, and linked where the page can link it. */
export const mention = catalogue({
  player: { en: "{player}", fr: "{player}" },
  hex: { en: "{hex}", fr: "{hex}" },
});
