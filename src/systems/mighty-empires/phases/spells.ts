import { chanceOf, d6, EVERYONE, eachPlayer, type Phrase, type PlayerId, type Roll, worthOf } from "../../../kit.ts";
import { type Equinox, empireOf, type Turn } from "../game.ts";
import type { SpellOrder } from "../keys.ts";
import { holdsCapital, inPlay } from "../land.ts";
import { choices } from "../messages/choices.ts";
import { says } from "../messages/spells.ts";
import { PHASES, SPELLS, type Spell } from "../messages/terms.ts";
import { raceOf } from "../races.ts";
import { spend } from "../treasury.ts";
import { SPELLBOOK } from "./spellbook.ts";

const castingObjection = (turn: Turn, player: PlayerId): Phrase | undefined =>
  holdsCapital(turn, player) ? undefined : says.noCapital({ player, hex: empireOf(turn, player).capital });

const canCast = (turn: Turn, player: PlayerId): boolean =>
  !castingObjection(turn, player) && empireOf(turn, player).gold >= turn.tables.spells.cost;

/** The dice that pick the spell; the last stands. */
function pickSpell(turn: Turn, player: PlayerId, order: SpellOrder): Roll[] {
  const never = raceOf(turn, player)["rerolls-ones"] ? { face: 1, because: says.neverFails({ player }) } : undefined;
  const ask = { what: says.theSpell({ player }), never };
  const { reroll, target, slot } = order;
  // A target says that the player keeps the spell, which they cannot mean before they know it.
  if (target && !reroll && !order.roll)
    turn.await(player, { slot: slot.at("reroll"), what: choices.blindTarget(), how: choices.howToAim() });
  const first = turn.roll(slot.at("roll"), d6(), ask);
  if (!first || !reroll || reroll === "pass") return first ? [first] : [];
  turn.forbid(reroll, first.total === 1 && says.noReroll());
  const second = turn.roll(reroll, d6(), ask);
  if (second) return [first, second];
  return turn.isInDoubt([player]) ? [] : [first];
}

export function chanceToReach(turn: Turn, distance: number): number {
  const { range } = turn.tables.spells;
  return chanceOf(range, Math.floor(distance / range.times) + 1 - range.plus);
}

function aim(turn: Turn, player: PlayerId, order: SpellOrder, spell: Exclude<Spell, "fails">, equinox: Equinox): void {
  const { target: at, slot } = order;
  const { isTarget, takeEffect } = SPELLBOOK[spell];
  const name = SPELLS[spell];
  if (at === undefined) {
    const candidates = [...turn.world.land.values()].filter((hex) => isTarget(turn, hex, player)).map((hex) => hex.at);
    if (!order.reroll)
      turn.await(player, {
        slot: slot.at("reroll"),
        what: choices.reroll({ name }),
        how: choices.howToReroll(),
      });
    turn.lacks({ kind: "decision", slot: slot.at("target"), what: says.theTarget({ name }), candidates });
    return;
  }
  const hex = turn.hex(at);
  turn.forbid(
    slot.at("target"),
    !isTarget(turn, hex, player) && says.wrongTarget({ name, hex: at, kind: SPELLBOOK[spell].needs }),
  );
  const { range } = turn.tables.spells;
  const { capital } = empireOf(turn, player);
  const distance = turn.map.distance(capital, at);
  const rolled = turn.roll(slot.at("range"), range, { what: says.theRange({ name }), wants: "high" });
  if (!rolled) return;
  const works = worthOf(range, rolled.total) > distance;
  turn.tell(EVERYONE, (works ? says.reached : says.fellShort)({ hex: at, distance }), {
    dice: [rolled],
    odds: chanceToReach(turn, distance),
    draws: { paths: distance > 0 ? [{ kind: "spell", hexes: [capital, at], player, failed: !works }] : [] },
  });
  turn.needsNoDice(slot, works ? says.nothingToRoll() : says.outOfRange());
  if (works) takeEffect(turn, { caster: player, hex, equinox, effect: slot.at("effect") });
}

function cast(turn: Turn, player: PlayerId, order: SpellOrder, equinox: Equinox): void {
  turn.forbid(order.slot, castingObjection(turn, player));
  const dice = pickSpell(turn, player, order);
  const { cost, [equinox]: table } = turn.tables.spells;
  const spell = table[(dice.at(-1)?.total ?? 0) - 1];
  if (!spell) return;
  const changes = spend(turn, player, cost, says.aSpell(), order.slot);
  turn.tell(
    EVERYONE,
    spell === "fails" ? says.failed({ player, cost }) : says.cast({ player, cost, name: SPELLS[spell] }),
    { dice, changes },
  );
  if (spell === "fails") turn.needsNoDice(order.slot, says.spellFailed());
  else aim(turn, player, order, spell, equinox);
}

/** Rule 19. */
export function castSpells(turn: Turn, equinox: Equinox): void {
  const phase = {
    orders: turn.orders[equinox],
    slot: turn.orders.slot.at(equinox),
    what: PHASES[equinox].what,
    players: inPlay(turn),
  };
  const isOwed = (player: PlayerId): boolean => canCast(turn, player);
  eachPlayer(turn, { ...phase, isOwed }, (player, order) =>
    turn.carryOut(player, order, () => cast(turn, player, order, equinox)),
  );
  const { state } = turn;
  for (const over of state.enchantments.filter((spell) => spell.equinox === equinox && spell.year < turn.number)) {
    state.enchantments = state.enchantments.filter((spell) => spell !== over);
    turn.tell(EVERYONE, says.lifted({ name: SPELLS[over.spell], hex: over.hexes }));
  }
}
