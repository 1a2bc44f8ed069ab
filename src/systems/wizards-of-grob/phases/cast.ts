import {
  type Details,
  EVERYONE,
  NEWS,
  namesakeOf,
  type PlayerId,
  refuse,
  type Slot,
  type Value,
} from "../../../kit.ts";
import { doubtIfUnsure, forbidArrival, leaveUnsure } from "../doubts.ts";
import { D10, oddsOf, type Turn, wizardOf } from "../game.ts";
import type { Cast } from "../keys.ts";
import { says } from "../messages/cast.ts";
import { aLand, pieceName } from "../names.ts";
import { aimOf, costOf, counterObjection, type Spell, siteObjection } from "../spells.ts";

/** A spell that works with less than this chance is news. */
const LONG_ODDS = 0.5;

function checkId(turn: Turn, id: string, slot: Slot): void {
  const taken = namesakeOf(id, [...turn.world.players, ...turn.state.pieces.keys()]);
  if (taken !== undefined) refuse(slot, says.idTaken({ id: taken }));
}

export function conjure({ state, map }: Turn, owner: PlayerId, order: Cast): void {
  if ("land" in order) {
    state.lands.push({ owner, kind: order.land, at: map.sorted(order.at) });
    return;
  }
  const piece = { id: order.id, name: order.name, owner, kind: order.animate, at: order.at };
  state.pieces.set(piece.id, piece);
  state.round.cast.add(piece);
}

function report(turn: Turn, player: PlayerId, spell: Spell, what: Value, works: boolean, details: Details): void {
  const { from, to, distance, most } = aimOf(turn, player, spell.at);
  const values = { player, what, hex: spell.at, cost: costOf(turn, spell), distance, most };
  const odds = oddsOf(most);
  const paths = [{ kind: "spell", hexes: [from, to], player, failed: !works } as const];
  if (works) {
    const headline = odds < LONG_ODDS ? { weight: NEWS.notable, text: says.longShot(values) } : undefined;
    const text = spell.table === "lands" ? says.raised(values) : says.summoned(values);
    turn.tell(EVERYONE, text, { ...details, odds, headline, draws: { paths } });
  } else {
    const headline = { weight: NEWS.small, text: says.fizzledHeadline(values) };
    const markers = [{ at: to, icon: "fizzle", player } as const];
    turn.tell(EVERYONE, says.fizzled(values), { ...details, odds, headline, draws: { paths, markers } });
  }
}

export const spellOf = (turn: Turn, order: Cast): Spell =>
  "land" in order
    ? { table: "lands", kind: order.land, at: turn.map.sorted(order.at) }
    : { table: "animates", kind: order.animate, at: [order.at] };

/** Rule 3. */
export function cast(turn: Turn, player: PlayerId, order: Cast): void {
  const isLand = "land" in order;
  const spell = spellOf(turn, order);
  const what = isLand ? aLand(turn, order.land) : pieceName(turn, { ...order, kind: order.animate });
  const [wizard, cost] = [wizardOf(turn, player), costOf(turn, spell)];
  doubtIfUnsure(turn, player, spell.at);
  const objection = siteObjection(turn, player, spell) ?? counterObjection(turn, player, spell);
  if (isLand) turn.forbid(order.slot, objection);
  else {
    checkId(turn, order.id, order.slot);
    forbidArrival(turn, player, order, order.at, objection);
  }
  const short = says.tooPoor({ what, cost, player, flux: wizard.flux });
  const paid = turn.spend(order.slot, cost, { player, name: "flux", held: wizard.flux }, short);
  const rolled = turn.roll(order.slot.at("roll"), D10, { what: says.theSpell({ hex: spell.at }), wants: "low" });
  if (!rolled) {
    leaveUnsure(turn, spell.at);
    return;
  }
  const changes = turn.measure([player], () => {
    wizard.flux -= paid;
  });
  const works = rolled.total <= aimOf(turn, player, spell.at).most;
  if (works) conjure(turn, player, order);
  report(turn, player, spell, what, works, { dice: [rolled], changes });
}
