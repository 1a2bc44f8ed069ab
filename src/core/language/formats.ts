import { clamped } from "../basics/numbers.ts";
import { LANGUAGES, type Language } from "./phrase.ts";

const LOCALES: Record<Language, string> = { en: "en-GB", fr: "fr-FR" };

/** Intl's objects take milliseconds to make, and most commands need none. */
function perLanguage<T>(make: (locale: string) => T): (language: Language) => T {
  const made: Partial<Record<Language, T>> = {};
  return (language) => (made[language] ??= make(LOCALES[language]));
}

const plurals = perLanguage((locale) => new Intl.PluralRules(locale));
const dates = perLanguage((locale) => new Intl.DateTimeFormat(locale, { dateStyle: "long", timeZone: "UTC" }));

export const isPlural = (count: number, language: Language): boolean => plurals(language).select(count) !== "one";

/** Never grouped in thousands, so that a figure reads as the GM typed it. */
export function formatNumber(value: number, language: Language): string {
  if (Number.isInteger(value) && value >= 0) return String(value);
  const digits = String(Math.round(value * 100) / 100).replace("-", "−");
  return language === "fr" ? digits.replace(".", ",") : digits;
}

/** Nothing that can fail is shown as certain, and nothing that can work as hopeless. */
export const percentOf = (odds: number): number =>
  odds > 0 && odds < 1 ? clamped(Math.round(odds * 100), 1, 99) : odds * 100;

export const formatSigned = (value: number, language: Language): string =>
  (value > 0 ? "+" : "") + formatNumber(value, language);

/** From `2026-03-01` to "1 March 2026" or "1er mars 2026", and with `T20:00`, "at 20:00" or "à 20 h". */
export function formatDate(moment: string, language: Language): string {
  const [day = "", hour, minutes] = moment.split(/[T:]/);
  const text = dates(language).format(new Date(day));
  if (language !== "fr") return hour ? `${text} at ${hour}:${minutes}` : text;
  const time = hour ? ` à ${Number(hour)}\u00a0h${minutes === "00" ? "" : `\u00a0${minutes}`}` : "";
  return text.replace(/^1 /, "1er ") + time;
}

/** The language of a locale such as `fr_FR.UTF-8`, if it is one of ours. */
export const languageOf = (locale: string | undefined): Language | undefined =>
  LANGUAGES.find((language) => locale?.toLowerCase().startsWith(language));
