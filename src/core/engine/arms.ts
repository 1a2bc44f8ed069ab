import type { Emblem } from "../chronicle/vocabulary.ts";
import { either, type Field } from "../input/field.ts";
import type { Folder } from "../input/folder.ts";
import { things } from "../input/messages/values.ts";
import { type NamedPicture, pictureAt } from "../input/picture-file.ts";
import type { Slot } from "../input/slot.ts";
import { spellingOf } from "../input/spelling.ts";
import { reference, word } from "../input/values.ts";
import { EMBLEM_NAMES } from "./messages/words.ts";

export const emblem = word(spellingOf(things.emblem, EMBLEM_NAMES));

/** One of our emblems, or a file: no emblem's name has a dot. */
export const emblemOrArms: Field<Emblem | Slot> = either([emblem, reference], ({ text }) =>
  /\.\w/.test(text ?? "") ? reference : emblem,
);

export function armsOf(written: Emblem | Slot | undefined, folder: Folder): { emblem?: Emblem; arms?: NamedPicture } {
  if (written === undefined) return {};
  return typeof written === "string" ? { emblem: written } : { arms: pictureAt(written, folder) };
}
