/** Where each page lies in its campaign's folder. */

import { unreserved } from "../core/language/fold.ts";

const index = (folder: string): string => `${unreserved(folder)}/index.html`;

export const ADDRESS = {
  front: "index.html",
  turns: index("turns"),
  turn: (turn: number): string => index(`turns/${turn}`),
  battle: (turn: number, battle: number): string => index(`turns/${turn}/battles/${battle}`),
  players: index("players"),
  player: (slug: string): string => index(`players/${slug}`),
  annals: (slug: string, span: number): string => index(`players/${slug}/annals/${span}`),
  heroes: index("heroes"),
  hero: (slug: string): string => index(`heroes/${slug}`),
  graveyard: index("graveyard"),
  standings: index("standings"),
  rumours: index("rumours"),
  rules: index("rules"),
  rulings: index("rulings"),
  contents: index("pages"),
  lore: (slug: string): string => index(`pages/${slug}`),
  epilogue: index("epilogue"),
  book: index("book"),
  orders: index("orders"),
  dispatch: index("dispatch"),
  opened: (slug: string, turn: number): string => index(`dispatches/${slug}/${turn}`),
  mapHistory: "map-history.js",
  mapHistoryPart: (digest: string): string => `map-history/${digest}.js`,
  search: index("search"),
  searchIndex: (part: number | "lore"): string => `search/${part}.js`,
  // These are also at the site's root. They are files, so that no campaign's folder can have the same name.
  feed: "feed.xml",
  guide: "guide.html",
  credits: "credits.html",
  fame: "hall-of-fame.html",
  missing: "404.html",
} as const;

/** The address of a file that lies beside a page. */
export const beside = (address: string, file: string): string => address.replace(/index\.html$/, file);
