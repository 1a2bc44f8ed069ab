import { distance } from "fastest-levenshtein";
import { fold, slug } from "../../language/fold.ts";
import { yesOrNo } from "../fields/values.ts";
import { areAnagrams } from "../words/spelling.ts";
import type { NoteProperty } from "./property.ts";

/** The ways in which people and their programs say "not public". In doubt, a note is held back. */

const anyOf = (words: string): RegExp => new RegExp(`^(?:${words.trim().split(/\s+/).join("|")})$`);

const GM = "(?:gm|dm|mj)";
const PRIVATE = anyOf(`
  private privee?s? secrete?s? hidden hide cachee? masquee? confidential confidentiel(?:le)? unlisted unpublished
  drafts? brouillons? wip (?:no|not|non|donot|dont|nepas)(?:publish|published|public|publiee?|publier|share)
  (?:for|pour|reserve|notes?(?:du)?|secrets?(?:du)?)?${GM}s?(?:only|seul|seulement|notes?|secrets?|screen|prep|eyesonly)?
  (?:private|secret)notes? notes(?:privees|secretes)`);
const PUBLIC = anyOf(
  "publish published public publique publiee? publier share shared partagee? visible known revealed",
);
/** Keys whose value is one or more labels. */
const LABELS = anyOf(`
  tags? etiquettes? category categories? status statut state etat visibility visibilite privacy access acces audience`);
const WORKSHOP = anyOf(
  "templates? templater modeles? trash corbeille backups? bak sauvegardes? logseq macosx eadir nodemodules",
);

const wordsIn = (key: string): string[] => slug(key.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")).split("-");

/** One slip of a finger apart: a letter more, less or other, or two of them swapped. */
export const isSlipFor = (typed: string, word: string): boolean =>
  typed !== word && distance(typed, word) <= (word.length > 7 || areAnagrams(typed, word) ? 2 : 1);

const isYes = (value: string): boolean => yesOrNo(value) ?? /^(?:1|on|y|x)$/i.test(value);
const isNo = (value: string): boolean => yesOrNo(value) === false || /^(?:0|off|n|never|jamais)$/i.test(value);

/** `private`, `GM only`, `status/draft`: a tag, a status or the kind of a callout. */
export const isPrivateLabel = (label: string): boolean =>
  label.split("/").some((part) => PRIVATE.test(lettersOf(part)));

const [THE_GM, OF_GM] = ["(?:the|le|du|au)?(?:gm|dm|mj)s?", "(?:only|eyesonly|seul|seulement|uniquement)"];
const FOR_GM = anyOf(`${THE_GM}(?:${OF_GM}|secrets?) (?:for|pour|reserve|secrets?)${THE_GM}${OF_GM}?`);
const GM_NOTES = anyOf(`${THE_GM}(?:notes?|info|prep) notes?(?:for|pour)?${THE_GM}`);
const lettersOf = (label: string): string => slug(label).replaceAll("-", "");

/** "GM only", "Réservé au MJ". */
export const isForTheGm = (label: string): boolean => FOR_GM.test(lettersOf(label));

/** In a vault, "GM notes" are private. In a turn or a report they are as often a word to the players. */
export const isGmsOwn = (label: string): boolean => isForTheGm(label) || GM_NOTES.test(lettersOf(label));

/** `GM notes`, `plot (draft)`, `plot.draft`, `DRAFT - plot`, but not `The draft` or `Secrets`. */
export function isPrivateName(name: string): boolean {
  const parts = name.split(/[()[\].]| [-–—] /).filter((part) => part.trim() !== "");
  return parts.some(
    (part) => isGmsOwn(part) || (parts.length > 1 && /^(?:draft|brouillon|wip|privee?|private)$/.test(lettersOf(part))),
  );
}

/** `GM notes`, `99 - Secrets`, `z_Templates`. */
export function isPrivateFolder(name: string): boolean {
  const bare = slug(name).replace(/^(?:(?:\d+|z+)-)+|-/g, "");
  return PRIVATE.test(bare) || WORKSHOP.test(bare);
}

function withholds({ key, values }: NoteProperty): boolean {
  const [name, words, [value = ""]] = [fold(key), wordsIn(key), values];
  const isLike = (...meant: string[]): boolean =>
    [name, ...words].some((typed) => meant.some((word) => typed === word || isSlipFor(typed, word)));
  if (LABELS.test(name)) return values.some((each) => [each, ...each.split(/\s+#?/)].some(isPrivateLabel));
  // `craft: smithing` and `secret: she is a spy` tell of the note's subject, and not of the note.
  if (
    /^(?:is|est)?(?:d\w{3,6}|br\w+|pri\w+)$/.test(name) &&
    isLike("draft", "brouillon", "private", "prive") &&
    !/^pri[cmdsz]e$/.test(name)
  )
    return !isNo(value);
  if (/^(?:password|motdepasse)$/.test(name)) return value !== "";
  if (PRIVATE.test(name) || isLike("draft", "brouillon") || words.some((word) => word !== "hide" && PRIVATE.test(word)))
    return isYes(value);
  if (/^(?:dg)?(?:publish|publier)$/.test(name)) return !isYes(value);
  const isAboutPublic = words.some((word) => PUBLIC.test(word)) || isLike("publish", "published");
  return (
    isAboutPublic && (isNo(value) || isPrivateLabel(value) || /^(?:not|pas|later|plus tard|f[als]{3}e)\b/i.test(value))
  );
}

const TAG = /(?<!\S)#([\p{L}/_-]+)(?![\p{L}\d])/gu;
/** Dataview's `private:: true`, or a key that has lost its dashes. A lost `draft` is an error of its own. */
const LOOSE_KEY =
  /(?:^[\s>*"'{-]{0,20}|[[(,] ?["']?)((?:dg-)?publi[\p{L}]*|priv[\p{L}]+|d[raft]{3,5}|(?:hidden|secret|[gd]m[_-]only|visibility|status|tags)(?=::))["'*]{0,2} ?(?::+|=)[* ]*["']?([\p{L}\d]+)["']?[ \t]*(?:[\]),}]|$)/gimu;

export function isPrivate(properties: readonly NoteProperty[], story: string): boolean {
  const loose = Array.from(story.matchAll(LOOSE_KEY), ([, key = "", value = ""]) => ({ key, values: [value] }));
  const isPlain = ({ key, values: [value = ""] }: NoteProperty): boolean =>
    !/^(?:draft|public)$/i.test(key) && (LABELS.test(key) || yesOrNo(value) !== undefined);
  return (
    [...properties, ...loose.filter(isPlain)].some(withholds) ||
    Array.from(story.matchAll(TAG)).some(([, tag = ""]) => isPrivateLabel(tag))
  );
}

export const isMarkedPublic = (properties: readonly NoteProperty[]): boolean =>
  properties.some(({ key, values: [value = ""] }) => /^(?:dg)?publi(?:sh|er)$/.test(fold(key)) && isYes(value));
