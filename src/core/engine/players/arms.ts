import type { Emblem } from "../../chronicle/vocabulary.ts";
import { either, type Field } from "../../input/fields/field.ts";
import { reference, word } from "../../input/fields/values.ts";
import type { Folder } from "../../input/files/folder.ts";
import { pictureAt } from "../../input/files/pictures.ts";
import { things } from "../../input/messages/values.ts";
import type { Slot } from "../../input/slot.ts";
import { spellingOf } from "../../input/words/spelling.ts";
import { EMBLEM_NAMES } from "../messages/words.ts";
import type { OwnArms } from "../world.ts";

const emblem = word(spellingOf(things.emblem, EMBLEM_NAMES));

/** One of our emblems, or a file: no emblem's name has a dot. */
export const emblemOrArms: Field<Emblem | Slot> = either([emblem, reference], ({ text }) =>
  /\.\w/.test(text ?? "") ? reference : emblem,
);

export interface Bearings {
  readonly emblem?: Emblem | undefined;
  readonly arms?: OwnArms | undefined;
}

export function armsOf(written: Emblem | Slot | undefined, folder: Folder): Bearings {
  if (written === undefined) return {};
  if (typeof written === "string") return { emblem: written };
  const { file, position } = pictureAt(written, folder);
  return { arms: { file, namedIn: folder.fileOf(position.source), offset: position.offset } };
}
