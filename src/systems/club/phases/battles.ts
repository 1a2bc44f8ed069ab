import {
  awaitResult,
  checkFighters,
  detailsOf,
  everyoneIn,
  type Outcome,
  opponentsOf,
  outcomeAmong,
  type PlayerId,
  refuse,
  resumedBy,
  type Sides,
  undecided,
  unlessPassed,
  type Value,
  wonBy,
  writtenSides,
} from "../../../kit.ts";
import { occupy, type Standoff, standoffsOf } from "../banners.ts";
import { Books } from "../books.ts";
import { apply } from "../effects.ts";
import { type Firing, fire } from "../firing.ts";
import { type Banner, memberOf, type Turn } from "../game.ts";
import type { BattleOrder } from "../keys.ts";
import { challenge, ladderObjection } from "../ladder.ts";
import { says } from "../messages/battles.ts";
import { UNPLAYED } from "../messages/terms.ts";
import { keepMoment } from "../offers/moments.ts";
import { Reckoning } from "../reckoning.ts";
import { type Aftermath, takeAll } from "./actions.ts";
import { armiesOf, fieldOf, type Lines, linesOf, type Meeting, pointsOf } from "./field.ts";
import { fallBack, victorOf } from "./retreats.ts";
import { rollsUnder } from "./rolls.ts";

/** With `attack: touching`, a battle's place must touch one of its attacker's or an ally's. */
export function objectionTo(now: Reckoning, { sides, here: hex }: Meeting): Value | undefined {
  const { attackers, between } = sides;
  const isBound = now.turn.tables.attack === "touching" && hex !== undefined && !between;
  if (isBound && attackers.every((player) => now.friendlyAround(player, hex).length === 0)) {
    return says.outOfTouch({ player: attackers, hex });
  }
  return ladderObjection(now.turn, everyoneIn(sides));
}

/** `result: unplayed` counts fully as what the club says. A battle with no attacker has nobody to award it to. */
function outcomeOf(turn: Turn, order: BattleOrder, sides: Sides): Outcome {
  const outcome = outcomeAmong(turn, order, sides);
  const { unplayed } = turn.tables;
  if (order.result !== "unplayed" || unplayed === "nothing") return outcome;
  if (unplayed === "draw") return undecided("draw");
  const [winner = ""] = unplayed === "attacker-wins" ? sides.attackers : sides.defenders;
  return sides.between ? outcome : wonBy(turn, sides, winner);
}

function firingsOf(
  now: Reckoning,
  order: BattleOrder,
  groups: Record<string, readonly PlayerId[]>,
  after: Aftermath,
): Firing[] {
  const { afterBattle } = now.rules;
  const rolls = rollsUnder(now.turn, order.slot.at("rolls"), afterBattle);
  return afterBattle
    .filter(({ results }) => results.length === 0 || results.includes(after.grade ?? ""))
    .flatMap((rule) => (groups[rule.who] ?? []).flatMap((player) => fire(now, rule, { ...after, player }, rolls)));
}

function countMeeting(turn: Turn, sides: Sides): void {
  for (const player of everyoneIn(sides)) {
    const { meetings } = memberOf(turn, player);
    for (const rival of opponentsOf(sides, player)) meetings.set(rival, (meetings.get(rival) ?? 0) + 1);
  }
}

function termsOf(turn: Turn, order: BattleOrder, { outcome }: Outcome): Value[] {
  const { result, numbers = [] } = order;
  const counts = Array.from(numbers, ([name, byPlayer]) => ({
    name,
    values: turn
      .inCampaignOrder([...byPlayer.keys()])
      .map((player) => says.numberOf({ player, value: byPlayer.get(player) ?? 0 })),
  }));
  return [
    ...(result === "unplayed" && outcome !== "unplayed"
      ? [says.countsAs({ result: UNPLAYED[turn.tables.unplayed] })]
      : []),
    ...turn.tables["battle-numbers"].flatMap((name) => counts.filter((count) => count.name === name).map(says.numbers)),
  ];
}

/** One turn's battles, in file order. */
export class Front {
  readonly #turn: Turn;
  readonly #lines: Lines;
  #owed: readonly Standoff[];

  constructor(turn: Turn) {
    this.#turn = turn;
    this.#lines = linesOf(turn);
    this.#owed = standoffsOf(turn);
  }

