import { type Blank, type Budget, copyOf, type Offer, type PlayerId, type Value } from "../../../kit.ts";
import { armiesInSight, armiesOf } from "../armies.ts";
import { type Army, isVeiled, type Turn } from "../game.ts";
import { headings, says } from "../messages/dispatch.ts";
import { payUpkeep } from "../phases/supply.ts";
import { spendable, treasuryOf } from "../purses.ts";

/** A copy of the turn with what upkeep will leave, and without the armies that the player has yet to hear of. */
export function foreseenBy(turn: Turn, player: PlayerId): Turn {
  const copy = turn.over(copyOf(turn.world));
  if (!copy.state.round.isUpkeepPaid) payUpkeep(copy);
  const inSight = armiesInSight(copy);
  copy.state.armies = copy.state.armies.filter((army) => army.owner === player || inSight.includes(army));
  return copy;
}

export const bankOf = (turn: Turn, player: PlayerId): number => treasuryOf(turn, player).supply.held;

export const offer = (text: Value, edit: Offer["edit"], rest: Partial<Offer> = {}): Offer => ({
  action: text,
  text,
  edit,
  blanks: [],
  ...rest,
});

export const pieceOf = ({ id, name, at }: Army): Offer["piece"] => ({ id, name, at });

export const amount = (path: Blank["path"], label: Value, max: number, min = 1): Blank => ({
  kind: "number",
  path,
  label,
  min,
  max,
});

/** Nothing, where the figures are stand-ins. */
export const budgetsOf =
  (...keys: ("supply" | "crowns" | "reserves")[]) =>
  (now: Turn, player: PlayerId): Budget[] => {
    const turn = foreseenBy(now, player);
    const { supply, crowns } = treasuryOf(turn, player);
    const all: Record<(typeof keys)[number], Budget[]> = {
      supply: [{ label: headings.bank, left: supply.held }],
      crowns: [{ label: headings.crowns, left: crowns.held }],
      reserves: armiesOf(turn, player).map((army) => ({
        label: says.reserve({ army: army.name }),
        left: spendable(army),
        piece: army.id,
      })),
    };
    return isVeiled(turn, player) ? [] : keys.flatMap((key) => all[key]);
  };
