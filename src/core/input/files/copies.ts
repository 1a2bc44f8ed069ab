import { slug } from "../../language/fold.ts";
import { partsOf } from "./names.ts";

/** How file managers, sync tools, editors and people name a copy, and how a copy is told from a namesake. */

export const stemOf = (file: string): string => partsOf(file).name.normalize("NFC");
export const wordsOf = (name: string): string[] => slug(name).split("-").filter(Boolean);

/** No title looks like these, so they need no original beside them. */
const MARKS = [
  // Windows
  /\s[-–—]\s(?:copy|copie|kopie|copia)(?:\s?\(\d+\))?$/i,
  // Dropbox, Nextcloud, Google Drive, Obsidian, Linux
  /[([].*(?:conflicted copy|copie en conflit|(?:case|sync|encoding|space) conflict|conflit d(?:e cas|e sync|'encod))/i,
  /[([](?:(?:another|autre|\d+\w*) )?(?:copy|copie)(?: \d+)?[)\]]|[([]confli(?:ct|t)(?: [\d .-]+)?[)\]]/i,
  // Syncthing, ownCloud, Synology
  /conflict-\d{8}|\d_(?:case)?conflict/i,
  // OneDrive adds the computer's name
  /-(?:DESKTOP|LAPTOP)-[A-Z\d]{5,}|-safeBackup-\d/,
  // Editors and git
  /\.(?:bak|old|orig|backup|tmp|mdx?)\.?\d+$|\.(?:bak|old|orig|backup|tmp)$|_(?:BACKUP|BASE|LOCAL|REMOTE)_\d+$/,
];

export const isMarkedAsCopy = (file: string): boolean => MARKS.some((mark) => mark.test(stemOf(file)));

const COPY_WORD = /\b(?:copy|copie|kopie|copia|conflicted|backup|bak|sauvegarde|autosaved?|recovered|recupere)\b/;
const ONLY_COPY_WORDS = new RegExp(`^(?:(?:${COPY_WORD.source}|of|de|du|\\d+)(?:-|$))+$`);
const DEVICE_WORD = /\b(?:pc|desktop|laptop|macbook|imac|mac|iphone|ipad|ordinateur|ordi)\b/;
const SET_ASIDE = /^(?:old|ancien|ancienne|orig|original|test|essai|draft|brouillon)(?:-\d+)*$/;
const VERSION =
  /^(?:(?:v?\d+|version|old|new|final|finale|draft|brouillon|ancien|ancienne|nouveau|bis|conf|conflict|conflit|orig|original|mdx?)(?:-|$))+$/;

/** A file of `pages/` or `reports/`, as far as is needed to compare it with another. */
export interface Likeness {
  readonly name: string;
  readonly title: string | undefined;
  readonly lines: readonly string[];
  /** Kept from the site, where a copy of it would be published unasked. */
  readonly isHeldBack: boolean;
}

/** Less than this may be shared by chance. */
const FEWEST_SHARED = 40;

/** Whether most of their words are the same, and at least so many. */
export function sharesText(one: Likeness, other: Likeness, fewest: number = FEWEST_SHARED): boolean {
  const size = (lines: readonly string[]): number => lines.join("").length;
  const known = new Set(other.lines);
  const shared = size(one.lines.filter((line) => known.has(line)));
  return shared >= fewest && shared * 2 > Math.max(size(one.lines), size(other.lines));
}

/** The shorter names that a name opens or ends with, each with the words that were added to it. */
export function* namesWithin(name: string): Generator<{ within: string; added: string }> {
  const words = wordsOf(name);
  const [, bare, digits] = /^(.*\p{L})(\d+)$/u.exec(slug(name)) ?? [];
  if (bare && digits) yield { within: bare, added: digits };
  for (let cut = 1; cut < words.length; cut++) {
    const [head, tail] = [words.slice(0, cut).join("-"), words.slice(cut).join("-")];
    yield { within: head, added: tail };
    yield { within: tail, added: head };
  }
}

/** Whether a name is the original's with a computer or a word for "copy" added. A sequel adds a bare number. */
export function isNamedAfter(name: string, original: string): boolean {
  const isOfCopy = (added: string): boolean =>
    COPY_WORD.test(added) ||
    (/^[\d-]+$/.test(added) ? name.endsWith(")") : SET_ASIDE.test(added) || DEVICE_WORD.test(added));
  return [...namesWithin(name)].some(({ within, added }) => within === slug(original) && isOfCopy(added));
}

/**
 * Whether a file whose name is another's, with words `added`, may be its copy. `orcs-at-war` is none of `orcs`, nor
 * `Old Mill` of `Mill` unless it reads the same, nor `Session 2` of `Session` if it is one of a series.
 */
export function mayBeCopy(file: Likeness, original: Likeness, added: string, isInSeries: boolean): boolean {
  const ending = file.name.startsWith(original.name) ? file.name.slice(original.name.length) : "";
  const wouldLeak = original.isHeldBack && !file.isHeldBack;
  const isAlike = sharesText(file, original, 1);
  if (COPY_WORD.test(added) && (isAlike || wouldLeak || ONLY_COPY_WORDS.test(added))) return true;
  if (sharesText(file, original) && (wouldLeak || ending.startsWith("-"))) return true;
  const isVersion = VERSION.test(added) || DEVICE_WORD.test(added);
  const isSameTitle = file.title !== undefined && file.title === original.title;
  const isNamesake =
    isInSeries ||
    (/^(?:old|new|final|ancien|ancienne|nouveau|mac|pc)$/.test(added) && !slug(file.name).endsWith(added));
  if (wouldLeak && isNamesake) return isAlike || isSameTitle;
  if (wouldLeak) return isVersion || isSameTitle || /^(?:-\p{Lu}| ?[([])/u.test(ending);
  const isSequel = isInSeries || /^[-_]?\d{1,3}$/.test(ending);
  const isNumbered = /^[\d-]+$/.test(added) && !/\(\d\)/.test(ending);
  const isComputer = /^-\p{Lu}[\p{Lu}\d-]{3,}$/u.test(ending);
  const holdsAll = isAlike && original.lines.every((line) => file.lines.includes(line));
  if (isSequel || ((isNamesake || isNumbered) && !holdsAll)) return false;
  return (isVersion || isComputer) && (file.title === undefined || isSameTitle);
}
