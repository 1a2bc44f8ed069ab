import {
  acknowledge,
  checkBattle,
  checkFighters,
  duelOf,
  EVERYONE,
  isOnTime,
  isPass,
  NEWS,
  outcomeOf,
  type Phrase,
  Slot,
  type Value,
} from "../../../kit.ts";
import { forceOf, type Turn } from "../game.ts";
import type { BattleOrder } from "../keys.ts";
import { arrow, featureName, featuresOf, holdingsOf, originOf, placeName } from "../land.ts";
import { says } from "../messages/battles.ts";
import { PHASES, RESULTS } from "../messages/terms.ts";
import { prospectOf, prospectText } from "../prospects.ts";
import { objectionsTo } from "./attacks.ts";
import { awaitAttacks, awaitMuster, earlyAttacks } from "./choices.ts";
import { type Claim, captureIn, checkCapture, conquer } from "./conquest.ts";
import { asDeclared, type Late, lateBattleOf, stakesOf } from "./late-battles.ts";
import { type Muster, muster } from "./muster.ts";

interface Engagement extends Muster {
  readonly order: BattleOrder;
  /** False for an attack that the rules forbid and the GM has not kept. */
  readonly stands: boolean;
  readonly late: Late | undefined;
}

/** All that is judged before the armies meet. */
function engage(turn: Turn, written: BattleOrder, objection: Phrase | undefined, late: Late | undefined): Engagement {
  const order = asDeclared(written, late);
  const { attacker: player, defender: target, at: hex, warp, slot, winner, result } = order;
  const sides = duelOf(order);
  checkBattle(order, sides);
  checkFighters(
    slot.at("reinforcements"),
    isPass(slot.at("reinforcements")) ? [] : order.reinforcements?.keys(),
    sides,
  );
  checkFighters(slot.at("warp"), warp instanceof Slot ? [] : warp?.keys(), sides);
  turn.forbid(slot, objection);
  const stands = !objection || order.allow !== undefined;
  if (stands) checkCapture(turn, order);
  // The try of an attacker who wins draws the arrow itself.
  const isTried = winner === player && captureIn(order) !== undefined;
  const hasFailed = winner === undefined ? result !== undefined && result !== "postponed" : winner !== player;
  const draws = isTried ? {} : arrow(player, originOf(turn, holdingsOf(turn, player), hex), hex, hasFailed);
  turn.tell(EVERYONE, says.attacked({ player, target, hex }), { draws });
  return { order, stands, late, ...muster(turn, order, late?.stakes.strengths) };
}

function prospectIn(turn: Turn, { attacker, at }: BattleOrder): Value {
  const prospect = prospectOf(turn, attacker, holdingsOf(turn, attacker), turn.hex(at));
  return says.stakes({ prospect: prospectText(turn, prospect) });
}

/** Records a battle, and gives the claims that follow from it. */
function fight(turn: Turn, { order, stands, late, strengths, armies, bonuses, terms }: Engagement): Claim[] {
  const { attacker, defender, at, winner, result } = order;
  const outcome = outcomeOf(turn, order, duelOf(order));
  const isFixture = outcome.outcome === "awaited";
  const site = placeName(turn, at);
  const ground = says.ground({ features: featuresOf(turn, turn.hex(at)).map(featureName) });
  const changes = turn.measure([winner], () => {
    if (winner !== undefined) forceOf(turn, winner).victories += 1;
  });
  const held = { weight: NEWS.notable, text: says.heldHeadline({ player: defender, loser: attacker, site }) };
  turn.recordBattle(
    {
      ...duelOf(order),
      ...outcome,
      keys: order,
      title: says.battleFor({ site }),
      result: result === "moral" ? RESULTS.moral : undefined,
      armies,
      terms: [ground, ...terms, ...(isFixture ? [prospectIn(turn, order)] : [])],
      state: { bonuses },
      resumes: late,
      stakes: outcome.outcome === "postponed" ? stakesOf(order, strengths) : undefined,
    },
    { changes, headline: winner === defender && !order.forfeit ? held : undefined },
  );
  const claimants = isFixture ? [attacker, defender] : outcome.winners;
  return stands ? claimants.map((player) => ({ player, battle: order, number: turn.nextBattle - 1 })) : [];
}

/** Rule 5: everyone must have a battle. */
function noteIdlers(turn: Turn, battles: readonly BattleOrder[]): void {
  const slot = turn.orders.slot.at("battles");
  const busy = battles.flatMap(({ attacker, defender }) => [attacker, defender]);
  for (const player of turn.world.order.filter((one) => !busy.includes(one) && !turn.isAbsent(one))) {
    turn.warn(slot, says.idle({ player }), [player]);
  }
}

/** Rules 5 to 9. Every attack is judged before any result is awaited, so that a fixture hides no fault. */
export function wageWar(turn: Turn): void {
  const early = earlyAttacks(turn);
  const battles = (turn.orders.battles ?? []).filter((battle) => !early.includes(battle));
  const objections = objectionsTo(turn, battles.filter(isOnTime));
  const engagements: Engagement[] = [];
  for (const order of battles) {
    const declare = (): void => {
      const late = lateBattleOf(
        turn,
        order,
        engagements.map((earlier) => earlier.late),
      );
      engagements.push(engage(turn, order, objections.get(order), late));
    };
    turn.carryOut([order.attacker, order.defender], order, declare, { battle: engagements.length + 1 });
  }
  acknowledge(turn, turn.inCampaignOrder(early.map(({ attacker }) => attacker)));
  awaitAttacks(turn, early);
  if (!turn.isOpen) noteIdlers(turn, battles);
  turn.openChapter(PHASES.battles);
  const claims: Claim[] = [];
  for (const engagement of engagements) {
    const { attacker, defender } = engagement.order;
    turn.carryOut([attacker, defender], undefined, () => claims.push(...fight(turn, engagement)));
  }
  turn.openChapter(PHASES.conquest);
  conquer(turn, claims);
  // Last, since no die of another battle need wait for them.
  for (const { order, bonuses } of engagements) awaitMuster(turn, order, bonuses);
}
