import {
  d6,
  diceSlotOf,
  EVERYONE,
  field,
  type Hex,
  NEWS,
  type PlaceId,
  type PlayerId,
  read,
  refuse,
  rollFor,
  type Slot,
  type Wording,
} from "../../../kit.ts";
import { type Enchantment, type Equinox, fortunesOf, type Turn } from "../game.ts";
import { buildingOn, demolish, isCapital, isRiver, settlementOn } from "../land.ts";
import { says as landSays } from "../messages/land.ts";
import { causes, says, targets } from "../messages/spells.ts";
import type { Spell } from "../messages/terms.ts";
import { atLeast, imperil } from "../perils.ts";
import { GOLD, pay } from "../treasury.ts";

interface Casting {
  readonly caster: PlayerId;
  readonly hex: Hex;
  readonly equinox: Equinox;
  readonly effect: Slot;
}

interface Target {
  readonly needs: Wording;
  isTarget(turn: Turn, hex: Hex, caster: PlayerId): boolean;
}

const anyHex: Target = { needs: targets.any, isTarget: () => true };
const riverHex: Target = { needs: targets.river, isTarget: (turn, { at }) => isRiver(turn, at) };

const riversThrough = (turn: Turn, at: PlaceId): PlaceId[][] =>
  turn.map.rivers.map(({ hexes }) => hexes).filter((hexes) => hexes.includes(at));

function lasting(
  spell: Enchantment["spell"],
  spread = (_: Turn, at: PlaceId): PlaceId[] => [at],
): (turn: Turn, casting: Casting) => void {
  return (turn, { hex, equinox }) => {
    const hexes = spread(turn, hex.at);
    turn.state.enchantments.push({ spell, hexes, equinox, year: turn.number });
    turn.tell(EVERYONE, says[spell]({ hex: hexes, less: turn.tables.spells.earthquake }));
  };
}

function befall(turn: Turn, player: PlayerId | undefined, spell: "abundance" | "bad-harvest"): void {
  if (player === undefined) return;
  fortunesOf(turn, player).befell.push(spell);
  turn.tell(EVERYONE, says[spell]({ player }));
}

function transmute(turn: Turn, { hex: { owner }, effect }: Casting): void {
  if (owner === undefined) return;
  const lost = rollFor(turn, effect, turn.tables.spells.transmutation, { what: causes.transmutation, affects: GOLD });
  if (!lost) return;
  const changes = pay(turn, owner, -lost.amount);
  turn.tell(EVERYONE, says.transmuted({ player: owner, gold: -(changes[0]?.by ?? 0) }), { dice: lost.dice, changes });
}

function flood(turn: Turn, { hex, effect }: Casting): void {
  const { flood: here, "flood-downstream": below } = turn.tables.spells;
  const hexes = [
    ...new Set([hex.at, ...riversThrough(turn, hex.at).flatMap((river) => river.slice(river.indexOf(hex.at)))]),
  ];
  turn.tell(EVERYONE, says.flooded({ hex: hexes }), { draws: { areas: [{ kind: "flooded", hexes }] } });
  for (const at of hexes) {
    imperil(turn, turn.hex(at), effect.at(at), { cause: causes.flood, fallsOn: atLeast(at === hex.at ? here : below) });
  }
}

/** Where the storm goes from `from`: the hex that the next step of its track is written under. */
function nextInTrack(turn: Turn, step: Slot, from: PlaceId | undefined, target: PlaceId): PlaceId | undefined {
  const candidates = from === undefined ? [target] : turn.map.neighbours(from);
  const [written, second] = step.entries();
  if (!written) {
    if (from === undefined) return target;
    if (candidates.length > 0)
      turn.lacks({ kind: "pick", slot: step, what: says.theTrack({ hex: from }), candidates, asKeyOf: d6() });
    return undefined;
  }
  const at = read(field.hex, written.asKey());
  return candidates.includes(at) && !second ? at : refuse(step, says.wrongTrack({ candidates }));
}

function hurricane(turn: Turn, { hex: target, effect }: Casting): void {
  if (effect.isWritten && effect.node?.kind !== "list" && diceSlotOf(effect.at(0)) !== effect)
    refuse(effect, says.trackIsAList({ at: target.at }));
  const { hurricane: strength, "hurricane-ends": calm } = turn.tables.spells;
  const hexes: PlaceId[] = [];
  for (let isBlowing = true; isBlowing; ) {
    const step = effect.at(hexes.length);
    const at = nextInTrack(turn, step, hexes.at(-1), target.at);
    const rolled = at && turn.roll(step.at(at), d6(), { what: says.theStorm({ hex: at }) });
    if (!rolled) break;
    const hex = turn.hex(at);
    hexes.push(at);
    isBlowing = rolled.total > calm;
    if (buildingOn(hex) && rolled.total >= strength) {
      demolish(turn, hex, landSays.destroyed({ settlement: settlementOn(turn, hex), cause: causes.hurricane }), {
        dice: [rolled],
      });
    } else turn.tell(EVERYONE, (isBlowing ? says.blewOver : says.blewOut)({ hex: at }), { dice: [rolled] });
  }
  turn.needsNoDice(effect, says.stormOver());
  if (hexes.length < 2) return;
  const headline = { weight: NEWS.notable, text: says.stormHeadline({ hex: target.at }) };
  turn.tell(EVERYONE, says.stormTrack({ count: hexes.length }), {
    headline,
    draws: { paths: [{ kind: "storm", hexes }] },
  });
}

function tornado(turn: Turn, { hex, effect }: Casting): void {
  turn.tell(EVERYONE, says.tornado({ hex: hex.at }), { draws: { markers: [{ at: hex.at, icon: "tornado" }] } });
  imperil(turn, hex, effect, { cause: causes.tornado, fallsOn: atLeast(turn.tables.spells.tornado) });
}

export const SPELLBOOK: Record<Exclude<Spell, "fails">, Target & { takeEffect(turn: Turn, casting: Casting): void }> = {
  abundance: {
    needs: targets.own,
    isTarget: (_, { owner }, caster) => owner === caster,
    takeEffect: (turn, { caster }) => befall(turn, caster, "abundance"),
  },
  "chaos-vortex": {
    needs: targets.unowned,
    isTarget: (_, { owner }) => owner === undefined,
    takeEffect: lasting("chaos-vortex"),
  },
  earthquake: {
    needs: targets.city,
    isTarget: (_, hex) => buildingOn(hex) === "city",
    takeEffect: lasting("earthquake"),
  },
  drought: {
    ...riverHex,
    takeEffect: lasting("drought", (turn, at) => turn.map.sorted(new Set([at, ...riversThrough(turn, at).flat()]))),
  },
  transmutation: { needs: targets.capital, isTarget: isCapital, takeEffect: transmute },
  "bad-harvest": {
    needs: targets.owned,
    isTarget: (_, { owner }) => owner !== undefined,
    takeEffect: (turn, { hex }) => befall(turn, hex.owner, "bad-harvest"),
  },
  flood: { ...riverHex, takeEffect: flood },
  hurricane: { ...anyHex, takeEffect: hurricane },
  mists: { ...anyHex, takeEffect: lasting("mists") },
  tornado: { ...anyHex, takeEffect: tornado },
};
