import type { Board } from "../../../core/chronicle/board.ts";
import type { Key } from "../../../core/edit/edit.ts";
import { awaitedIn } from "../../../core/engine/chronicler/dispatches.ts";
import { endingText } from "../../../core/engine/replay/ending.ts";
import { forgoneIn } from "../../../core/session/roll.ts";
import type { Books } from "../../../core/session/slips/books.ts";
import { statusOf } from "../../../core/session/status.ts";
import { campaignUrl } from "../../campaigns/site.ts";
import { defused } from "../../exports/forum/defused.ts";
import type { Desk } from "../desk.ts";
import { playedOf } from "../played.ts";
import { type BattleCard, battleCardsOf } from "./battles.ts";
import { owedIn, type Seat, seatsOf } from "./debts.ts";
import { type Due, dueIn, dueOf } from "./dice.ts";
import { type Item, itemsOf } from "./items.ts";
import { onlookerOn } from "./onlooker.ts";
import { openTurn } from "./opening.ts";
import { type Section, sectionsOf } from "./sections.ts";
import { type Step, stepOf } from "./step.ts";
import { type Trouble, troublesOf } from "./troubles.ts";

/** One turn, as the GM works on it. */
export interface Week {
  readonly number: number;
  /** How many turns have a file, and the last of them that can be opened. */
  readonly count: number;
  readonly reach: number;
  /** From the site's folder. */
  readonly file: string;
  /** False if a slip of typing keeps it from being played. */
  readonly isReadable: boolean;
  readonly isOpen: boolean;
  /** Slips for the turn after a closed one open it. */
  readonly takesSlips: boolean;
  readonly takesOrders: boolean;
  readonly title: string | undefined;
  readonly deadline: string | undefined;
  readonly ending: string | undefined;
  /** Of an old turn. The overview has the latest. */
  readonly board: Board | undefined;
  readonly step: Step;
  readonly seats: readonly Seat[];
  readonly due: readonly Due[];
  /** Some of what is awaited is another player's secret. */
  readonly awaitsSecrets: boolean;
  /** Absent players stand to lose dice. */
  readonly hasForgone: boolean;
  readonly battles: readonly BattleCard[];
  readonly sections: readonly Section[];
  readonly items: readonly Item[];
  /** The keys under which some items are left out. */
  readonly veiled: readonly Key[];
  readonly troubles: readonly Trouble[];
  readonly reminder: string | undefined;
}

/** Dice are the GM's to roll, and a player whose slip waits for its turn owes nothing. */
function reminderOf(desk: Desk, books: Books): string {
  const { turn } = books.draft;
  const owed = [...owedIn(books), ...awaitedIn(turn).filter(({ kind }) => kind === "result")];
  const address = campaignUrl(desk.campaign);
  return [...statusOf(turn, false, owed).lines.map(defused), ...(address ? [`${address}orders/`] : [])].join("\n");
}

export async function weekOf(desk: Desk, wanted: number | undefined): Promise<Week> {
  const opened = await openTurn(desk, wanted);
  const { text, count, reach } = opened;
  const { number, turn, problems, faults } = text;
  const books = count > 0 ? text.books : undefined;
  const onlooker = await onlookerOn(desk, text);
  const step = stepOf(opened, books, onlooker);
  const awaited = [...dueIn(text), ...(books ? owedIn(books) : [])];
  const ending = turn?.world.ending;
  return {
    number,
    count,
    reach,
    isOpen: count > 0 && (turn?.isOpen ?? false),
    file: count > 0 ? desk.site.sources.fileAt(text.source.path) : "",
    takesSlips: books !== undefined || step.kind === "open",
    takesOrders: books !== undefined && text.latest.system.phases.some(({ offers }) => offers),
    isReadable: turn !== undefined,
    title: turn?.orders.title,
    deadline: turn?.orders.deadline,
    ending: ending && text.words(endingText(ending)),
    board: number < reach ? (await playedOf(desk)).chronicle?.turns[number]?.board : undefined,
    step,
    seats: seatsOf(text, books, onlooker),
    due: dueOf(text, onlooker),
    awaitsSecrets: awaited.some(({ audience }) => !onlooker.sees(audience)),
    hasForgone: books !== undefined && forgoneIn(books.draft.turn, text.previous).length > 0,
    battles: battleCardsOf(text),
    sections: sectionsOf(text, onlooker, "phase" in step ? step.phase : undefined),
    ...itemsOf(text, onlooker),
    troubles: troublesOf(text, onlooker, [...faults, ...problems.filter(({ severity }) => severity === "warning")]),
    reminder: books && reminderOf(desk, books),
  };
}
