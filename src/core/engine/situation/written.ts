/** A file's keys as plain data, which is read and edited with no YAML parser. */
import type { Edit, Key, Written } from "../../edit/edit.ts";
import { isPass } from "../../input/fields/pass.ts";
import { Slot } from "../../input/slot.ts";
import type { Node } from "../../input/yaml/node.ts";
import { fold } from "../../language/fold.ts";

export type WrittenKeys = Readonly<Record<string, Written>>;

const NOWHERE = { source: { path: "", text: "" }, start: 0, end: 0 };

export function nodeOf(value: Written): Node {
  const scalar = (text: string) => ({ ...NOWHERE, kind: "scalar", text, isPlain: false }) as const;
  if (value === null) return { ...NOWHERE, kind: "empty" };
  if (typeof value !== "object") return scalar(`${value}`);
  if (Array.isArray(value)) return { ...NOWHERE, kind: "list", items: value.map(nodeOf), isFlow: true };
  const entries = Object.entries(value).map(
    ([key, inner]) => [fold(key), { key: scalar(key), value: nodeOf(inner) }] as const,
  );
  return { ...NOWHERE, kind: "mapping", entries: new Map(entries), isFlow: true };
}

/** `instead` holds the slots that take another value, or none. */
export function writtenAt(slot: Slot, instead?: ReadonlyMap<Slot, Written | undefined>): Written {
  if (slot.node?.kind === "list") return slot.items().map((item) => writtenAt(item, instead));
  if (slot.node?.kind !== "mapping") return slot.text ?? null;
  return Object.fromEntries(
    slot.entries().flatMap((entry) => {
      const value = instead?.has(entry) ? instead.get(entry) : writtenAt(entry, instead);
      return value === undefined ? [] : [[entry.key, value]];
    }),
  );
}

/** Stands for the GM's reason, of which rules ask only whether there is one. */
export const ALLOWED = "…";

/** No rule's outcome hangs on these. */
const REMARKS = ["notes", "title", "date", "report", "played-by"];

function remarksIn(read: unknown, found: Map<Slot, Written | undefined>): typeof found {
  if (typeof read !== "object" || read === null || read instanceof Slot) return found;
  if ("slot" in read && read.slot instanceof Slot) {
    for (const key of REMARKS) if (key in read) found.set(read.slot.at(key), undefined);
    if ("allow" in read) found.set(read.slot.at("allow"), ALLOWED);
  }
  for (const inner of read instanceof Map ? read.values() : Object.values(read)) remarksIn(inner, found);
  return found;
}

/** Orders without the GM's own words. `read` is what the rules made of the slot. */
export const bareOrders = (slot: Slot, read: unknown): Written => writtenAt(slot, remarksIn(read, new Map()));

function rewritten(slot: Slot, [key, ...rest]: readonly Key[], change: (slot: Slot) => Written): Written {
  if (key === undefined) return change(slot);
  if (typeof key === "number") {
    const items = isPass(slot) ? [] : slot.items();
    const all = items[key] ? items : [...items, slot.at(items.length)];
    return all.map((item, index) =>
      index === Math.min(key, items.length) ? rewritten(item, rest, change) : writtenAt(item),
    );
  }
  const child = slot.at(key);
  const others = (isPass(slot) ? [] : slot.entries()).map((entry) => [
    entry.key,
    entry === child ? null : writtenAt(entry),
  ]);
  return Object.fromEntries([...others, [child.key, rewritten(child, rest, change)]]);
}

/** A turn's keys after an edit such as offers make. A `pass` gives way to whatever is ordered in its stead. */
export function edited(root: Slot, edit: Edit): WrittenKeys {
  if (!("value" in edit)) throw new Error(`No order is given by a ${edit.op}`);
  const appended = (slot: Slot): Written => [
    ...(isPass(slot) ? [] : slot.items()).map((item) => writtenAt(item)),
    edit.value,
  ];
  return rewritten(root, edit.path, edit.op === "append" ? appended : () => edit.value) as WrittenKeys;
}
