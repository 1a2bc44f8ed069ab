import {
  type Army,
  awaitResult,
  EVERYONE,
  everyoneIn,
  isOnTime,
  NEWS,
  type Phrase,
  type PlayerId,
  refuse,
} from "../../../kit.ts";
import { type Challenge, type Engagement, fortunesOf, type Turn, type War } from "../game.ts";
import type { BattleOrder } from "../keys.ts";
import { inPlay } from "../land.ts";
import { bonuses, says } from "../messages/battles.ts";
import { choices } from "../messages/choices.ts";
import { RESULTS } from "../messages/terms.ts";
import { raceOf } from "../races.ts";
import { pay } from "../treasury.ts";
import { answer, implyChallenges } from "./challenges.ts";
import { recordDeeds } from "./characters.ts";
import { awardEmpirePoints, type Fought } from "./empire-points.ts";
import { type Late, lateBattleOf, recall, stakesOf } from "./late-battles.ts";
import { agreeTerms, muster } from "./muster.ts";
import { awaitPreparations } from "./preparations.ts";
import { verdictOn } from "./result.ts";

const pointsOf = (armies: ReadonlyMap<PlayerId, Army>): object =>
  Object.fromEntries(Array.from(armies, ([player, { points }]) => [player, points]));

function fight(
  turn: Turn,
  engagement: Engagement & { readonly order: BattleOrder },
  late: Late | undefined,
): Omit<Fought, "number"> {
  const { order, kind, attackers, defenders } = engagement;
  const playing = inPlay(turn);
  const landless = everyoneIn(engagement).find((player) => !playing.includes(player));
  if (landless !== undefined && !late) refuse(order.slot, says.landless({ player: landless }));
  if (kind === "extra" && order.earned) refuse(order.slot.at("earned"), says.noPointsInExtra());
  const { points, terms } = late ? { points: late.stakes.points, terms: [] } : agreeTerms(turn, order);
  awaitPreparations(turn, engagement, order.slot);
  const armies = late ? recall(turn, engagement, late) : muster(turn, engagement, points);
  const verdict = verdictOn(turn, order, engagement, points);
  const { victory, winners, losers, outcome } = verdict;
  const isNews = victory === "massacre" && kind !== "extra" && !order.forfeit;
  turn.recordBattle(
    {
      ...verdict,
      keys: order,
      attackers,
      defenders,
      armies,
      result: victory && RESULTS[victory],
      terms: late?.battle.terms ?? (kind === "summer" ? terms : [bonuses[kind], ...terms]),
      resumes: late,
      stakes: outcome === "postponed" ? stakesOf(turn, engagement, points, late) : undefined,
      state: { result: victory ?? outcome, armies: pointsOf(armies) },
    },
    { headline: isNews ? { weight: NEWS.great, text: says.massacreHeadline({ winners, losers }) } : undefined },
  );
  recordDeeds(turn, order, engagement, verdict, late);
  return { ...verdict, attackers, defenders, order, kind, late };
}

export function engagementOf(order: BattleOrder, war: War): Engagement & { readonly order: BattleOrder } {
  const kind = order.extra && war === "summer" ? "extra" : war;
  return { order, kind, attackers: order.attacker, defenders: order.defender };
}

/** The battles that challenges foretell, and that are not written yet. */
export const fixturesOf = (turn: Turn): Engagement[] =>
  turn.state.year.challenges
    .filter(({ challenger, target, isFought }) => !isFought && !turn.isAbsent(challenger) && !turn.isAbsent(target))
    .map(({ challenger, target }) => ({
      attackers: [challenger],
      defenders: [target],
      order: undefined,
      kind: "summer",
    }));

/** Fights a list of battles in file order. `objectionTo` says why one may not be fought, if it may not. */
function fightAll(
  turn: Turn,
  orders: readonly BattleOrder[],
  war: War,
  objectionTo: (engagement: Engagement, order: BattleOrder) => Phrase | undefined,
): Fought[] {
  const fought: Fought[] = [];
  for (const order of orders) {
    const engagement = engagementOf(order, war);
    const number = turn.nextBattle;
    const play = (): void => {
      const late = lateBattleOf(turn, engagement);
      if (!late && engagement.kind !== "extra") turn.forbid(order.slot, objectionTo(engagement, order));
      fought.push({ ...fight(turn, { ...engagement, kind: late?.stakes.kind ?? engagement.kind }, late), number });
    };
    turn.carryOut(everyoneIn(engagement), order, play, { battle: number });
  }
  return fought;
}

