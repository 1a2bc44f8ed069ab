import { Slot } from "../../input/slot.ts";
import { copyOf } from "../copy.ts";
import { registerOf } from "../players/names.ts";
import { nodeOf, type WrittenKeys, writtenAt } from "../situation/written.ts";
import { Turn, type Viewer } from "../turn.ts";
import type { PlayerId } from "../world.ts";
import { playOpen } from "./open-turn.ts";
import { preludeKeysOf } from "./phases.ts";
import { namesFor, readOrders } from "./read-turn.ts";

type Opened = Pick<Turn, "campaign" | "number" | "houseRules" | "opening">;

/** Plays an open turn's phases again, with these keys, on a world of its own. */
export function playAgain({ campaign, number, houseRules, opening }: Opened, keys: WrittenKeys, viewer?: Viewer): Turn {
  if (!opening) throw new Error("Only an open turn can be played again");
  const names = namesFor(campaign, houseRules, registerOf(opening.realms), opening.players);
  const { orders, rulings } = readOrders(campaign.system, Slot.root(nodeOf(keys), campaign.language, names));
  const turn = new Turn({ campaign, number, houseRules, orders, body: undefined, world: copyOf(opening) });
  Object.assign(turn, { opening, viewer });
  playOpen(turn, rulings);
  return turn;
}

/** The keys of a turn that still count once it has opened. */
export function keysInPlay({ orders, system }: Turn): WrittenKeys {
  const keys = [
    "status",
    "absent",
    "rulings",
    ...preludeKeysOf(system),
    ...system.phases.flatMap((phase) => phase.keys),
  ];
  return Object.fromEntries(keys.filter((key) => key in orders).map((key) => [key, writtenAt(orders.slot.at(key))]));
}

/** The turn as one player looks at it: their own orders wait for nobody, and no order of theirs frees another's. */
export function seenBy(turn: Turn, player: PlayerId): Turn {
  const held = turn.waiting.filter((one) => one.player !== player);
  return playAgain(turn, keysInPlay(turn), { player, held });
}
