import type { Centre } from "../../chronicle/pictures.ts";
import { read, refuse } from "../fields/field.ts";
import { text } from "../fields/values.ts";
import { says } from "../messages/pictures.ts";
import type { Position } from "../problem.ts";
import type { Slot } from "../slot.ts";
import type { Folder } from "./folder.ts";
import { isPicture, resolved } from "./names.ts";

/** A picture, and where the GM names it: its faults show only once it is opened, which the core cannot do. */
export interface NamedPicture {
  readonly file: string;
  readonly position: Position;
  readonly centres?: readonly [Measured, Measured] | undefined;
}

export interface Measured {
  readonly centre: Centre;
  readonly position: Position;
}

export const positionOf = ({ source, offset }: Position): Position => ({ source, offset });

/** A picture named from the campaign's folder. */
export function pictureAt(slot: Slot, folder: Folder): NamedPicture {
  const name = read(text, slot);
  const file = folder.find(resolved("", name.replaceAll("\\", "/"))) ?? refuse(slot, says.noFile({ name }));
  if (!isPicture(file) || /[:\\]/.test(file)) refuse(slot, says.notAPicture({ name }));
  return { file, position: positionOf(slot) };
}
