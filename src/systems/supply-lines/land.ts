import { type Details, EVERYONE, NEWS, type PlaceId, type PlayerId, sum } from "../../kit.ts";
import type { Army, Turn } from "./game.ts";
import { says } from "./messages/land.ts";
import { lines } from "./messages/supply.ts";
import type { Ground } from "./messages/terms.ts";
import { credit, draw, treasuryOf } from "./purses.ts";

export const UNKNOWN = "unknown";

export const isExplored = (turn: Turn, at: PlaceId): boolean => turn.state.explored.has(at);

/** Of an explored hex, whose terrain is never unknown. */
export const groundOf = (turn: Turn, at: PlaceId): Ground =>
  turn.state.capitals.has(at) ? "capital" : (turn.hex(at).terrain as Ground);

export const yieldOf = (turn: Turn, at: PlaceId): number => turn.tables.yields[groundOf(turn, at)];

export const realmYieldOf = (turn: Turn, player: PlayerId): number =>
  sum(turn.hexesOf(player).map(({ at }) => yieldOf(turn, at)));

export const isShelter = (turn: Turn, at: PlaceId): boolean => turn.tables.shelters.includes(groundOf(turn, at));

export const capitalsOf = (turn: Turn, player: PlayerId): PlaceId[] =>
  [...turn.state.capitals].filter((at) => turn.hex(at).owner === player);

export const hasPassage = (turn: Turn, player: PlayerId, host: PlayerId | undefined): boolean =>
  turn.state.treaties.some(({ by, to }) => by === host && to === player);

/** Their own, or open to them by passage. */
export function isOpenTo(turn: Turn, player: PlayerId, at: PlaceId): boolean {
  const { owner } = turn.hex(at);
  return owner === player || hasPassage(turn, player, owner);
}

/** An army is no enemy to those whom its player has granted passage. */
const isBlockaded = (turn: Turn, player: PlayerId, hex: PlaceId): boolean =>
  turn.tables["armies-cut-supply"] &&
  turn.state.armies.some(({ owner, at }) => at === hex && owner !== player && !hasPassage(turn, player, owner));

/** Rule 9: the shortest chain from an army to a capital of its player's, if it is in supply. */
export function supplyLineOf(turn: Turn, { owner, at }: Army): PlaceId[] | undefined {
  const capitals = capitalsOf(turn, owner);
  return turn.map.route(
    at,
    (step) => capitals.includes(step),
    (step) => isOpenTo(turn, owner, step) && !isBlockaded(turn, owner, step),
  );
}

/** Rule 21. All may know that a treasury changed hands, but only the two players what was in it. */
function plunder(turn: Turn, player: PlayerId, loser: PlayerId): void {
  const take = (key: "supply" | "crowns"): number => {
    const purse = treasuryOf(turn, loser)[key];
    const amount = draw(purse, purse.held, lines.plunderedBy({ player }));
    credit(treasuryOf(turn, player)[key], amount, lines.plunderedFrom({ player: loser }));
    return amount;
  };
  turn.tell(EVERYONE, says.lastCapital({ player, loser }));
  turn.tell([player, loser], says.plunder({ player, loser, supply: take("supply"), crowns: take("crowns") }));
}

function newsOf(turn: Turn, player: PlayerId, hex: PlaceId, loser: PlayerId | undefined): Details["headline"] {
  if (loser === undefined) return undefined;
  if (turn.state.capitals.has(hex)) return { weight: NEWS.historic, text: says.capitalHeadline({ player, hex }) };
  const weight = turn.map.names.has(hex) ? NEWS.notable : NEWS.small;
  return { weight, text: says.conquestHeadline({ player, hex, loser }) };
}

/** Takes a hex by a step or a battle. */
export function capture(turn: Turn, player: PlayerId, at: PlaceId): void {
  const hex = turn.hex(at);
  const loser = hex.owner;
  if (loser === player) return;
  const changes = turn.measure([player, loser], () => {
    hex.owner = player;
  });
  const text = loser === undefined ? says.occupied({ player, hex: at }) : says.taken({ player, hex: at, loser });
  turn.tell(EVERYONE, text, { changes, headline: newsOf(turn, player, at, loser) });
  if (loser !== undefined && turn.state.capitals.has(at) && capitalsOf(turn, loser).length === 0) {
    plunder(turn, player, loser);
  }
}
