import { refuse } from "../input/fields/field.ts";
import { isPass } from "../input/fields/pass.ts";
import { attempt, type Source } from "../input/problem.ts";
import { Slot } from "../input/slot.ts";
import { valueAt, writtenPath } from "../input/words/respell.ts";
import { split } from "../input/yaml/front-matter.ts";
import { type List, type Mapping, type Node, type Plain, plainOf } from "../input/yaml/node.ts";
import { parseYaml } from "../input/yaml/parse.ts";
import { asRead, type Edit, type Key, nested } from "./edit.ts";
import { repeatedIn } from "./extents.ts";
import { says as ofAnything } from "./messages.ts";
import { removal, reordering } from "./rearrange.ts";
import { type SlotChange, Splicer } from "./splice.ts";
import { isMapping } from "./yaml-text.ts";

interface Options {
  /** The file as the rules read it, which knows its shorthands and the other names of its keys. */
  readonly read?: Slot;
  /** A key that stays below the new ones. */
  readonly last?: string;
  readonly says?: typeof ofAnything;
}

function rootOf(source: Source): Slot {
  const { keys } = split(source);
  return Slot.root(keys ? parseYaml(source, keys.start, keys.end) : { kind: "empty", source, start: 0, end: 0 });
}

const heldAt = ({ node }: Slot): Plain => plainOf(node as Node);

/** A `pass` gives way to whatever is ordered in its stead. */
const isVacant = (slot: Slot): boolean => !slot.isWritten || isPass(slot);

function childOf(slot: Slot, key: string, read: Slot | undefined): Slot {
  if (read?.shorthandFor) slot.standFor(`${writtenPath(read.at(read.shorthandFor)).at(-1)}`);
  const names = Object.values(read?.reading.names ?? {});
  const isOtherName = (entry: Slot): boolean => names.some((words) => words.find(`${entry.key}`) === key);
  return slot.at(key).node ? slot.at(key) : (slot.entries().find(isOtherName) ?? slot.at(key));
}

/** An edit under the keys that the file has, and otherwise in the campaign's language. */
export function asWritten(edit: Edit, read: Slot): Edit {
  const slot = edit.path.reduce(
    (above, key) => (key === 0 && above.node?.kind === "mapping" ? above : above.at(key)),
    read,
  );
  const keys = writtenPath(slot).filter((key) => typeof key === "string");
  const path = edit.path.map((key) => (typeof key === "number" ? key : (keys.shift() ?? key)));
  return "value" in edit ? { ...edit, path, value: valueAt(slot, edit.value) } : { ...edit, path };
}

/** Follows a path as far as the file allows. A lone item is the first of its list. */
function follow(slot: Slot, path: readonly Key[], read: Slot | undefined): { slot: Slot; rest: readonly Key[] } {
  const [key, ...rest] = path;
  if (key === undefined || isPass(slot)) return { slot, rest: path };
  const next = typeof key === "number" ? slot.items()[key] : childOf(slot, key, read);
  const isBlocked = typeof key === "string" && slot.isWritten && slot.node?.kind !== "mapping" && !slot.shorthandFor;
  return !next || isBlocked ? { slot, rest: path } : follow(next, rest, next === slot ? read : read?.at(next.key));
}

const appended = (slot: Slot, added: Plain): SlotChange =>
  isVacant(slot) ? { slot, value: [added] } : { slot, value: [...slot.items().map(heldAt), added], added };

/** The change that sets or appends a value: none, if that would overwrite something else. */
function written(slot: Slot, rest: readonly Key[], edit: Extract<Edit, { value: unknown }>): SlotChange | undefined {
  const [key, ...inner] = edit.op === "append" ? [...rest, 0] : rest;
  if (key === undefined) return slot.parent && { slot, value: asRead(edit.value) };
  if (typeof key === "number") return appended(slot, asRead(nested(inner, edit.value)));
  return isVacant(slot) ? { slot, value: asRead(nested([key, ...inner], edit.value)) } : undefined;
}

/** Takes a slot from among its siblings, and puts it back at `to` if given. What it leaves empty is blank, not `[]`. */
function rearranged(slot: Slot, parent: Slot, to: number | undefined): SlotChange {
  const node = parent.node as List | Mapping;
  const siblings = typeof slot.key === "number" ? parent.items() : parent.entries();
  const index = siblings.indexOf(slot);
  const order = [...siblings.keys()].toSpliced(index, 1);
  if (to !== undefined) order.splice(to, 0, index);
  if (order.length === 0 && parent.parent) return { slot: parent, value: null };
  const kept = order.map((former) => siblings[former] as Slot);
  const value = node.kind === "list" ? kept.map(heldAt) : Object.fromEntries(kept.map((one) => [one.key, heldAt(one)]));
  return { slot: parent, value, insertions: to === undefined ? removal(node, index) : reordering(node, order) };
}

/** Empty if there is nothing to do. A change that cannot be made is undefined. */
function changesFor(edit: Edit, slot: Slot, rest: readonly Key[]): (SlotChange | undefined)[] {
  if ("value" in edit) return [written(slot, rest, edit)];
  const { parent } = slot;
  if (rest.length > 0 || !slot.node || !parent) return edit.op === "remove" ? [] : [undefined];
  const isLone = typeof edit.path.at(-1) !== typeof slot.key;
  if (edit.op === "remove") return [isLone ? { slot, value: null } : rearranged(slot, parent, undefined)];
  return isLone || parent.shorthandFor ? [] : [rearranged(slot, parent, edit.to)];
}

const upFrom = (slot: Slot | undefined): Slot[] => (slot ? [slot, ...upFrom(slot.parent)] : []);

/** The same for the same values, whatever the order of their keys. */
const digestOf = (value: Plain): string =>
  JSON.stringify(value ?? {}, (_, inner) =>
    isMapping(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))) : inner,
  );

/** The result is read back, and refused unless it holds just what it should. */
function finished(splicer: Splicer, { last, says = ofAnything }: Options): Slot {
  const { root, changes, ways } = splicer;
  const [first] = changes.keys();
  if (!first) return root;
  const repeated = repeatedIn(root.node as Node);
  const copied = [...changes.keys(), ...ways.keys()].findLast(({ node }) => node && repeated.has(node));
  if (copied) refuse(copied, says.throughAlias());
  const after = attempt([], () => rootOf({ ...root.source, text: splicer.spliced(last) }));
  const isFaithful = after && digestOf(heldAt(after)) === digestOf(splicer.outcome(root));
  return isFaithful ? after : refuse(first, says.cannotWrite());
}

/**
 * The text of a YAML file, or of a story with its front matter, after each edit in turn. Every other byte is kept.
 * Edits that do not touch one another are made in one pass, since a turn may lack hundreds of dice.
 */
export function applyEdits(source: Source, edits: readonly Edit[], options: Options = {}): string {
  let splicer = new Splicer(rootOf(source));
  for (const english of edits) {
    const edit = options.read ? asWritten(english, options.read) : english;
    let { slot, rest } = follow(splicer.root, edit.path, options.read);
    const { changes, ways } = splicer;
    if (!("value" in edit) || ways.has(slot) || upFrom(slot).some((above) => changes.has(above))) {
      splicer = new Splicer(finished(splicer, options));
      ({ slot, rest } = follow(splicer.root, edit.path, options.read));
    }
    for (const change of changesFor(edit, slot, rest))
      splicer.add(change ?? refuse(slot, (options.says ?? ofAnything).cannotWrite()));
  }
  return finished(splicer, options).source.text;
}
