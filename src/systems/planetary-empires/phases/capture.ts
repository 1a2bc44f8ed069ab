import {
  type Details,
  diceName,
  EVERYONE,
  type Hex,
  isExcused,
  NEWS,
  type PlayerId,
  rollFor,
  type Slot,
  totalOf,
} from "../../../kit.ts";
import type { Turn } from "../game.ts";
import { arrow, featureName, holdingsOf, originOf, placeName, sizeOf } from "../land.ts";
import { says } from "../messages/conquest.ts";
import { chanceToScore, type Prospect, prospectOf } from "../prospects.ts";

/** A missing capture die leaves only the captures in doubt. */
const CONQUEST = "conquest";

/** The odds below which a capture is news in itself. */
const LONG_SHOT = 1 / 3;

type Rolled = NonNullable<ReturnType<typeof rollFor>>;

const NO_SHIELD: Rolled = { amount: 0, dice: [] };

function headlineOf(turn: Turn, player: PlayerId, hex: Hex, taken: boolean, odds: number): Details["headline"] {
  const values = { player, site: placeName(turn, hex.at) };
  const prize = hex.buildings.toSorted().map(featureName);
  if (!taken) return { weight: NEWS.small, text: says.repulsedHeadline(values) };
  if (sizeOf(turn, player) === 0) return { weight: NEWS.great, text: says.returnHeadline(values) };
  if (odds < LONG_SHOT) return { weight: NEWS.great, text: says.longShotHeadline(values) };
  if (prize.length > 0) return { weight: NEWS.great, text: says.prizeHeadline({ ...values, prize }) };
  return { weight: NEWS.notable, text: says.takenHeadline(values) };
}

/** Unknown while its die is missing. A waived shield stops nothing. */
function rollShield(turn: Turn, { at, owner }: Hex, { shield }: Prospect, slot: Slot): Rolled | undefined {
  if (!shield || owner === undefined) return NO_SHIELD;
  const rolled = rollFor(turn, slot, shield.value, {
    what: says.theShield({ hex: at }),
    player: owner,
    affects: CONQUEST,
  });
  return rolled ?? (isExcused(turn, slot, [owner]) ? NO_SHIELD : undefined);
}

function conclude(turn: Turn, player: PlayerId, hex: Hex, prospect: Prospect, rolled: Rolled, shield: Rolled): void {
  const { at, owner: loser } = hex;
  const { needed, reach } = prospect;
  const penalties = [...prospect.penalties];
  if (prospect.shield && shield.amount > 0) penalties.push({ text: prospect.shield.text, amount: -shield.amount });
  const modifier = totalOf(penalties);
  const score = rolled.amount + modifier;
  const taken = score >= needed;
  const odds = chanceToScore(turn, needed - modifier);
  const headline = headlineOf(turn, player, hex, taken, odds);
  const from = originOf(turn, holdingsOf(turn, player), at);
  const changes = turn.measure([player, loser], () => {
    if (taken) hex.owner = player;
  });
  if (taken) turn.state.round.losers.set(at, loser);
  turn.state.round.captures.push({ player, hex: at, needed, modifier, taken });
  const values = { player, hex: at, score, needed, reach };
  const success = loser === undefined ? says.settled(values) : says.captured({ ...values, loser });
  turn.tell(EVERYONE, taken ? success : says.repulsed(values), {
    dice: [...rolled.dice, ...shield.dice],
    working: [{ text: says.rolled({ dice: diceName(turn.tables.capture.dice) }), amount: rolled.amount }, ...penalties],
    draws: { ...arrow(player, from, at, !taken), markers: [{ at, icon: taken ? "captured" : "repulsed", player }] },
    odds,
    changes,
    headline,
  });
  if (loser !== undefined && sizeOf(turn, loser) === 0) {
    const text = says.dispossessedHeadline({ player: loser });
    turn.tell(EVERYONE, says.dispossessed({ player: loser }), { headline: { weight: NEWS.historic, text } });
  }
}

/** Rule 9: one try. Says whether it is settled, which it is not while a die is missing. */
export function tryCapture(turn: Turn, player: PlayerId, hex: Hex, isMoral: boolean, slot: Slot): boolean {
  const prospect = prospectOf(turn, player, holdingsOf(turn, player), hex, isMoral);
  const ask = { what: says.theCapture({ hex: hex.at }), player, affects: CONQUEST };
  const rolled = rollFor(turn, slot.at("roll"), turn.tables.capture.dice, ask);
  if (!rolled && isExcused(turn, slot.at("roll"), [player])) {
    turn.needsNoDice(slot, says.unrolled());
    return true;
  }
  turn.needsNoDice(slot.at("shield"), says.noShieldDie());
  const shield = rollShield(turn, hex, prospect, slot.at("shield"));
  if (rolled && shield) conclude(turn, player, hex, prospect, rolled, shield);
  return rolled !== undefined && shield !== undefined;
}
