import { sum } from "../basics/numbers.ts";
import type { Edit, Key, Written } from "../edit/edit.ts";
import { isMapping } from "../edit/yaml-text.ts";
import type { Game } from "../engine/context.ts";
import type { Need } from "../engine/orders/needs.ts";
import type { Blank, Offer } from "../engine/orders/offers.ts";
import { isOpenTo, owedIn } from "../engine/orders/open-phases.ts";
import { seenBy } from "../engine/replay/again.ts";
import type { Phase } from "../engine/system.ts";
import type { Turn } from "../engine/turn.ts";
import type { PlayerId } from "../engine/world.ts";
import { fold } from "../language/fold.ts";
import { says } from "./messages/offers.ts";

export interface PhaseOffers {
  readonly phase: Phase<Game>;
  readonly offers: readonly Offer[];
}

/** One for each blank of an offer, in the same order. */
export type Answers = readonly (Written | undefined)[];

/** A slip has `null` for a blank left empty. */
export const answersOf = ({ answers }: { readonly answers: readonly Written[] }): Answers =>
  answers.map((answer) => answer ?? undefined);

/** Where `pass` is not the whole answer, the phase makes this offer itself. */
function passOn(need: Need): Offer[] {
  if (need.kind !== "orders" || need.how) return [];
  const edit = { op: "set", path: need.slot.path, value: "pass" } as const;
  return [{ action: says.pass(), text: says.passOn({ what: need.what }), edit, blanks: [] }];
}

const views = new WeakMap<Turn, Map<PlayerId, Turn>>();

/** Orders that wait in the queue have not been played, yet their player's next ones follow from them. */
function ownViewOf(turn: Turn, player: PlayerId): Turn {
  if (turn.viewer || !turn.waiting.some((go) => go.player === player)) return turn;
  const known = views.get(turn) ?? new Map<PlayerId, Turn>();
  const view = known.get(player) ?? seenBy(turn, player);
  views.set(turn, known.set(player, view));
  return view;
}

/** A chain of orders that `isUnderWay` goes on, though its first step was all that kept the phase open. */
export function offersIn(played: Turn, player: PlayerId, phase: Phase<Game>, isUnderWay = false): Offer[] {
  const turn = ownViewOf(played, player);
  if (!isUnderWay && !isOpenTo(turn, player, phase)) return [];
  const owed = owedIn(turn, player, phase);
  // A later phase may be the one that waits for what is written in this one. It can be passed in either.
  const isWrittenHere = ({ players, slot }: Need): boolean =>
    players.includes(player) && phaseAt(turn, slot.path) === phase;
  const passable = new Set([...owed, ...turn.needs.filter(isWrittenHere)]);
  return [...(phase.offers?.(turn, player, owed) ?? []), ...[...passable].flatMap(passOn)];
}

/** The phase under whose keys a path lies, if any. */
export const phaseAt = ({ system }: Turn, [key]: readonly Key[]): Phase<Game> | undefined =>
  system.phases.find(({ keys }) => keys.includes(`${key}`));

/** Without the passes that are listed under another phase. */
export const offersListedIn = (turn: Turn, player: PlayerId, phase: Phase<Game>, isUnderWay = false): Offer[] =>
  offersIn(turn, player, phase, isUnderWay).filter(({ edit }) => (phaseAt(turn, edit.path) ?? phase) === phase);

/** What a player may do in an open turn, now and in the phases to come. */
export const offersOf = (turn: Turn, player: PlayerId): PhaseOffers[] =>
  turn.system.phases
    .map((phase) => ({ phase, offers: offersListedIn(turn, player, phase) }))
    .filter(({ offers }) => offers.length > 0);

const isCount = (value: unknown, min: number, max: number): boolean =>
  Number.isInteger(value) && (value as number) >= min && (value as number) <= max;

/** Some mappings take the GM's remarks among the names of their own keys. */
const REMARKS = /^(?:allow|notes?|autoriser?|__proto__)$/i;

