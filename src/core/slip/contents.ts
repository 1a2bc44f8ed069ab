/** A slip's heading and contents as bytes: JSON lists, with no names to spend room on. Readers throw on any other shape. */
import { deflateSync, inflateSync } from "fflate";
import { type Bytes, utf8 } from "../chronicle/keys.ts";
import { concatenated } from "./letters.ts";
import { type Account, type Answer, type Choice, type Contents, type Heading, type Plan, SLIP_LIMITS } from "./slip.ts";

function ensure(isSound: boolean): asserts isSound {
  if (!isSound) throw new RangeError("Not the shape of a slip");
}

function list(value: unknown): unknown[] {
  ensure(Array.isArray(value) && value.length <= SLIP_LIMITS.items);
  return value;
}

function text(value: unknown, most: number = SLIP_LIMITS.text): string {
  ensure(typeof value === "string" && value.length <= most && !/[\p{Cc}\p{Cs}\u2028\u2029]/u.test(value));
  return value;
}

function count(value: unknown): number {
  ensure(typeof value === "number" && Number.isSafeInteger(value) && value >= 0);
  return value;
}

function record<T>(value: unknown, each: (inner: unknown) => T): Record<string, T> {
  ensure(typeof value === "object" && value !== null && !Array.isArray(value));
  return Object.fromEntries(list(Object.keys(value)).map((key) => [text(key), each(Reflect.get(value, text(key)))]));
}

function answer(value: unknown): Answer {
  if (value === null || typeof value === "boolean") return value;
  if (typeof value === "number") return Math.sign(value) * count(Math.abs(value));
  return typeof value === "string" ? text(value) : record(value, count);
}

function choice(value: unknown): Choice {
  const [offer, ...answers] = list(value);
  return { offer: text(offer), answers: answers.map(answer) };
}

function plan(value: unknown): Plan {
  const [phase, steps, picks, passes, follows] = list(value);
  return {
    phase: text(phase),
    steps: list(steps).map((step) => list(step).map(choice)),
    picks: list(picks).map((pick) => text(pick)),
    passes: passes === 1,
    follows: follows === 0 ? undefined : text(follows),
  };
}

function account(value: unknown): Account {
  const [battle, answers] = list(value);
  return { battle: text(battle), answers: record(answers, answer) };
}

const parsed = (bytes: Uint8Array): unknown[] => list(JSON.parse(new TextDecoder().decode(bytes)));

export const packHeading = ({ campaign, turn, player, moment }: Heading): Bytes =>
  utf8(JSON.stringify([campaign, turn, player, moment]));

export function unpackHeading(bytes: Uint8Array): Heading {
  const [campaign, turn, player, moment] = parsed(bytes);
  return { campaign: text(campaign, 255), turn: count(turn), player: text(player), moment: count(moment) };
}

export function listsOf({ plans, accounts, leavesToChance }: Contents): unknown[] {
  const ofStep = (step: readonly Choice[]): unknown => step.map(({ offer, answers }) => [offer, ...answers]);
  return [
    plans.map(({ phase, steps, picks, passes, follows }) => [phase, steps.map(ofStep), picks, +passes, follows ?? 0]),
    accounts.map(({ battle, answers }) => [battle, answers]),
    +leavesToChance,
  ];
}

export function contentsOf(lists: unknown): Contents {
  const [plans, accounts, leavesToChance] = list(lists);
  return { plans: list(plans).map(plan), accounts: list(accounts).map(account), leavesToChance: leavesToChance === 1 };
}

export const packContents = (contents: Contents): Bytes =>
  concatenated(deflateSync(utf8(JSON.stringify(listsOf(contents))), { level: 9 }));

/** Padding after the last block is never read, and nothing is inflated past the limit. */
export const unpackContents = (bytes: Uint8Array): Contents =>
  contentsOf(parsed(inflateSync(bytes, { out: new Uint8Array(SLIP_LIMITS.contents) })));
