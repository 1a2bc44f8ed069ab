/** Who owes what, and how the turn goes on without them. */
import { awaitedIn } from "../../../core/engine/chronicler/dispatches.ts";
import { awaitedText, type Need } from "../../../core/engine/orders/needs.ts";
import type { Realm } from "../../../core/engine/world.ts";
import type { Value } from "../../../core/language/phrase.ts";
import { offersIn } from "../../../core/session/offers.ts";
import type { Random } from "../../../core/session/roll.ts";
import type { Books } from "../../../core/session/slips/books.ts";
import { deciding, firstLegal, passesAmong } from "../../../core/session/slips/choices.ts";
import type { TurnDraft } from "../../../core/session/slips/draft.ts";
import { isChoice } from "../../../core/session/slips/due.ts";
import { fatesOf } from "../../../core/session/slips/fates.ts";
import { isAnswered } from "../../../core/session/slips/reply.ts";
import { settle } from "../../../core/session/slips/settle.ts";
import type { Onlooker } from "./onlooker.ts";
import type { TurnText } from "./turn-text.ts";

export interface Seat extends Pick<Realm, "id" | "name" | "colour" | "emblem" | "playedBy"> {
  readonly isAbsent: boolean;
  readonly owes: readonly string[];
  /** What their slips hold for later. */
  readonly kept: readonly string[];
}

/** The choices that are awaited now, and that no kept slip will make. */
export const owedIn = (books: Books): Need[] =>
  awaitedIn(books.draft.turn).filter(
    (need) => isChoice(need) && !need.players.every((player) => isAnswered(books, player, need.phase)),
  );

/** Several orders make one line. */
function debtsOf(needs: readonly Need[]): Value[] {
  const orders = needs.filter(({ kind }) => kind === "orders");
  const what = [...new Map(orders.map(({ what }) => [JSON.stringify(what), what])).values()];
  const decisions = needs.filter((need) => !orders.includes(need));
  return [...orders.slice(0, 1).map((need) => ({ ...need, what })), ...decisions].map(awaitedText);
}

export function seatsOf(text: TurnText, books: Books | undefined, { sees }: Onlooker): Seat[] {
  const { world } = text.latest;
  const owed = books ? owedIn(books).filter(({ audience }) => sees(audience)) : [];
  return world.players.map((id) => {
    const { name, colour, emblem, playedBy } = world.realms.get(id) as Realm;
    const slips = books?.ledger.slips.filter(({ player, standing }) => player === id && standing === "counts") ?? [];
    const parts = books && sees([id]) ? slips.flatMap((slip) => fatesOf(books, slip)) : [];
    return {
      id,
      name,
      colour,
      emblem,
      playedBy,
      isAbsent: text.turn?.isAbsent(id) ?? false,
      owes: debtsOf(owed.filter(({ players }) => players.includes(id))).map((debt) => text.words(debt)),
      kept: [...new Set(parts.filter(({ fate }) => fate === "kept").map(({ words }) => words))],
    };
  });
}

/** A pass or, for a decision that cannot be passed, an answer drawn by lot. */
function without(draft: TurnDraft, need: Need, random: Random): TurnDraft | undefined {
  const [phase, [player]] = [draft.turn.system.phases[need.phase], need.players];
  const offers = phase && player !== undefined ? offersIn(draft.turn, player, phase) : [];
  if (need.kind !== "decision") return firstLegal(draft, passesAmong(offers))?.next;
  const lot = need.candidates.length > 0 ? need.candidates[random(need.candidates.length) - 1] : undefined;
  return lot === undefined ? undefined : firstLegal(draft, deciding(need, lot, offers))?.next;
}

/** Answers for these players what they owe now. What a later phase will ask of them is left for them to answer. */
export function goOnWithout(start: Books, players: readonly string[], random: Random): Books {
  const isTheirs = (need: Need): boolean => need.players.some((player) => players.includes(player));
  const last = Math.max(
    ...owedIn(start)
      .filter(isTheirs)
      .map(({ phase }) => phase),
  );

  function from(books: Books): Books {
    for (const need of owedIn(books).filter((one) => isTheirs(one) && one.phase <= last)) {
      const draft = without(books.draft, need, random);
      if (draft) return from(settle({ ...books, draft }));
    }
    return books;
  }
  return from(start);
}
