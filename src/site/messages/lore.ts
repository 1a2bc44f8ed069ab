import { catalogue } from "../../core/language/phrase.ts";

export const LORE = catalogue({
  lore: { en: "Lore", fr: "Univers" },
  all: { en: "All the lore", fr: "Tout l'univers" },
  draft: { en: "Draft: this page is not published", fr: "Brouillon : cette page n'est pas publiée" },
  isDraft: { en: "draft", fr: "brouillon" },
  empty: { en: "Nothing is written here yet.", fr: "Rien n'est encore écrit ici." },
  nearby: { en: "Pages of the same folder", fr: "Pages du même dossier" },
});
