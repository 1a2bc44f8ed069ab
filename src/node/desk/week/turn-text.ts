import { applyEdits } from "../../../core/edit/apply.ts";
import { under } from "../../../core/edit/differences.ts";
import type { Edit, Key } from "../../../core/edit/edit.ts";
import { copyOf } from "../../../core/engine/copy.ts";
import { playTurn, readOrders } from "../../../core/engine/replay/read-turn.ts";
import type { Turn } from "../../../core/engine/turn.ts";
import type { Shape } from "../../../core/input/fields/describe.ts";
import { attempt, type Problem, type Source } from "../../../core/input/problem.ts";
import { Slot } from "../../../core/input/slot.ts";
import { Guide } from "../../../core/input/words/guide.ts";
import { readDocument } from "../../../core/input/yaml/front-matter.ts";
import type { Plain } from "../../../core/input/yaml/node.ts";
import type { Value } from "../../../core/language/phrase.ts";
import { KeyedFile } from "../../../core/session/forms/keyed-file.ts";
import { namesIn } from "../../../core/session/forms/vocabulary.ts";
import { faultsOf, MARKS } from "../../../core/session/roll.ts";
import type { Books } from "../../../core/session/slips/books.ts";
import { TurnDraft } from "../../../core/session/slips/draft.ts";
import { readLedger } from "../../../core/session/slips/ledger.ts";
import { worded } from "../../../core/slip/message.ts";
import { shapeUnder, turnShapeOf } from "./shapes.ts";

/** The keys of a turn that cannot be played, read as far as they go. It throws if they are not even YAML. */
function keysOf(previous: Turn, source: Source): Slot {
  const { campaign, system } = previous;
  const names = namesIn(previous);
  const root = Slot.root(readDocument(source, system.keys.orders.keys).node, campaign.language, names);
  attempt([], () => readOrders(system, root));
  return root;
}

/** Any turn's file, open or closed, sound or not, as it plays after the turn before. */
export class TurnText {
  readonly previous: Turn;
  readonly source: Source;
  /** Absent if a key or a word in it means nothing. */
  readonly turn: Turn | undefined;
  readonly problems: readonly Problem[];
  readonly root: Slot;
  #keys: Plain | undefined;

  constructor(previous: Turn, source: Source) {
    const problems: Problem[] = [];
    this.previous = previous;
    this.source = source;
    this.turn = attempt(problems, () => playTurn(previous, source, copyOf(previous.world)));
    this.problems = this.turn?.problems ?? problems;
    this.root = this.turn?.orders.slot ?? keysOf(previous, source);
  }

  get number(): number {
    return this.previous.number + 1;
  }

  /** The latest that is known of the world and its names. */
  get latest(): Turn {
    return this.turn ?? this.previous;
  }

  /** Its errors, other than the things that it lacks. */
  get faults(): Problem[] {
    return faultsOf(this.latest, this.problems);
  }

  /** The turn with its slips, while it can take them. */
  get books(): Books | undefined {
    const { previous, turn } = this;
    if (!turn?.isOpen || this.faults.length > 0) return undefined;
    return { draft: new TurnDraft(previous, turn), ledger: readLedger(previous.campaign.folder, this.number) };
  }

  get #file(): KeyedFile {
    const { system, campaign } = this.previous;
    const guide = Guide.to(system.keys.orders, system.glossary, this.root.reading.names);
    return new KeyedFile(this.source, guide, campaign.language);
  }

  /** What is written at a path, in English however the file spells it. */
  at(path: readonly Key[]): Plain | undefined {
    this.#keys ??= this.#file.at();
    return path.reduce(under, this.#keys);
  }

  pathTo({ offset }: Problem): Key[] {
    return this.#file.pathTo(offset);
  }

  shapeAt(path: readonly Key[]): Shape {
    return path.reduce(shapeUnder, turnShapeOf(this.previous.system));
  }

  /** The index of the phase whose key a path starts with, or −1. */
  phaseOf([key]: readonly Key[]): number {
    return this.previous.system.phases.findIndex(({ keys }) => keys.includes(`${key}`));
  }

  /** Whose orders a path leads to, whichever of their names it is written under. */
  playerOf([, id]: readonly Key[]): string | undefined {
    return typeof id === "string" ? this.root.reading.names.player?.find(id) : undefined;
  }

  words(value: Value): string {
    return worded(this.latest, value);
  }

  with(edits: readonly Edit[]): TurnText {
    return this.retyped(applyEdits(this.source, edits, { read: this.root, last: MARKS }));
  }

  retyped(text: string): TurnText {
    return text === this.source.text ? this : new TurnText(this.previous, { ...this.source, text });
  }
}
