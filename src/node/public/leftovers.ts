import { extname } from "node:path";
import { lookup } from "mrmime";
import { isLitter } from "../../core/input/files/names.ts";

/** A hidden file is some program's own business, unless it is one that hosts read. */
const FOR_HOSTS = new Set([".nojekyll", ".well-known", ".htaccess", ".domains", ".assetsignore"]);

const LEFTOVERS = [
  // Hidden files, and the locks and autosaves of editors.
  /^[.~]|^#.*#$|~[\d.]*$|\.~/,
  /^(?:__MACOSX|\$RECYCLE\.BIN|@eaDir|System Volume Information|ehthumbs\.db)$/i,
  // Earlier versions, unfinished downloads, shortcuts and passwords.
  /\.(?:ba[ck]k?|backup|bkp?|old|orig|rej|save|autosave|sw[a-p]|te?mp|wbk|xlk|asd)[\d_-]*$/i,
  /\.(?:part|partial|crdownload|download|lnk|env|kdbx|pfx|p12|ppk)$|\.bak\./i,
  /_original$|^(?:backup of|(?:copie de )?sauvegarde de|autorecovery save of) .*\.(?:doc|xls|ppt|cdr)/i,
  // What sync tools keep of the version that lost.
  /conflicted copy|copie en conflit|\.sync-conflict-|[([]conflict\b|_conflict-\d/i,
];

/** `rules.pdf.1`, `club.css.2026-03-01`: a file that was put out of use by a new ending. */
function isSetAside(name: string): boolean {
  const [, before = ""] = /^(.+)\.(?!00\d$)[\d_-]+$/.exec(name) ?? [];
  return lookup(extname(before)) !== undefined && extname(before) !== "";
}

/** Whether a file or folder of this name was left by a program rather than put there for readers. */
export const isLeftover = (name: string): boolean =>
  !FOR_HOSTS.has(name) && (isLitter(name) || isSetAside(name) || LEFTOVERS.some((pattern) => pattern.test(name)));