const isName = (text: string, blank: Blank): boolean =>
  text.trim() !== "" && !(namesAKey(blank) && REMARKS.test(text.trim()));

export function fits(blank: Blank, answer: Written | undefined): boolean {
  if (answer === undefined) return blank.isOptional === true;
  if (blank.kind === "number") return isCount(answer, blank.min, blank.max);
  if (blank.kind === "text") return typeof answer === "string" && isName(answer, blank);
  if (blank.kind !== "split") return blank.among.includes(answer as string);
  const shares = Object.entries(isMapping(answer) ? answer : {}) as [string, unknown][];
  const areCounts = shares.every(([key, share]) => blank.among.includes(key) && isCount(share, 0, blank.total));
  return areCounts && sum(shares.map(([, share]) => share as number)) === blank.total;
}

/** The first name that is in use, or that is given to two keys. */
export function takenName({ blanks }: Offer, answers: Answers): string | undefined {
  const keys: string[] = [];
  for (const [index, blank] of blanks.entries()) {
    const answer = answers[index];
    if (blank.kind !== "text" || typeof answer !== "string") continue;
    if ([...(blank.taken ?? []), ...(blank.isKey ? keys : [])].some((name) => fold(name) === fold(answer)))
      return answer;
    if (blank.isKey) keys.push(answer);
  }
  return undefined;
}

/** A number under a key that may be left out is given with that key, or not at all. */
export function strayNumber({ blanks }: Offer, answers: Answers): Blank | undefined {
  return blanks.find(({ kind, path }, index) => {
    const key = blanks.findIndex((other) => namesAKey(other) && `${other.path}` === `${path.slice(0, -1)}`);
    return kind === "number" && key >= 0 && (answers[key] === undefined) !== (answers[index] === undefined);
  });
}

export function allows(offer: Offer, answers: Answers): boolean {
  const { blanks, total } = offer;
  if (takenName(offer, answers) !== undefined || strayNumber(offer, answers)) return false;
  const numbers = answers.filter((answer) => typeof answer === "number");
  const addsUp = !total || isCount(sum(numbers), total.min, total.max);
  return addsUp && answers.length <= blanks.length && blanks.every((blank, index) => fits(blank, answers[index]));
}

type Entry = [string, Written | undefined];

/** A copy in which the entry at the end of a path is rewritten. One with no value is left out. */
function rewritten(
  value: Written | undefined,
  [key, ...rest]: readonly Key[],
  change: (entry: Entry) => Entry,
): Written {
  const entries = new Map<string, Written | undefined>(Object.entries(value ?? {}));
  if (!entries.has(`${key}`)) entries.set(`${key}`, undefined);
  const inner = ([name, held]: Entry): Entry => [name, rewritten(held, rest, change)];
  const kept = [...entries]
    .map((entry) => (entry[0] === `${key}` ? (rest.length > 0 ? inner : change)(entry) : entry))
    .filter((entry): entry is [string, Written] => entry[1] !== undefined);
  return typeof key === "number" ? kept.map(([, item]) => item) : Object.fromEntries(kept);
}

export const namesAKey = (blank: Blank): boolean => blank.kind === "text" && blank.isKey === true;

/** The edit that takes an offer, with answers that it `allows`. Keys are named last, since paths lead through them. */
export function filledIn({ edit, blanks }: Offer, answers: Answers): Edit {
  let taken = edit;
  for (const blank of blanks.toSorted((a, b) => Number(namesAKey(a)) - Number(namesAKey(b)))) {
    const answer = answers[blanks.indexOf(blank)];
    const named = ([key, held]: Entry): Entry => (answer === undefined ? [key, undefined] : [`${answer}`, held]);
    taken = rewritten(
      taken as Written,
      ["value", ...blank.path],
      namesAKey(blank) ? named : ([key]) => [key, answer],
    ) as Edit;
  }
  return taken;
}
