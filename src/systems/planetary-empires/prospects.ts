import {
  type Addend,
  chanceOf,
  diceName,
  type Formula,
  type Hex,
  type PlayerId,
  sum,
  totalOf,
  type Value,
  worthOf,
} from "../../kit.ts";
import { factionOf } from "./factions.ts";
import type { Turn } from "./game.ts";
import { countIn, featureName, featuresOf, has, holderOf } from "./land.ts";
import { says } from "./messages/conquest.ts";
import { INSTALLATIONS } from "./messages/terms.ts";

/** What stands between a winner and a hex, before any die is rolled. */
export interface Prospect {
  readonly needed: number;
  /** Why that much is needed. */
  readonly reach: Value;
  readonly penalties: readonly Addend[];
  readonly shield: { readonly text: Value; readonly value: Formula } | undefined;
}

/** Only one shield applies, the hex's own first. */
export function shieldOver(turn: Turn, hex: Hex): Prospect["shield"] {
  const { owner } = hex;
  if (owner === undefined) return undefined;
  const faction = factionOf(turn, owner);
  if (has(hex, "shield-generator")) return { text: says.shield(), value: faction.shield };
  const generator = turn.map
    .neighbours(hex.at)
    .find((at) => has(turn.hex(at), "shield-generator") && holderOf(turn, turn.hex(at)) === owner);
  if (generator === undefined) return undefined;
  return { text: says["shield-nearby"]({ hex: generator }), value: faction["shield-nearby"] };
}

/** Each line of the table counts once, however many of its features the hex has. */
function obstaclesOn(turn: Turn, hex: Hex): Addend[] {
  const present = featuresOf(turn, hex);
  const isCamp = hex.buildings.includes("base-camp");
  return Array.from(turn.tables.obstacles.values(), ({ penalty, features }) => {
    const found = features.filter((feature) => present.includes(feature) || (isCamp && feature in INSTALLATIONS));
    return { text: found.map(featureName), amount: found.length > 0 ? -penalty : 0 };
  });
}

const reachFromAfar = (holdings: readonly Hex[]): "spaceport" | "distant" =>
  countIn(holdings, "spaceport") > 0 ? "spaceport" : "distant";

/** Rule 9, as things stand now. `holdings` are the player's. */
export function prospectOf(
  turn: Turn,
  player: PlayerId,
  holdings: readonly Hex[],
  hex: Hex,
  isMoral = false,
): Prospect {
  const { near, far, moral, "earlier-try": eachTry } = turn.tables.capture;
  const touches = turn.map.neighbours(hex.at).some((at) => holderOf(turn, turn.hex(at)) === player);
  const reach = touches ? "touching" : reachFromAfar(holdings);
  const tries = turn.state.round.captures.filter((capture) => capture.player === player).length;
  const penalties = [
    { text: says.moral(), amount: isMoral ? -moral : 0 },
    ...obstaclesOn(turn, hex),
    { text: says.earlierTries({ tries }), amount: -tries * eachTry },
  ];
  return {
    needed: reach === "distant" ? far : near,
    reach: says[reach](),
    penalties: penalties.filter(({ amount }) => amount !== 0),
    shield: shieldOver(turn, hex),
  };
}

/** The chance that the capture dice score at least so much. */
export function chanceToScore(turn: Turn, score: number): number {
  const { dice } = turn.tables.capture;
  return score <= 0 ? 1 : chanceOf(dice, Math.ceil(score / dice.times) - dice.plus);
}

/** Over every value that a rolled shield may have. */
export function oddsOf(turn: Turn, { needed, penalties, shield }: Prospect): number {
  const score = needed - totalOf(penalties);
  if (!shield) return chanceToScore(turn, score);
  const { value } = shield;
  const totals = Array.from({ length: value.count * (value.sides - 1) + 1 }, (_, index) => value.count + index);
  const chanceOfJust = (total: number): number => chanceOf(value, total) - chanceOf(value, total + 1);
  return sum(totals.map((total) => chanceOfJust(total) * chanceToScore(turn, score + worthOf(value, total))));
}

export function needText(turn: Turn, { needed, penalties, shield }: Prospect): Value {
  const all = [
    ...penalties.map(({ text, amount }) => says.penalty({ text, amount: -amount })),
    ...(shield ? [says.penalty({ text: shield.text, amount: diceName(shield.value) })] : []),
  ];
  const values = { needed, dice: diceName(turn.tables.capture.dice) };
  return all.length > 0 ? says.hinderedNeed({ ...values, penalties: all }) : says.need(values);
}

export const prospectText = (turn: Turn, prospect: Prospect): Value =>
  says.prospect({ need: needText(turn, prospect), percent: Math.round(oddsOf(turn, prospect) * 100) });
