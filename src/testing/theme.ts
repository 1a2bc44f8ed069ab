import type { Theme } from "../core/chronicle/theme.ts";

/** The compiled theme, as a GM's build loads it. */
export const loadTheme = (): Promise<Theme> => import(new URL("../../lib/theme/entry.mjs", import.meta.url).href);
