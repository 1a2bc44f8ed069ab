import type { Problem } from "../../input/problem.ts";
import type { Names } from "../../input/words/spelling.ts";
import type { Mapping, MappingEntry, Node } from "../../input/yaml/node.ts";
import { fold } from "../../language/fold.ts";
import type { Gap } from "../orders/doubts.ts";
import type { System } from "../system.ts";
import type { Turn } from "../turn.ts";

/** A turn with a slip of typing is played without the orders that hold it, to report its other errors too. */

const WITHOUT_EFFECT = ["title", "date", "deadline", "draft", "gm", "rumours", "end"];

const entryAt = ({ entries }: Mapping, offset: number): MappingEntry | undefined =>
  [...entries.values()].findLast(({ key }) => key.start <= offset);

function replaced(node: Mapping, { key }: MappingEntry, value?: Node): Mapping {
  const entries = new Map(node.entries);
  if (value && entries.has(fold(key.text))) entries.set(fold(key.text), { key, value });
  else entries.delete(fold(key.text));
  return { ...node, entries };
}

/** A turn's keys without those at fault; nothing, if the whole turn may depend on them. */
export function readablePart(
  system: System,
  whole: Node,
  names: Names,
  faults: readonly Problem[],
): { node: Node; gaps: Gap[] } | undefined {
  if (whole.kind !== "mapping") return undefined;
  const gaps: Gap[] = [];
  let node = whole;
  for (const { offset } of faults) {
    const entry = entryAt(whole, offset);
    if (!entry) return undefined;
    const key = system.keys.orders.keys.find(entry.key.text);
    const phase = system.phases.findIndex(({ keys }) => key !== undefined && keys.includes(key));
    if (phase < 0 && !WITHOUT_EFFECT.includes(key ?? "")) return undefined;
    const part = phase >= 0 && entry.value.kind === "mapping" ? entryAt(entry.value, offset) : undefined;
    const player = part && names.player?.find(part.key.text);
    const left = node.entries.get(fold(entry.key.text))?.value;
    node = replaced(node, entry, part && player && left?.kind === "mapping" ? replaced(left, part) : undefined);
    if (phase >= 0) gaps.push({ phase, player });
  }
  return { node, gaps };
}

/** From the first gap on, a die may be missing only for want of those orders. */
export function independentErrors({ problems, needs, gaps }: Turn): Problem[] {
  const first = Math.min(...gaps.map(({ phase }) => phase));
  const following = new Set(needs.filter(({ phase }) => phase >= first).map(({ problem }) => problem));
  return problems.filter((problem) => problem.severity === "error" && !following.has(problem));
}
