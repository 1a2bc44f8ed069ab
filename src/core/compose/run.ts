import type { PlayerId } from "../engine/world.ts";
import type { Value } from "../language/phrase.ts";
import { accountEdits, answersForm, awaitedBattlesOf, type BattleForm, formNamed } from "../session/accounts.ts";
import { type Answers, allows, answersOf, filledIn } from "../session/offers.ts";
import { type Account, GM } from "../slip/slip.ts";
import type { Draft, DraftEntry } from "./draft.ts";
import { says } from "./messages/compose.ts";
import type { NamedOffer, Reached, TurnPosition } from "./position.ts";
import { type Supposition, suppositionsOn } from "./suppositions.ts";

/** How an entry fared: which of its choices held, and where it was taken. */
export interface Held {
  readonly from: TurnPosition;
  readonly rank: number;
  readonly offer: NamedOffer;
}

/** A phase before and after the player's orders. Those that prepare a battle close once its result is told. */
interface Passage {
  readonly start: TurnPosition;
  readonly beforeBattles: TurnPosition;
  readonly end: TurnPosition;
}

/** A draft played through. */
export interface Run {
  readonly phases: readonly Passage[];
  readonly held: ReadonlyMap<DraftEntry, Held>;
  /** Each awaited battle, with why the draft's account of it is refused, if it is. */
  readonly forms: readonly { readonly form: BattleForm; readonly fault: Value | undefined }[];
  readonly accounts: readonly Account[];
  readonly suppositions: readonly Supposition[];
  readonly end: TurnPosition;
}

/** A forecast is noted, and changes nothing. */
export const taking = (from: TurnPosition, offer: NamedOffer, answers: Answers): Reached =>
  offer.isForecast ? { position: from } : from.after([filledIn(offer, answers)], offer.phaseIndex);

function telling(from: TurnPosition, form: BattleForm, account: Account): Reached {
  if (!answersForm(form, account)) return { why: says.badAccount() };
  const reached = from.after(accountEdits(form, account));
  const isUndecided = reached.position && formNamed(awaitedBattlesOf(reached.position.turn, GM), form.id);
  return isUndecided ? { why: says.badAccount() } : reached;
}

/** Phase by phase, whatever the order in which the entries were taken. One that is not legal is skipped. */
export function runOf(base: TurnPosition, player: PlayerId, draft: Draft, supposing: string | undefined): Run {
  const held = new Map<DraftEntry, Held>();
  const forms: Run["forms"][number][] = [];
  const accounts: Account[] = [];
  const untold: BattleForm[] = [];
  let at = base;

  const play = (entry: DraftEntry, index: number): void => {
    for (const [rank, choice] of entry.choices.entries()) {
      const answers = answersOf(choice);
      const offer = at.offers(index).find((one) => one.id === choice.offer && allows(one, answers));
      const position = offer && taking(at, offer, answers).position;
      if (!position) continue;
      held.set(entry, { from: at, rank, offer });
      at = position;
      return;
    }
  };

  const settle = (id: string): void => {
    const form = awaitedBattlesOf(at.turn, player).find((one) => one.id === id);
    if (!form) return;
    const account = draft.accounts.find(({ battle }) => battle === id);
    const reached = account && telling(at, form, account);
    forms.push({ form, fault: reached && "why" in reached ? reached.why : undefined });
    const told = reached?.position;
    if (account && told) accounts.push(account);
    else if (!form.isOptional) untold.push(form);
    const supposed = suppositionsOn(form.isOptional ? [] : [form], player)
      .find((one) => one.id === supposing)
      ?.accountOf(form);
    at = told ?? (supposed && telling(at, form, supposed).position) ?? at;
  };

  const phases = base.turn.system.phases.map(({ keys }, index): Passage => {
    const start = at;
    const entries = draft.entries.filter(({ phase }) => phase === keys[0]);
    for (const entry of entries) play(entry, index);
    const beforeBattles = at;
    for (const { id, slot } of awaitedBattlesOf(at.turn, player)) if (keys.includes(`${slot.path[0]}`)) settle(id);
    for (const entry of at === beforeBattles ? [] : entries) if (!held.has(entry)) play(entry, index);
    return { start, beforeBattles, end: at };
  });
  const isFighter = base.turn.world.players.includes(player);
  return { phases, held, forms, accounts, suppositions: isFighter ? suppositionsOn(untold, player) : [], end: at };
}
