import { chanceOf, d6, EVERYONE, type PlayerId, rollFor, unlessPassed, type Value } from "../../../kit.ts";
import { type Engagement, fortunesOf, type Host, type Turn } from "../game.ts";
import type { BattleOrder } from "../keys.ts";
import { buildingName } from "../land.ts";
import { ALES, BUILDING_EFFECTS, bonuses, EVENT_EFFECTS, says } from "../messages/battles.ts";
import { says as eventSays } from "../messages/events.ts";
import { eventName } from "./events.ts";

/** What the campaign brings to the table, besides points. */

function assassinate(turn: Turn, player: PlayerId, order: BattleOrder, isEntitled: boolean): void {
  const attempt = unlessPassed(order.assassins?.get(player));
  if (!attempt) return;
  const { slot, victim = bonuses.aCharacter } = attempt;
  const { assassins: least, "assassin-wounds": wounds } = turn.tables["event-rules"];
  turn.forbid(slot, !isEntitled && says.noAssassins({ player }));
  turn.needsNoDice(slot, says.assassinsFailed());
  const rolled = turn.roll(slot.at("roll"), d6(), {
    what: bonuses.theAssassins,
    player,
    wants: "high",
    affects: "battle",
  });
  if (!rolled) return;
  const odds = chanceOf(d6(), least);
  if (rolled.total < least) {
    turn.tell(EVERYONE, says.assassinsMissed({ player, victim }), { dice: [rolled], odds });
    return;
  }
  const hurt = rollFor(turn, slot.at("wounds"), wounds, { what: bonuses.theWounds, player, affects: "battle" });
  if (!hurt) return;
  const text = says.assassinsStruck({ player, victim, wounds: hurt.amount });
  turn.tell(EVERYONE, text, { dice: [rolled, ...hurt.dice], odds });
}

function drink(turn: Turn, player: PlayerId, order: BattleOrder, hasAle: boolean): Value[] {
  const slot = unlessPassed(order.ale?.get(player));
  if (!slot) return [];
  turn.needsNoDice(slot, says.noBrewery({ player }));
  const rolled = hasAle
    ? turn.roll(slot, d6(), { what: bonuses.theAle, player, wants: "high", affects: "battle" })
    : undefined;
  if (!rolled) return [];
  const text = says.drank({ player, effect: ALES[rolled.total - 1] ?? "" });
  turn.tell(EVERYONE, text, { dice: [rolled] });
  return [text];
}

export const hasBrewery = (turn: Turn, player: PlayerId): boolean =>
  turn.hexesOf(player).some(({ buildings }) => buildings.includes("brewery"));

/** Assassins and ale. Gives what they do to the player's own army. */
export function playTricks(
  turn: Turn,
  player: PlayerId,
  order: BattleOrder,
  means: Pick<Host, "hasAssassins" | "hasAle">,
): Value[] {
  assassinate(turn, player, order, means.hasAssassins);
  return drink(turn, player, order, means.hasAle);
}

export function effectsOf(turn: Turn, player: PlayerId, { order, kind }: Engagement): Value[] {
  const events = kind === "summer" ? fortunesOf(turn, player).events : [];
  const buildings = new Set(kind === "extra" ? [] : turn.hexesOf(player).flatMap((hex) => hex.buildings));
  const described = (name: Value, text: Value | undefined): Value[] =>
    text ? [eventSays.described({ name, text })] : [];
  const resting = [...turn.state.characters.values()].filter(
    (one) => one.player === player && one.misses > 0 && one.died === undefined,
  );
  const means = { hasAssassins: events.includes("assassins"), hasAle: buildings.has("brewery") };
  return [
    ...events.flatMap((event) =>
      described(eventName(turn, event), turn.tables.events.get(event)?.text ?? EVENT_EFFECTS.get(event)),
    ),
    ...[...buildings].flatMap((id) => {
      const standard = turn.tables.races === false ? undefined : BUILDING_EFFECTS.get(id);
      return described(buildingName(turn, id), turn.tables.buildings.get(id)?.text ?? standard);
    }),
    ...(order ? playTricks(turn, player, order, means) : []),
    ...(turn.tables.characters ? resting.map(({ name }) => says.resting({ name })) : []),
  ];
}
