import { keysOf } from "../../../core/edit/differences.ts";
import type { Key } from "../../../core/edit/edit.ts";
import { MARKS } from "../../../core/session/roll.ts";
import { Describer } from "./names.ts";
import type { Onlooker } from "./onlooker.ts";
import { keyIn, mayBe } from "./shapes.ts";
import type { TurnText } from "./turn-text.ts";

type Path = readonly Key[];

/** One thing that is written in a turn, and can be mended or removed by itself: an order, a battle, a die, a rumour. */
export interface Item {
  readonly path: Path;
  /** The player, hex or army under which it is written, or else its key's label. */
  readonly name: string;
  readonly text: string;
  /** Whose order it is, if it can be given again on the map. */
  readonly player: string | undefined;
}

/** These have buttons, or a screen, of their own. */
const APART = ["status", "house-rules", MARKS];

/** Each order of a list, as against each player or die of one. */
function ordersAt(text: TurnText, path: Path): Path[] {
  const value = text.at(path);
  const isSeveral = Array.isArray(value) && mayBe(text.shapeAt([...path, 0]), "mapping");
  return isSeveral ? value.map((_, index) => [...path, index]) : [path];
}

function pathsUnder(text: TurnText, key: string): Path[] {
  const ids = keysOf(text.at([key]));
  const isById =
    ids.length > 0 && mayBe(text.shapeAt([key]), "keyed") && !ids.some((id) => keyIn(text.shapeAt([key]), id));
  return (isById ? ids.map((id) => [key, id]) : [[key]]).flatMap((path) => ordersAt(text, path));
}

/** All that the GM may be shown, and the keys under which there is more. */
export function itemsOf(text: TurnText, { reads }: Onlooker): { items: Item[]; veiled: Key[] } {
  const describer = new Describer(text);
  const paths = keysOf(text.at([]))
    .filter((key) => !APART.includes(key) && text.at([key]) !== undefined)
    .flatMap((key) => pathsUnder(text, key));
  const items = paths.filter(reads).map((path): Item => {
    const [key = "", id] = path;
    const isOffered = text.latest.system.phases[text.phaseOf(path)]?.offers !== undefined;
    return {
      path,
      name:
        typeof id === "string" && key !== "join"
          ? describer.key(id, text.shapeAt([key]))
          : describer.key(`${key}`, text.shapeAt([])),
      text: describer.value(text.at(path) ?? null, text.shapeAt(path)),
      player: isOffered ? text.playerOf(path) : undefined,
    };
  });
  return { items, veiled: [...new Set(paths.flatMap((path) => (reads(path) ? [] : path.slice(0, 1))))] };
}