  /** Gives what its `then` reads, if it counts as fought. */
  fight(order: BattleOrder, sides: Sides): Aftermath | undefined {
    const turn = this.#turn;
    const everyone = turn.inCampaignOrder(everyoneIn(sides));
    const earlier = resumedBy(turn, order, sides);
    const meeting = { sides, order, here: order.at ?? earlier?.battle.at };
    const standoff = earlier ? undefined : this.#claim(meeting);
    const books = new Books(turn);
    checkKeys(order, sides);
    turn.forbid(order.slot, !standoff && !earlier && objectionTo(books.before, meeting));
    const outcome = outcomeOf(turn, order, sides);
    const field = fieldOf(turn, this.#lines, meeting);
    const armies = armiesOf(books.before, field, meeting, earlier?.battle.armies);
    const { winners, losers } = outcome;
    const counts = outcome.outcome === "won" || outcome.outcome === "draw";
    const drawn = everyone.filter((player) => counts && !winners.includes(player) && !losers.includes(player));
    const grade = turn.tables.results.find((one) => one === order.result);
    const changes = [
      ...books.enter(winners, "wins", 1),
      ...books.enter(drawn, "draws", 1),
      ...books.enter(losers, "losses", 1),
    ];
    const details = detailsOf(order, grade ?? (order.result === "unplayed" ? says.byDefault() : undefined));
    turn.recordBattle(
      {
        ...sides,
        ...outcome,
        ...details,
        ...(earlier && { resumes: earlier }),
        at: meeting.here,
        armies,
        terms: [...details.terms, ...termsOf(turn, order, outcome)],
        state: { armies: Object.fromEntries(pointsOf(armies)) },
      },
      { changes: [...changes, ...books.enter(counts ? everyone : [], "played", 1)] },
    );
    if (!earlier) countMeeting(turn, sides);
    if (outcome.outcome === "awaited") return undefined;
    const after = { here: meeting.here, field: { ...field, winners }, grade };
    if (counts)
      settle(
        books,
        order,
        { everyone, winners, drawn, losers: turn.inCampaignOrder(losers) },
        after,
        standoff && victorOf(standoff, outcome),
      );
    else if (order.then) refuse(order.slot.at("then"), says.nothingFollows());
    fallBack(turn, order, outcome, standoff);
    return counts ? after : undefined;
  }

  /** Rule 6: a battle that two banners owe is a fixture in an open turn, and an error if a finished one lacks it. */
  awaitOwed(): void {
    const turn = this.#turn;
    for (const { at, banners } of this.#owed) {
      const [one, other] = banners.map(({ player }) => [player]) as [PlayerId[], PlayerId[]];
      const meeting = { sides: { attackers: one, defenders: other, between: [one, other] }, here: at };
      const armies = armiesOf(new Reckoning(turn), fieldOf(turn, this.#lines, meeting), meeting);
      const outcome = awaitResult(
        turn,
        turn.orders.slot.at("battles"),
        meeting.sides,
        says.owed({ players: [...one, ...other], hex: at }),
      );
      turn.recordBattle({ ...meeting.sides, ...outcome, at, armies });
    }
  }

  /** The standoff that a battle settles: the first at its place with the two players on different sides. */
  #claim({ sides, here }: Meeting): Standoff | undefined {
    const found = this.#owed.find(({ at, banners: [one, other] }) => {
      return (
        at === here && everyoneIn(sides).includes(one.player) && opponentsOf(sides, one.player).includes(other.player)
      );
    });
    this.#owed = this.#owed.filter((standoff) => standoff !== found);
    return found;
  }
}

function checkKeys({ slot, numbers = new Map(), then, retreat }: BattleOrder, sides: Sides): void {
  for (const [name, byPlayer] of numbers) checkFighters(slot.at("numbers").at(name), byPlayer.keys(), sides);
  checkFighters(slot.at("then"), then?.keys(), sides);
  checkFighters(slot.at("retreat"), retreat?.keys(), sides);
}

type Groups = Record<"everyone" | "winners" | "drawn" | "losers", readonly PlayerId[]>;

/** The rules read the state without the battle's own result, and only then does anything change. */
function settle(books: Books, order: BattleOrder, groups: Groups, after: Aftermath, victor: Banner | undefined): void {
  const { turn } = books.before;
  const firings = firingsOf(books.before, order, groups, after);
  for (const player of groups.winners) memberOf(turn, player).wins++;
  for (const player of groups.drawn) memberOf(turn, player).draws++;
  for (const player of groups.losers) memberOf(turn, player).losses++;
  if (victor) occupy(books.before, victor);
  challenge(turn, groups.winners, groups.losers);
  apply(turn, books, firings);
}

/** Each battle is followed by its `then`, in campaign order. */
export function fightBattles(turn: Turn): void {
  keepMoment(turn, "battles");
  const front = new Front(turn);
  for (const order of turn.orders.battles ?? []) {
    const sides = turn.attempt(() => writtenSides(order));
    if (!sides) {
      turn.doubt(turn.world.players);
      continue;
    }
    const fight = (): void => {
      const after = front.fight(order, sides);
      for (const player of after ? turn.inCampaignOrder([...(order.then?.keys() ?? [])]) : []) {
        takeAll(turn, player, unlessPassed(order.then?.get(player) ?? "pass") ?? [], after);
      }
    };
    turn.carryOut(everyoneIn(sides), order, fight, { battle: turn.nextBattle });
  }
  front.awaitOwed();
}
