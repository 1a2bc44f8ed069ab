import { known, type PlaceId, type PlayerId, type Value } from "../../kit.ts";
import { type Turn, wizardOf } from "./game.ts";
import { barringAt, hasGlobe, landAt } from "./land.ts";
import { says } from "./messages/cast.ts";
import { aLand, animateName, landName, pieceName } from "./names.ts";
import { piecesAt } from "./pieces.ts";

/** Rule 3: what may be cast, where, and with what chance. */

export interface Spell {
  readonly table: "lands" | "animates";
  readonly kind: string;
  /** Two hexes for a land, one for an animate. */
  readonly at: readonly PlaceId[];
}

interface Aim {
  readonly from: PlaceId;
  /** The nearer hex of a land. */
  readonly to: PlaceId;
  readonly distance: number;
  /** The highest roll that works. */
  readonly most: number;
  readonly isInRange: boolean;
}

export type Kind = Omit<Spell, "at">;

const entryOf = (turn: Turn, { table, kind }: Kind): { cost: number; count: number } =>
  known<string, { cost: number; count: number }>(turn.tables[table], kind);

export const costOf = (turn: Turn, spell: Kind): number => entryOf(turn, spell).cost;

export const kindName = (turn: Turn, { table, kind }: Kind): Value =>
  (table === "lands" ? landName : animateName)(turn, kind);

/** A spell kept against the rules is cast from a killed wizard's home, and from too far as from the limit. */
export function aimOf(turn: Turn, player: PlayerId, hexes: readonly PlaceId[]): Aim {
  const from = turn.state.pieces.get(player)?.at ?? wizardOf(turn, player).home;
  const distances = hexes.map((at) => turn.map.distance(from, at));
  const distance = Math.min(...distances);
  const { casting } = turn.tables;
  const band = casting.find(({ within }) => distance <= within);
  const most = (band ?? casting.at(-1))?.roll ?? 0;
  return { from, to: hexes[distances.indexOf(distance)] ?? from, distance, most, isInRange: band !== undefined };
}

function landObjection(turn: Turn, [first = "", second = ""]: readonly PlaceId[]): Value | undefined {
  if (!turn.map.touch(first, second)) return says.apart({ first, second });
  for (const hex of [first, second]) {
    const [land, piece] = [landAt(turn, hex), piecesAt(turn, hex)[0]];
    const what = (land && aLand(turn, land.kind)) ?? (piece && pieceName(turn, piece));
    if (what || hasGlobe(turn, hex)) return says.notFree({ hex, what: what ?? says.aGlobe() });
  }
  return undefined;
}

function animateObjection(turn: Turn, player: PlayerId, { kind, at: [hex = ""] }: Spell): Value | undefined {
  if (hasGlobe(turn, hex)) return says.onAGlobe({ hex });
  const friend = piecesAt(turn, hex).find(({ owner }) => owner === player);
  if (friend) return says.onAFriend({ hex, friend: pieceName(turn, friend) });
  const land = barringAt(turn, kind, hex);
  return land && says.onBarredLand({ hex, land: aLand(turn, land.kind), kind: animateName(turn, kind) });
}

export function counterObjection(turn: Turn, player: PlayerId, spell: Kind): Value | undefined {
  const { lands, pieces, round } = turn.state;
  const tally = (counters: readonly { owner: PlayerId; kind: string }[]): number =>
    counters.filter(({ owner, kind }) => owner === player && kind === spell.kind).length;
  const [placed, lost] =
    spell.table === "lands" ? [tally(lands), tally(round.razed)] : [tally([...pieces.values()]), tally(round.killed)];
  const { count } = entryOf(turn, spell);
  if (placed + lost < count) return undefined;
  const values = { player, kind: kindName(turn, spell), count, placed, lost };
  return lost > 0 ? says.counterLost(values) : says.noCounter(values);
}

/** Why the wizard cannot put this there, counters and flux aside. */
export function siteObjection(turn: Turn, player: PlayerId, spell: Spell): Value | undefined {
  if (!turn.state.pieces.has(player)) return says.killed({ player });
  const { from, to, distance, isInRange } = aimOf(turn, player, spell.at);
  if (!isInRange) return says.outOfRange({ from, hex: to, distance, most: turn.tables.casting.at(-1)?.within ?? 0 });
  return spell.table === "lands" ? landObjection(turn, spell.at) : animateObjection(turn, player, spell);
}

/** The kinds for which a wizard has both a counter and the flux. */
export function kindsOpenTo(turn: Turn, player: PlayerId): Kind[] {
  return (["lands", "animates"] as const)
    .flatMap((table) => Array.from(turn.tables[table].keys(), (kind) => ({ table, kind })))
    .filter((kind) => costOf(turn, kind) <= wizardOf(turn, player).flux && !counterObjection(turn, player, kind));
}
