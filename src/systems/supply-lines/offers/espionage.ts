import type { Need, Offer, PlayerId } from "../../../kit.ts";
import { armiesOf } from "../armies.ts";
import type { Army, Sighting, Turn } from "../game.ts";
import { says } from "../messages/offers.ts";
import { hasSentAll } from "../phases/choices.ts";
import { rangeObjection } from "../phases/espionage.ts";
import { amount, bankOf, offer, pieceOf } from "./parts.ts";

/** The odds are those of the die alone: the other side's bank is not the spy's to know. */
function spies(turn: Turn, player: PlayerId, most: number): Offer[] {
  const { espionage } = turn.tables;
  const odds = espionage.filter((finding) => finding !== "nothing").length / espionage.length;
  const bid = { action: says.spying(), blanks: [amount(["bid"], says.bid(), most)], cost: says.fromBank(), odds };
  // Spies go out before anyone marches, though a late player sends theirs afterwards.
  const posts = turn.state.round.rollCall ?? turn.state.armies;
  const postOf = (army: Army): Sighting => posts.find(({ id }) => id === army.id) ?? army;
  return armiesOf(turn, player).flatMap((army) =>
    posts
      .filter((target) => target.owner !== player && !rangeObjection(turn, postOf(army), target))
      .map(({ id, name, at }) => {
        const edit = { op: "append", path: ["espionage"], value: { army: army.id, target: id, bid: 1 } } as const;
        return offer(says.spy({ army: name }), edit, { ...bid, piece: pieceOf(army), at });
      }),
  );
}

/** A counter-bid names neither the spy nor the army spied on. */
export function bids(turn: Turn, player: PlayerId, owed: readonly Need[]): Offer[] {
  const most = bankOf(turn, player);
  const answers = owed.flatMap(({ slot: { key, path } }) => {
    const bid = { blanks: [amount([], says.bid(), most, 0)], cost: says.fromBank() };
    if (key === "counter") return offer(says.counter(), { op: "set", path, value: 0 }, bid);
    const pass = { op: "append", path: ["espionage"], value: { [player]: "pass" } } as const;
    return path[0] === "espionage" && key === player ? offer(says.noSpying(), pass) : [];
  });
  const isDone = hasSentAll(turn, player) || turn.orders.espionage?.passed.includes(player);
  return [...(most > 0 && !isDone ? spies(turn, player, most) : []), ...answers];
}
