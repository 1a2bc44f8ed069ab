import * as z from "zod";
import { keysOf, tidied, under, withKey } from "../../../core/edit/differences.ts";
import { idOf, numbering } from "../../../core/edit/writing.ts";
import { shapesOf } from "../../../core/engine/keys/shapes.ts";
import type { Turn } from "../../../core/engine/turn.ts";
import type { Plain } from "../../../core/input/yaml/node.ts";
import { namesakeOf } from "../../../core/language/fold.ts";
import { Refusal } from "../../../core/language/refusal.ts";
import { formAt, formOf, type MappingForm, withKeys } from "../../../core/session/forms/form.ts";
import type { KeyedFile } from "../../../core/session/forms/keyed-file.ts";
import { vocabularyOf } from "../../../core/session/forms/vocabulary.ts";
import { says } from "../messages/founding.ts";
import { kept } from "./arms.ts";
import { fileOfTurn } from "./keyed-files.ts";

/** A player, one who is yet to be added, or the keys of the campaign itself. */
export const subject = z.union([z.object({ player: z.string().max(200) }), z.enum(["new", "setup"])]);
export type Subject = z.infer<typeof subject>;

/** Those that have a screen of their own, or that are for no form. */
const NOT_SETUP = ["format", "rules", "gm", "house-rules", "players", "subfolders"];
/** All that a player's entry is sure to tell everyone. */
const OPEN_KEYS = ["name", "played-by", "colour", "emblem"];

/** Where a subject's keys are written, and the form for them. */
export interface Entry {
  readonly file: KeyedFile;
  readonly path: readonly string[];
  readonly form: MappingForm;
}

/** Of a player whose secrets are not to be seen, the form has only the open keys. */
export function entryOf(turn: Turn, about: Subject, isSeen = true, name = ""): Entry {
  const form = formOf(shapesOf(turn.system).campaign, vocabularyOf(turn));
  const setup = fileOfTurn(turn, 0);
  if (about === "setup") return { file: setup, path: [], form: withKeys(form, ({ key }) => !NOT_SETUP.includes(key)) };
  const founder = withKeys(formAt(form, ["players", ""]), () => true);
  if (about === "new") {
    const unique = numbering("-");
    for (const id of turn.world.realms.keys()) unique(id);
    return { file: setup, path: ["players", unique(idOf(name) || "x")], form: founder };
  }
  const realm = turn.world.realms.get(about.player);
  if (!realm) throw new Refusal(says.noSuchPlayer());
  const [file, key] = [fileOfTurn(turn, realm.joined), realm.joined === 0 ? "players" : "join"];
  const path = [key, namesakeOf(realm.id, keysOf(file.at(key))) ?? realm.id];
  return { file, path, form: isSeen ? founder : withKeys(founder, (one) => OPEN_KEYS.includes(one.key)) };
}

/** What the form shows of an entry. */
export const keysAt = ({ file, path, form }: Entry): Plain =>
  form.keys.reduce((all, { key }) => withKey(all, key, file.at(...path, key)), {});

/** The file with a form's keys in an entry, and the pictures that must be written beside it. */
export function filledIn(
  { file, path, form }: Entry,
  given: Plain,
): { after: KeyedFile; pictures: Record<string, Uint8Array> } {
  const keys = tidied(given);
  const arms = kept(`${under(keys, "emblem") ?? ""}`);
  const wanted = withKey(keys, "emblem", arms.name || undefined);
  const entry = form.keys.reduce(
    (all: Plain, { key }) => withKey(all, key, under(wanted, key)),
    file.at(...path) ?? {},
  );
  return { after: file.with(path, entry), pictures: arms.pictures };
}
