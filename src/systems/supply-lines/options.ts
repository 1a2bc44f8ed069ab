import type { Option, PlayerId } from "../../kit.ts";
import { armiesOf } from "./armies.ts";
import { compositionObjection, listOf } from "./composition.ts";
import type { Army, Turn } from "./game.ts";
import { capitalsOf, hasPassage, isExplored } from "./land.ts";
import { says } from "./messages/options.ts";
import { rangeObjection } from "./phases/espionage.ts";
import { costOf, entryObjection } from "./phases/marches.ts";
import { joined, regroupingObjection } from "./phases/regrouping.ts";
import { payUpkeep, provisionObjection } from "./phases/supply.ts";
import { capitalObjection } from "./phases/troops.ts";
import { spendable, treasuryOf } from "./purses.ts";
import { ROUND } from "./round.ts";

type Offer = Omit<Option, "phase">;

const bankOf = (turn: Turn, player: PlayerId): number => treasuryOf(turn, player).supply.held;

function treaties(turn: Turn, by: PlayerId): Offer[] {
  return turn.world.players
    .filter((player) => player !== by)
    .map((player) => {
      const verb = hasPassage(turn, player, by) ? "revoke" : "grant";
      return { order: `- { ${verb}: ${player}, by: ${by} }`, text: says[verb]({ player }) };
    });
}

function provisions(turn: Turn, player: PlayerId): Offer[] {
  const most = bankOf(turn, player);
  return armiesOf(turn, player)
    .filter((army) => most > 0 && !provisionObjection(turn, army))
    .map(({ id, name }) => ({ order: `${id}: 1`, text: says.provision({ army: name }), cost: says.upTo({ most }) }));
}

function troops(turn: Turn, player: PlayerId): Offer[] {
  const most = bankOf(turn, player);
  const { crowns, point } = turn.tables.troops;
  const conversions =
    most > 0 ? [{ order: "- convert: 1", text: says.convert({ crowns }), cost: says.upTo({ most }) }] : [];
  const cost = says.perPoint({ point });
  const raisings = capitalsOf(turn, player).map((at) => ({
    order: `- { raise: …, at: ${at}, units: … }`,
    text: says.raise({ hex: at }),
    cost,
  }));
  const reinforcements = armiesOf(turn, player)
    .filter(({ at }) => !capitalObjection(turn, player, at))
    .map(({ id, name }) => ({ order: `- { reinforce: ${id}, units: … }`, text: says.reinforce({ army: name }), cost }));
  return [...conversions, ...raisings, ...reinforcements];
}

/** The odds are those of the die alone: the other side's bank is not the spy's to know. */
function spies(turn: Turn, player: PlayerId): Offer[] {
  const most = bankOf(turn, player);
  const { espionage } = turn.tables;
  const odds = espionage.filter((finding) => finding !== "nothing").length / espionage.length;
  return armiesOf(turn, player).flatMap((army) =>
    turn.state.armies
      .filter((target) => most > 0 && target.owner !== player && !rangeObjection(turn, army, target))
      .map(({ id, name }) => ({
        order: `- { army: ${army.id}, target: ${id}, bid: 1 }`,
        text: says.spy({ army: name }),
        cost: says.upTo({ most }),
        odds,
      })),
  );
}

function steps(turn: Turn, army: Army): Offer[] {
  return turn.map
    .neighbours(army.at)
    .filter((hex) => !entryObjection(turn, army, hex) && costOf(turn, hex) <= spendable(army))
    .map((hex) => ({
      order: `- { army: ${army.id}, ${isExplored(turn, hex) ? `path: [${hex}]` : `explore: ${hex}`} }`,
      text: (isExplored(turn, hex) ? says.step : says.explore)({ army: army.name, hex }),
      cost: says.fromReserve({ cost: costOf(turn, hex) }),
    }));
}

function regroupings(turn: Turn, army: Army): Offer[] {
  return armiesOf(turn, army.owner).flatMap((other) => {
    if (other === army || regroupingObjection(turn, army, other, "transfer")) return [];
    const names = { army: army.name, other: other.name };
    const transfer = { order: `- { army: ${army.id}, transfer: […], to: ${other.id} }`, text: says.transfer(names) };
    const objection =
      regroupingObjection(turn, army, other, "merge") ??
      compositionObjection(turn.tables, { ...other, units: joined(other, listOf(army)) });
    return objection
      ? [transfer]
      : [transfer, { order: `- { army: ${army.id}, merge: ${other.id} }`, text: says.merge(names) }];
  });
}

const OFFERS: Partial<Record<string, (turn: Turn, player: PlayerId) => Offer[]>> = {
  passage: treaties,
  provision: provisions,
  troops,
  espionage: spies,
  moves: (turn, player) => armiesOf(turn, player).flatMap((army) => [...steps(turn, army), ...regroupings(turn, army)]),
};

/** What is still open to a player, with what upkeep will leave them. Until their moves are in, that is everything. */
export function optionsOf(turn: Turn, player: PlayerId): Option[] {
  const { orders } = turn;
  const reached = orders.moves?.has(player) ? ROUND.findLastIndex(({ keys }) => keys.some((key) => key in orders)) : 0;
  const fed = turn.state.round.isUpkeepPaid ? turn : turn.over(structuredClone(turn.world));
  if (fed !== turn) payUpkeep(fed);
  return ROUND.slice(reached).flatMap(
    ({ keys: [key = ""], title }) => OFFERS[key]?.(fed, player).map((offer) => ({ ...offer, phase: title })) ?? [],
  );
}
