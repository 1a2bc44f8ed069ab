import type { Roll } from "../../../core/chronicle/words.ts";
import { EVERYONE } from "../../../core/engine/events.ts";
import { words } from "../../../core/engine/messages/words.ts";
import type { Turn } from "../../../core/engine/turn.ts";
import type { Value } from "../../../core/language/phrase.ts";
import type { Onlooker } from "./onlooker.ts";
import { keyIn, mayBe } from "./shapes.ts";
import type { TurnText } from "./turn-text.ts";

export interface Happening {
  readonly text: string;
  /** Those who alone know it, and to whom it speaks. */
  readonly to: readonly string[] | undefined;
  readonly dice: readonly Roll[];
}

/** A phase, or a part of the turn that no phase holds. */
export interface Section {
  readonly title: string;
  /** Of the turn's file. To a list of orders, one more can be added. */
  readonly keys: readonly { readonly key: string; readonly label: string; readonly isList: boolean }[];
  readonly log: readonly Happening[];
  /** The turn is waiting on it. */
  readonly isNow: boolean;
  /** A battle of its own has yet to be fought. */
  readonly awaitsResult: boolean;
}

const CLOSING: readonly Value[] = [words.rulings, words.theEnd];

/** By title. A chapter that is no phase, such as one player's go, belongs to the phase before it. */
function logsOf(text: TurnText, { chapters, system }: Turn, { sees }: Onlooker): Map<Value, Happening[]> {
  const titles = [words.opening, ...system.phases.map(({ title }) => title), ...CLOSING];
  const logs = new Map<Value, Happening[]>(titles.map((title) => [title, []]));
  let log: Happening[] | undefined;
  for (const { title, events } of chapters) {
    log = logs.get(title) ?? log;
    for (const { audience, text: told, dice = [] } of events)
      if (sees(audience))
        log?.push({
          text: text.words(told),
          to: audience === EVERYONE ? undefined : audience,
          dice: dice.filter((roll) => roll !== undefined),
        });
  }
  return logs;
}

/** `now` is the index of the phase that the turn is waiting on. */
export function sectionsOf(text: TurnText, onlooker: Onlooker, now: number | undefined): Section[] {
  const { system, tables } = text.latest;
  const logs = text.turn && logsOf(text, text.turn, onlooker);
  const results = text.turn?.needs.filter(({ kind, audience }) => kind === "result" && onlooker.sees(audience)) ?? [];

  function sectionOf(title: Value, keys: readonly string[] = [], phase?: number): Section[] {
    const isNow = phase !== undefined && phase === now;
    const awaitsResult = results.some((need) => need.phase === phase);
    const log = logs?.get(title) ?? [];
    const described = keys.flatMap((key) => {
      const { label, shape } = keyIn(text.shapeAt([]), key) ?? {};
      const isList = shape !== undefined && mayBe(shape, "list") && mayBe(shape, "mapping");
      return label ? { key, label: text.words(label), isList } : [];
    });
    return keys.length + log.length > 0
      ? [{ title: text.words(title), keys: described, log, isNow, awaitsResult }]
      : [];
  }

  return [
    ...sectionOf(words.opening),
    ...system.phases.flatMap(({ title, keys, prelude, offBy }, index) =>
      offBy?.(tables) ? [] : sectionOf(title, [...keys, ...(prelude ? [prelude.key] : [])], index),
    ),
    ...CLOSING.flatMap((title) => sectionOf(title)),
  ];
}