/** Rule 14: the odd coins go one each to the first named. */
function shareLoot(turn: Turn, { attackers, defenders, winners, number }: Fought): void {
  const loot = turn.tables["extra-battle-gold"];
  everyoneIn({ attackers, defenders })
    .filter((player) => winners.includes(player))
    .forEach((player, index) => {
      const gold = Math.floor(loot / winners.length) + (index < loot % winners.length ? 1 : 0);
      fortunesOf(turn, player).loot += gold;
      turn.tell(EVERYONE, says.looted({ player, gold }), { battle: number, changes: pay(turn, player, gold) });
    });
}

function announceFixture(turn: Turn, engagement: Engagement): void {
  const sides = { attackers: engagement.attackers, defenders: engagement.defenders };
  const { points, terms } = agreeTerms(turn, undefined);
  const slot = turn.orders.slot.at("battles");
  awaitPreparations(turn, engagement, slot.at(turn.nextBattle - 1));
  const outcome = awaitResult(turn, slot, sides);
  const armies = muster(turn, engagement, points);
  turn.recordBattle({ ...sides, ...outcome, armies, terms });
  for (const player of everyoneIn(sides)) fortunesOf(turn, player).summer.isPending = true;
}

/** Warns of each challenge without its battle, and of each player with neither. */
function warnOfUnfought(turn: Turn, unfought: readonly Challenge[]): void {
  const { slot, battles = [] } = turn.orders;
  const busy = battles.flatMap(({ attacker, defender, extra }) => (extra ? [] : [...attacker, ...defender]));
  for (const { challenger, target } of unfought) {
    const pair = [challenger, target];
    turn.warn(slot.at("challenges").at(challenger), says.unfought({ player: challenger, target }), pair);
    busy.push(...pair);
  }
  for (const player of inPlay(turn)) {
    if (!busy.includes(player)) turn.warn(slot.at("battles"), says.idle({ player }), [player]);
  }
}

/** A winter battle pays only the attacker, whenever it is played. */
const earnersOf = (fought: Fought): readonly PlayerId[] =>
  fought.kind === "winter" ? (fought.late?.battle ?? fought).attackers : everyoneIn(fought);

/** Rules 9 to 14. */
export function fightSummer(turn: Turn): void {
  const implied = implyChallenges(turn);
  const fought = fightAll(turn, turn.orders.battles ?? [], "summer", (sides, order) =>
    answer(turn, sides)
      ? implied.get(order)
      : says.unchallenged({ attackers: sides.attackers, defenders: sides.defenders }),
  );
  const unfought = turn.state.year.challenges.filter(({ isFought }) => !isFought);
  if (turn.isOpen) for (const fixture of fixturesOf(turn)) announceFixture(turn, fixture);
  else warnOfUnfought(turn, unfought);
  for (const battle of fought.filter(({ kind }) => kind === "extra")) shareLoot(turn, battle);
  const counted = fought.filter(({ kind }) => kind !== "extra");
  for (const player of inPlay(turn)) {
    const theirs = counted.filter((battle) => earnersOf(battle).includes(player));
    awardEmpirePoints(turn, player, "summer", theirs);
  }
}

function awaitWinterAttacks(turn: Turn): void {
  const { given = [], passed = [] } = turn.orders["winter-battles"] ?? {};
  const playing = inPlay(turn);
  const slot = turn.orders.slot.at("winter-battles");
  for (const id of playing.length > 1 ? playing : []) {
    if (
      !raceOf(turn, id)["winter-war"] ||
      passed.includes(id) ||
      given.some((order) => isOnTime(order) && order.attacker.includes(id))
    )
      continue;
    turn.await(id, {
      slot,
      what: choices.winterAttack(),
      how: choices.howInList({ key: turn.orders.slot.at("winter-battles").name, id }),
    });
  }
}

/** The undead may each attack once more, one against one. */
export function fightWinter(turn: Turn): void {
  const marched = new Set<PlayerId>();
  const objectionTo = (sides: Engagement, { attacker: [player], extra, slot }: BattleOrder): Phrase | undefined => {
    if (extra) refuse(slot.at("extra"), says.noExtraInWinter());
    const hasMarched = marched.has(player);
    marched.add(player);
    if (!raceOf(turn, player)["winter-war"]) return says.noWinterWar({ player });
    if (everyoneIn(sides).length > 2) return says.oneAgainstOne();
    return hasMarched ? says.oneWinterBattle({ player }) : undefined;
  };
  awaitWinterAttacks(turn);
  const fought = fightAll(turn, turn.orders["winter-battles"]?.given ?? [], "winter", objectionTo);
  for (const player of new Set([...marched, ...fought.flatMap((battle) => (battle.late ? earnersOf(battle) : []))])) {
    const theirs = fought.filter((battle) => earnersOf(battle).includes(player));
    awardEmpirePoints(turn, player, "winter", theirs);
  }
}
