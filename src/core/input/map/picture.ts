import type { MapShape } from "../../chronicle/board.ts";
import type { Language, Wording } from "../../language/phrase.ts";
import { alignmentOf } from "../../map/alignment.ts";
import { centreOf, type Layout } from "../../map/layout.ts";
import type { Topology } from "../../map/topology.ts";
import { keyed, mapping, rowOf, shorthand } from "../fields/collections.ts";
import { read, refuse } from "../fields/field.ts";
import { count, hex, reference, text } from "../fields/values.ts";
import type { Folder } from "../files/folder.ts";
import { type Measured, type NamedPicture, pictureAt, positionOf } from "../files/pictures.ts";
import { says } from "../messages/pictures.ts";
import { Slot } from "../slot.ts";
import type { Spelling } from "../words/spelling.ts";
import type { Node } from "../yaml/node.ts";

/** A scan is never quite straight; more than this is a mistake in the figures. */
const MOST_DEGREES = 15;
/** Pixels from a hex's corner to the opposite one. */
const LEAST_WIDTH = 12;

interface Land {
  readonly grid: Topology;
  readonly shape: MapShape;
  readonly addresses: Spelling;
}

export const picture = shorthand("file", mapping({ file: reference }, { centres: keyed(hex, rowOf(2, count)) }), text);

function checkCentres(slot: Slot, [{ centre: a }, { centre: b }]: [Measured, Measured], layout: Layout): void {
  const { scale, degrees } = alignmentOf([centreOf(a.at, layout), centreOf(b.at, layout)], [a, b]);
  if (2 * scale < LEAST_WIDTH) refuse(slot, says.tooClose({ least: LEAST_WIDTH }));
  if (Math.abs(degrees) > MOST_DEGREES) {
    refuse(slot, says.askew({ first: a.at, second: b.at, degrees: Math.ceil(Math.abs(degrees)), most: MOST_DEGREES }));
  }
}

function exampleOf(file: string, { grid: { ids } }: Land): Wording {
  const centres = `centres: { ${ids[0]}: [120, 95], ${ids.at(-1)}: [1480, 1130] }`;
  return { en: `picture: { file: ${file}, ${centres} }`, fr: `image: { fichier: ${file}, ${centres} }` };
}

/** The `picture` of map.yaml, on either kind of map. */
export function readMapPicture(node: Node, map: Land, folder: Folder, language: Language): NamedPicture | undefined {
  const slot = Slot.root(node, language, { hex: map.addresses }).at("picture");
  if (!slot.isWritten) return undefined;
  const keys = read(picture, slot);
  const named = pictureAt(keys.file, folder);
  const { layout } = map.shape;
  if (!layout) return keys.centres ? refuse(slot.at("centres"), says.noHexes()) : named;
  const written = keys.centres ? slot.at("centres") : slot;
  const [first, second, third] = Array.from(keys.centres ?? [], ([at, [x = 0, y = 0]]) => ({
    centre: { at, x, y },
    position: positionOf(written.at(at)),
  }));
  if (!first || !second || third) return refuse(written, says.twoCentres({ example: exampleOf(named.file, map) }));
  checkCentres(written, [first, second], layout);
  return { ...named, centres: [first, second] };
}
