import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { playSetup, playTurn } from "../core/engine/replay/read-turn.ts";
import { isPass } from "../core/input/fields/pass.ts";
import { yesOrNo } from "../core/input/fields/values.ts";
import { plainOf } from "../core/input/yaml/node.ts";
import { fold } from "../core/language/fold.ts";
import { allows, filledIn, namesAKey, offersIn } from "../core/session/offers.ts";
import { campaignAt } from "../node/campaigns/open.ts";
import { campaignOf } from "./campaigns.ts";
import { Draft, isFirm, withoutQueue } from "./players/random.ts";

/** `play` gives `tries` to `randomTurn`, which throws at the first offer that does not play. */
export function testOffersPlay(play: (options: { seed: number; tries: number }) => Promise<object>, seeds = 4): void {
  test.each([...Array(seeds).keys()])(
    "any offer, with its blanks filled, plays without error (seed %i)",
    async (seed) => {
      expect(Object.keys(await play({ seed, tries: 3 }))).toContain("turns/1.md");
    },
  );
}

/** What no player chooses: dice, results, and the orders that the GM allowed. */
export class Given {
  /** `within` holds what is then chosen inside it. */
  constructor(
    readonly value,
    readonly within = {},
  ) {}
}

interface Reading {
  /** Keys, at any depth, under which nothing is a player's choice. Dice need no mention. */
  readonly given?: readonly string[];
  /** Rewrites a turn's orders as the steps that offers take. Every value is text or `Given`, and shorthands are spelt out. */
  steps?(orders, turn): object;
  /** What matters in the value that an offer writes, if not all of it. */
  gist?(value): unknown;
  /** A key that every player writes before any of them goes on with its phase. */
  readonly first?: string;
  /** The cases that no chain of offers can write, each with the reason. */
  readonly except?: Readonly<Record<string, string>>;
}

/** Orders in which some ids are replaced, by those that offers make up. */
export function renamed(orders, ids: ReadonlyMap<string, string>) {
  if (orders instanceof Given) return new Given(renamed(orders.value, ids), renamed(orders.within, ids));
  if (Array.isArray(orders)) return orders.map((item) => renamed(item, ids));
  if (typeof orders !== "object" || orders === null) return ids.get(orders) ?? orders;
  return Object.fromEntries(Object.entries(orders).map(([key, value]) => [ids.get(key) ?? key, renamed(value, ids)]));
}

const REMARKS = ["notes", "title", "date", "report", "played-by", "winner", "result", "forfeit"];

