import type { Chronicle } from "../../chronicle/chronicle.ts";
import type { Dispatch } from "../../chronicle/dispatch.ts";
import type { Edition, Page } from "../../chronicle/theme.ts";
import { type Frame, pageAt } from "../frame.ts";

export function pagesOf({ settings, offline }: Edition): Page[] {
  const frame: Frame = { settings, offline, language: settings.language, look: "parchment", folder: "", figures: [] };
  return [pageAt("index.html", "home", { frame, players: [] }, {})];
}

export function dispatchPage({ slug, title, language, look, figures, players }: Chronicle, dispatch: Dispatch): Page {
  const settings = { title, language, colours: {} };
  const frame: Frame = { settings, offline: false, language, look, folder: `${slug}/`, figures };
  return pageAt(`${slug}/dispatch/index.html`, "home", { frame, players }, { dispatch });
}
