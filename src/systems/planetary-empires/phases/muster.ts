import { type Addend, type Army, known, type PlayerId, totalOf, type Value } from "../../../kit.ts";
import type { Bonuses, Strength, Strengths, Turn } from "../game.ts";
import type { BattleOrder } from "../keys.ts";
import { countIn, holdingsOf, sizeOf } from "../land.ts";
import { says } from "../messages/muster.ts";
import type { Asset } from "../messages/terms.ts";
import { ASSET_KINDS } from "../tables.ts";
import { type Comparison, compare } from "./levels.ts";
import { reinforce } from "./reinforcements.ts";
import { giveSkills, rollSkills } from "./skills.ts";

type Comparisons = Readonly<Record<Asset, Comparison>>;

export interface Muster {
  readonly strengths: Strengths;
  readonly armies: Map<PlayerId, Army>;
  readonly bonuses: Record<PlayerId, Bonuses>;
  /** The comparisons that neither side won. */
  readonly terms: readonly Value[];
}

function strengthOf(turn: Turn, player: PlayerId): Strength {
  const holdings = holdingsOf(turn, player);
  const assets = Object.fromEntries(ASSET_KINDS.map((kind) => [kind, countIn(holdings, kind)])) as Strength["assets"];
  return { hexes: sizeOf(turn, player), assets, worth: {} };
}

/** Until it is known who holds each special hex, any of a battle's dice may yet count. */
function spareDice(turn: Turn, { slot, attacker, defender }: BattleOrder): void {
  turn.acceptDice(slot.at("bunker"));
  for (const player of [attacker, defender])
    for (const kind of ASSET_KINDS) turn.acceptDice(slot.at("warp").at(player).at(kind));
}

/** Rule 6. */
function underdogOf(turn: Turn, { attacker, defender }: BattleOrder, player: PlayerId, strengths: Strengths): Addend {
  const [hexes, theirs] = [
    known(strengths, player).hexes,
    known(strengths, player === attacker ? defender : attacker).hexes,
  ];
  const [fewer, each] = [Math.max(theirs - hexes, 0), turn.tables["underdog-points"]];
  return { text: says.underdog({ hexes, theirs, fewer, each }), amount: fewer * each };
}

/** Rule 7: what one kind of installation gives a player, and why. */
function bonusOf(turn: Turn, comparisons: Comparisons, kind: Asset, player: PlayerId): Addend {
  const { leader, level, text = "" } = comparisons[kind];
  return { text, amount: leader === player ? level * turn.tables.levels[kind] : 0 };
}

function equip(
  turn: Turn,
  order: BattleOrder,
  player: PlayerId,
  comparisons: Comparisons,
  underdog: Addend,
  strength: Strength,
): [Army, Bonuses] {
  const manufactorum = bonusOf(turn, comparisons, "manufactorum", player);
  const power = bonusOf(turn, comparisons, "power-station", player);
  const command = bonusOf(turn, comparisons, "command-bunker", player);
  const dice = Math.min(command.amount, turn.tables.bunker["most-dice"]);
  const skills = dice > 0 ? (strength.skills ?? rollSkills(turn, order, player, dice)) : 0;
  if (dice > 0 && skills !== undefined) strength.skills = skills;
  const { leader = order.attacker, isUnsettled } = comparisons["command-bunker"];
  const trained = leader === player ? giveSkills(turn, order, isUnsettled ? undefined : skills) : [];
  const budget = {
    underdog: underdog.amount,
    manufactorum: comparisons.manufactorum.isUnsettled ? undefined : manufactorum.amount,
  };
  const bought = order.result === "unplayed" ? undefined : reinforce(turn, order, player, budget);
  const unspent = bought ? Math.min(bought.spent - totalOf([underdog, manufactorum]), 0) : 0;
  const extras = [underdog, manufactorum, { text: says.unspent(), amount: unspent }].filter(
    ({ amount }) => amount !== 0,
  );
  const agreed = order.points === undefined ? [] : [{ text: says.agreed(), amount: order.points }];
  const effects = [
    ...(bought?.text ? [bought.text] : []),
    ...(power.amount > 0 ? [says.powered({ lead: power.text, bonus: power.amount })] : []),
    ...(dice > 0 ? [says.commanded({ lead: command.text, dice, least: turn.tables.bunker["skill-on"] })] : []),
    ...trained,
  ];
  return [
    {
      points: order.points && order.points + totalOf(extras),
      working: extras.length > 0 ? [...agreed, ...extras] : [],
      effects,
    },
    {
      underdog: underdog.amount,
      manufactorum: manufactorum.amount,
      power: power.amount,
      bunker: dice,
      skills: skills ?? 0,
    },
  ];
}

/** Rules 6 and 7. A battle that was not fought has no bonuses, and none of their dice. */
export function muster(turn: Turn, order: BattleOrder, kept: Strengths | undefined): Muster {
  const { attacker, defender, slot } = order;
  const strengths =
    structuredClone(kept) ?? new Map([attacker, defender].map((player) => [player, strengthOf(turn, player)]));
  const isFought = !order.forfeit && order.result !== "unplayed";
  turn.needsNoDice(slot.at("warp"), isFought ? says.noWarp() : says.unfought());
  turn.needsNoDice(slot.at("bunker"), isFought ? says.noBunkerLead() : says.unfought());
  if (kept && isFought) for (const key of ["warp", "bunker"]) turn.needsNoDice(slot.at(key), says.notOnTheDay());
  if (turn.state.round.undecided.length > 0) spareDice(turn, order);
  const comparisons = Object.fromEntries(
    ASSET_KINDS.map((kind) => [kind, isFought ? compare(turn, order, kind, strengths) : { level: 0 }]),
  ) as Comparisons;
  const equipped = [attacker, defender].map((player) => {
    const underdog = isFought ? underdogOf(turn, order, player, strengths) : { text: "", amount: 0 };
    return [player, ...equip(turn, order, player, comparisons, underdog, known(strengths, player))] as const;
  });
  return {
    strengths,
    armies: new Map(equipped.map(([player, army]) => [player, army])),
    bonuses: Object.fromEntries(equipped.map(([player, , bonuses]) => [player, bonuses])),
    terms: Object.values(comparisons).flatMap(({ leader, text }) => (leader === undefined && text ? [text] : [])),
  };
}
