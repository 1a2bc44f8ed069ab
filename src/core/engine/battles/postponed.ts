import { refuse } from "../../input/fields/field.ts";
import type { Phrase, Value } from "../../language/phrase.ts";
import type { Context, Game } from "../context.ts";
import { EVERYONE } from "../events.ts";
import { says } from "../messages/postponed.ts";
import type { PlayerId } from "../world.ts";
import {
  type Battle,
  type BattleKeys,
  everyoneIn,
  opponentsOf,
  type Postponed,
  type Sides,
  verdictOf,
} from "./battles.ts";

const isSame = (a: Postponed, b: Postponed | undefined): boolean => a.turn === b?.turn && a.number === b.number;

/** The cast is safe, since their stakes were stored by the system that asks for them. */
export const postponedIn = <G extends Game>({ world }: Context<G>): readonly Postponed<G["stakes"]>[] =>
  world.postponed as readonly Postponed<G["stakes"]>[];

export const pendingIn = <G extends Game>(turn: Context<G>): Postponed<G["stakes"]>[] =>
  postponedIn(turn).filter(({ closed }) => !closed);

const isListed = (turn: Context, one: Postponed): boolean => turn.battles.some(({ resumes }) => isSame(one, resumes));

/** The battles of earlier turns that are still to be played, and that this turn does not list. */
export const outstandingIn = (turn: Context): Postponed[] =>
  pendingIn(turn).filter((one) => one.turn < turn.number && !isListed(turn, one));

/** Whether a battle of the file is this turn's own, rather than an earlier turn's played late. */
export const isOnTime = (keys: Pick<BattleKeys, "from-turn">): boolean => keys["from-turn"] === undefined;

const areSame = (a: readonly PlayerId[], b: readonly PlayerId[]): boolean =>
  a.length === b.length && a.every((id) => b.includes(id));

/** Whichever side attacked: weeks later, nobody remembers. */
const haveSameFoes = (a: Sides, b: Sides): boolean =>
  areSame(everyoneIn(a), everyoneIn(b)) && everyoneIn(a).every((id) => areSame(opponentsOf(a, id), opponentsOf(b, id)));

export function nameOfPostponed({ turn, battle }: Postponed): Phrase {
  const [player = ""] = everyoneIn(battle);
  const foes = opponentsOf(battle, player);
  const values = { turn, foes, side: everyoneIn(battle).filter((id) => !foes.includes(id)) };
  return battle.at === undefined ? says.name(values) : says.nameAt({ ...values, hex: battle.at });
}

function whyNone(turn: Context, from: number, alike: readonly Postponed[]): Value {
  const last = alike.at(-1);
  if (from >= turn.number) return says.notEarlier();
  if (last) return says[last.closed?.how ?? "settled"]({ turn: last.closed?.turn ?? turn.number });
  const battles = outstandingIn(turn).map(nameOfPostponed);
  return battles.length > 0 ? says.notThatOne({ turn: from, battles }) : says.nonePostponed({ turn: from });
}

interface Search<Stakes> {
  prefers?(stakes: Stakes): boolean;
  /** Those that this turn has named, and not recorded yet. */
  readonly taken?: readonly (Postponed | undefined)[];
}

/**
 * The postponed battle that `from-turn` names, if it is written. Of several between the same players, it is the first
 * that the system prefers, and then the first with the same attackers.
 */
export function resumedBy<G extends Game>(
  turn: Context<G>,
  keys: Omit<BattleKeys, "winner">,
  sides: Sides,
  { prefers = () => true, taken = [] }: Search<G["stakes"]> = {},
): Postponed<G["stakes"]> | undefined {
  const from = keys["from-turn"];
  if (from === undefined) return undefined;
  const alike = postponedIn(turn).filter(
    ({ turn: own, again, battle }) =>
      from < turn.number &&
      [own, ...again].includes(from) &&
      haveSameFoes(battle, sides) &&
      (keys.at ?? battle.at) === (battle.at ?? keys.at),
  );
  const fit = (one: Postponed<G["stakes"]>): number =>
    4 * Number(one.turn === from) +
    2 * Number(prefers(one.stakes)) +
    Number(areSame(one.battle.attackers, sides.attackers));
  const [best] = alike
    .filter((one) => !one.closed && !isListed(turn, one) && !taken.includes(one))
    .sort((a, b) => fit(b) - fit(a));
  return best ?? refuse(keys.slot.at("from-turn"), whyNone(turn, from, alike));
}

/** The battle as its own turn set it, with what has now been written of it. */
function resumed(battle: Battle, resumes: Postponed): Battle {
  const { attackers, defenders, at, title, armies = new Map(), terms = [] } = resumes.battle;
  const isSwapped = !battle.between && areSame(attackers, battle.defenders);
  return {
    ...battle,
    resumes,
    attackers: isSwapped ? attackers : battle.attackers,
    defenders: isSwapped ? defenders : battle.defenders,
    score: isSwapped && battle.score ? battle.score.toReversed() : battle.score,
    at: battle.at ?? at,
    title: title ?? battle.title,
    armies: battle.armies ?? armies,
    terms: battle.terms ?? terms,
  };
}

function amend(turn: Context, one: Postponed, change: Partial<Postponed>): void {
  turn.world.postponed = postponedIn(turn).map((other) => (isSame(other, one) ? { ...other, ...change } : other));
}

/** Keeps track of a battle that is being postponed or settled, and gives it as it is to be recorded. */
export function tracked(turn: Context, given: Battle): Battle {
  const resumes = given.resumes ?? (given.keys && resumedBy(turn, given.keys, given));
  const whole = resumes ? resumed(given, resumes) : given;
  const { keys, stakes, resumes: _, ...rest } = whole;
  if (whole.outcome === "postponed") {
    if (keys && turn.world.ending) refuse(keys.slot.at("result"), says.noLaterTurn());
    const battle = { ...rest, at: rest.at ?? keys?.at, title: keys?.title ?? rest.title };
    const fresh = { turn: turn.number, number: turn.nextBattle, again: [], battle, stakes };
    if (!resumes) turn.world.postponed = [...turn.world.postponed, fresh];
    else amend(turn, resumes, { battle, stakes: stakes ?? resumes.stakes, again: [...resumes.again, turn.number] });
  } else if (resumes && whole.outcome !== "awaited") {
    amend(turn, resumes, { closed: { turn: turn.number, how: "settled" } });
  }
  return whole;
}

/** When the campaign ends, or one of its players leaves, a postponed battle can no longer be played. */
export function callOff(turn: Context, leaver?: PlayerId): void {
  for (const one of pendingIn(turn)) {
    if (leaver !== undefined && !everyoneIn(one.battle).includes(leaver)) continue;
    amend(turn, one, { closed: { turn: turn.number, how: "calledOff" } });
    turn.tell(EVERYONE, says.neverToBePlayed({ battle: nameOfPostponed(one) }));
  }
}

/** The result in a sentence, which for a late battle says which turn it is from. */
export function datedVerdictOf(battle: Battle): Phrase {
  const verdict = verdictOf(battle);
  return battle.resumes ? says.late({ verdict, turn: battle.resumes.turn }) : verdict;
}