function ordersAt(slot, given) {
  // Only the GM keeps a mistake, or brings back a postponed battle.
  const isTheGms = slot.node.kind === "mapping" && ["allow", "from-turn"].some((key) => slot.at(key).isWritten);
  const isGiven = given.includes(fold(`${slot.key}`)) || slot.reading.dice.includes(slot) || isPass(slot);
  if (isGiven || isTheGms || !slot.isWritten) return new Given(plainOf(slot.node));
  const [inner, isList] = slot.entries().length > 0 ? [slot.entries(), false] : [slot.items(), true];
  if (slot.text !== undefined && isList) return slot.text;
  if (inner.length === 0 || inner[0] === slot) return new Given(plainOf(slot.node));
  const entries = inner.map((child) => [child.key, ordersAt(child, given)]);
  return isList ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

function treeOf(value, path) {
  if (value instanceof Given) return { path, value, children: treeOf(value.within, path).children };
  if (typeof value !== "object") return { path, value, children: [] };
  const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  return { path, isList: Array.isArray(value), children: entries.map(([key, inner]) => treeOf(inner, [...path, key])) };
}

const leavesOf = (node) => [...("value" in node ? [node] : []), ...node.children.flatMap(leavesOf)];
const isChoice = (leaf) => !(leaf.value instanceof Given);

/** Writes a case's turn again, from offers and what is given. */
class Rewriting {
  readonly done = new Set();

  constructor(
    public draft: Draft,
    readonly tree,
    readonly gist = (value) => value,
  ) {}

  isSame(typed, word): boolean {
    if (typed instanceof Given) return this.isSame(typed.value, word);
    if (typeof typed !== "string") return false;
    const names = Object.values(this.draft.turn.orders.slot.reading.names);
    return fold(typed) === fold(`${word}`) || yesOrNo(typed) === word || names.some((all) => all.find(typed) === word);
  }

  /** A lone item is a list of one, and the other way about. */
  at(node, [key, ...rest]) {
    if (!node || key === undefined) return node;
    if (typeof key === "number") return this.at(node.isList ? node.children[key] : key === 0 && node, rest);
    if (node.isList) return this.at(node.children[0], [key, ...rest]);
    return this.at(
      node.children.find(({ path }) => this.isSame(path.at(-1), key)),
      rest,
    );
  }

  /** The leaves that a value agrees with. One that is undefined is a disagreement. */
  matches(node, value) {
    if (value === null) return node ? [] : [undefined];
    if (!node) return [undefined];
    if (typeof value !== "object") return [[node, ...node.children].find((leaf) => this.isSame(leaf.value, value))];
    const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
    return entries.flatMap(([key, inner]) => this.matches(this.at(node, [key]), inner));
  }

  answersTo({ blanks }, node) {
    const isNew = (child) => leavesOf(child).some((leaf) => !this.done.has(leaf));
    const unnamed = ({ path }) => (this.at(node, path.slice(0, -1)) || undefined)?.children.filter(isNew) ?? [];
    const nameFor = (blank) => unnamed(blank)[blanks.filter(namesAKey).indexOf(blank)]?.path.at(-1);
    const names = new Map(blanks.filter(namesAKey).map((blank) => [blank.path.at(-1), nameFor(blank)]));
    return blanks.map((blank) => {
      if (namesAKey(blank)) return nameFor(blank);
      const found = this.at(
        node,
        blank.path.map((key) => names.get(key) ?? key),
      );
      const [typed] = found
        ? leavesOf(found)
            .filter(isChoice)
            .map(({ value }) => value)
        : [];
      if (typed === undefined || blank.kind === "text") return typed;
      if (blank.kind === "number") return Number(typed);
      if (blank.kind !== "split") return blank.among.find((word) => this.isSame(typed, word)) ?? typed;
      const shares = blank.among.filter((key) => this.at(found, [key]));
      return Object.fromEntries(shares.map((key) => [key, Number(this.at(found, [key]).value)]));
    });
  }

  /** The edit by which an offer would write more of the turn, if it can. */
  fitOf(offer) {
    const { op, path } = offer.edit;
    const held = path.reduce((slot, key) => slot.at(key), this.draft.turn.orders.slot);
    const node = this.at(this.tree, op === "append" ? [...path, isPass(held) ? 0 : held.items().length] : path);
    const answers = node && this.answersTo(offer, node);
    if (!node || !allows(offer, answers)) return [];
    const edit = filledIn(offer, answers);
    const leaves = this.matches(node, this.gist(edit.value));
    return leaves.includes(undefined) || leaves.every((leaf) => this.done.has(leaf)) ? [] : [{ edit, leaves }];
  }

  /** Of the offers that fit one order, the fullest: another may be only its beginning. */
  takes(offers): boolean {
    const fits = offers.flatMap((offer) => this.fitOf(offer));
    const rivals = fits.filter(({ edit }) => `${edit.path}` === `${fits[0].edit.path}`);
    const [best] = rivals.sort((a, b) => b.leaves.length - a.leaves.length);
    if (!best) return false;
    this.draft = this.draft.with([best.edit]);
    for (const leaf of best.leaves) this.done.add(leaf);
    return true;
  }

  /** Unless its order is still to be written. */
  copies(leaf): boolean {
    let slot = this.draft.turn.orders.slot;
    for (const key of leaf.path) {
      if (typeof key === "number" && key > slot.items().length) return false;
      slot = (typeof key === "string" && slot.node?.kind === "list" && !slot.shorthandFor ? slot.at(0) : slot).at(key);
    }
    try {
      this.draft = this.draft.with([{ op: "set", path: slot.path, value: leaf.value.value }]);
    } catch {
      return false;
    }
    return Boolean(this.done.add(leaf));
  }

  /** The choices of a phase that no offer makes. */
  unoffered(phase, first): string[] {
    const leaves = phase.keys.flatMap((key) => this.at(this.tree, [key]) ?? []).flatMap(leavesOf);
    // A result closes what is chosen before the battle.
    leaves.sort((a, b) => Number(REMARKS.includes(a.path.at(-1))) - Number(REMARKS.includes(b.path.at(-1))));
    const left = () => leaves.filter((leaf) => !this.done.has(leaf));
    const takesOne = (player) => this.takes(offersIn(this.draft.turn, player, phase).filter(isFirm));
    const copiesOne = (among = left()) => among.some((leaf) => !isChoice(leaf) && this.copies(leaf));
    // A player's next order may follow from their die, and must come before the next player's.
    const rollsOne = (player, isWanted = (_path) => true) =>
      this.draft.turn.needs.some(
        ({ kind, slot: { path } }) => kind === "dice" && path[1] === player && isWanted(path),
      ) && copiesOne(left().filter(({ path }) => path[1] === player && isWanted(path)));
    const goesOn = (player) =>
      rollsOne(player, (path) => path.at(-1) === "roll") || takesOne(player) || rollsOne(player);
    const isFirst = ({ edit }) => edit.path[0] === first;
    for (const player of phase.keys.includes(first) ? this.draft.turn.world.order : [])
      while (this.takes(offersIn(this.draft.turn, player, phase).filter(isFirst)));
    while ((left().some(isChoice) && this.draft.turn.world.order.some(goesOn)) || copiesOne());
    return left()
      .filter(isChoice)
      .map(({ path, value }) => `${path.join("/")}: ${value}`);
  }
}

function unofferedIn(previous, turn, { given = [], steps = (orders) => orders, gist, first }: Reading): string[] {
  const { phases } = turn.system;
  const keys = phases.flatMap((phase) => phase.keys);
  const aside = [...keys, "status", "draft", "end", "expect", "machine-rolled"].map(fold);
  const { slot } = turn.orders;
  const setting = slot.entries().filter(({ key }) => !aside.includes(fold(key)));
  const opening = {
    ...Object.fromEntries(setting.map(({ key, node }) => [key, plainOf(node)])),
    status: "open",
  };
  const written = keys.filter((key) => slot.at(key).isWritten);
  const orders = written.map((key) => [key, ordersAt(slot.at(key), [...REMARKS, ...given].map(fold))]);
  const tree = treeOf(steps(Object.fromEntries(orders), turn), []);
  const rewriting = new Rewriting(new Draft(withoutQueue(previous), JSON.stringify(opening, null, 1)), tree, gist);
  for (const phase of phases) {
    const left = rewriting.unoffered(phase, first);
    if (left.length > 0) return left.map((order) => `turn ${turn.number}, ${order}`);
  }
  return [];
}

/** One test for each sound case in a folder. */
export function testOffersCover(folder: URL, reading: Reading = {}): void {
  const cases = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".case") && !reading.except?.[name])
    .map((name) => [name, readFileSync(new URL(name, `${folder}/`), "utf8")])
    .filter(([, text]) => !text.includes("<- error"));
  test.each(cases.sort())("every legal order of %s is offered", async (_, text) => {
    const parts = text.split(/^-- (\S+) --.*\n/m).slice(1);
    const files = Object.fromEntries(parts.flatMap((part, index) => (index % 2 ? [] : [[part, parts[index + 1]]])));
    const paths = Object.keys(files).filter((path) => path.startsWith("turns/"));
    const kept = Object.entries(files).filter(([path]) => !path.endsWith(".json"));
    let previous = playSetup(await campaignAt(campaignOf(Object.fromEntries(kept))));
    for (const path of paths.sort(new Intl.Collator("en", { numeric: true }).compare)) {
      const turn = playTurn(previous, { path, text: files[path] }, structuredClone(previous.world));
      expect(unofferedIn(previous, turn, reading)).toEqual([]);
      previous = turn;
    }
  });
}
