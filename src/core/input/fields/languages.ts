import type { Language } from "../../language/phrase.ts";
import { things } from "../messages/values.ts";
import { spellingOf } from "../words/spelling.ts";
import { word } from "./values.ts";

export const languages = spellingOf<Language>(things.language, {
  en: { en: "English", fr: "anglais", also: ["en-GB", "en-US"] },
  fr: { en: "French", fr: "français", also: ["fr-FR", "fr-CA", "fr-BE", "fr-CH"] },
});

export const language = word(languages);
