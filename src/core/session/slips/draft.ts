import { applyEdits } from "../../edit/apply.ts";
import type { Edit } from "../../edit/edit.ts";
import { copyOf } from "../../engine/copy.ts";
import { playTurn } from "../../engine/replay/read-turn.ts";
import type { Turn } from "../../engine/turn.ts";
import { attempt, type Source } from "../../input/problem.ts";
import type { Slot } from "../../input/slot.ts";
import { readDocument } from "../../input/yaml/front-matter.ts";
import { type Node, type Plain, plainOf } from "../../input/yaml/node.ts";
import { tagOf } from "../../slip/letters.ts";
import { faultsOf, MARKS } from "../roll.ts";

/** An open turn's text, as it plays. Only a sound one can be made from it. */
export class TurnDraft {
  readonly previous: Turn;
  readonly turn: Turn;

  constructor(previous: Turn, turn: Turn) {
    this.previous = previous;
    this.turn = turn;
  }

  static of(previous: Turn, source: Source): TurnDraft {
    return new TurnDraft(previous, playTurn(previous, source, copyOf(previous.world)));
  }

  get source(): Source {
    return this.turn.orders.slot.source;
  }

  get keys(): Plain {
    return plainOf(readDocument(this.source, this.turn.system.keys.orders.keys).node);
  }

  /** With edits as the rules name their keys. */
  with(edits: readonly Edit[]): TurnDraft | undefined {
    return this.#edited(edits, { read: this.turn.orders.slot });
  }

  /** With edits as the file spells its keys. */
  retyped(edits: readonly Edit[]): TurnDraft | undefined {
    return this.#edited(edits, {});
  }

  /** The turn as it would play with edits, whatever rules they break. */
  trying(edits: readonly Edit[], options: { read?: Slot } = { read: this.turn.orders.slot }): Turn | undefined {
    const { previous, source } = this;
    const text = (): string => applyEdits(source, edits, { ...options, last: MARKS });
    return attempt([], () => TurnDraft.of(previous, { ...source, text: text() }).turn);
  }

  #edited(edits: readonly Edit[], options: { read?: Slot }): TurnDraft | undefined {
    const next = this.trying(edits, options);
    return next && faultsOf(next).length === 0 ? new TurnDraft(this.previous, next) : undefined;
  }

  /** The index of the phase that has a key. */
  phaseOf(key: unknown): number {
    return this.turn.system.phases.findIndex(({ keys }) => keys.includes(key as string));
  }

  /** Of a phase whose orders are given all at once: whether they are still hidden, or have come out. */
  sightOf(key: string): "hidden" | "revealed" | undefined {
    const { system, tables, waiting, given } = this.turn;
    const isIts = ({ phase }: { phase: number }): boolean => phase === this.phaseOf(key);
    if (!system.phases[this.phaseOf(key)]?.isSimultaneous?.(tables)) return undefined;
    return given.some(isIts) && !waiting.some(isIts) ? "revealed" : "hidden";
  }

  /** Changes when a die is written in this phase or a later one. */
  diceFrom(phase: number): string {
    const { dice } = this.turn.orders.slot.reading;
    const rolled = dice.filter((slot) => slot.isWritten && this.phaseOf(slot.path[0]) >= phase);
    return tagOf(rolled.map(({ node }) => JSON.stringify(plainOf(node as Node))).sort());
  }
}
