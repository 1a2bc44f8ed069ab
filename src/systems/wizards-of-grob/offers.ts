import {
  type Blank,
  type Budget,
  copyOf,
  freeId,
  known,
  namesakeOf,
  type Offer,
  type PlaceId,
  type PlayerId,
  type Written,
} from "../../kit.ts";
import { oddsOf, type Piece, profileOf, type Turn, wizardOf } from "./game.ts";
import type { Cast, Move } from "./keys.ts";
import { landAt } from "./land.ts";
import { FIGURES } from "./messages/labels.ts";
import { says } from "./messages/offers.ts";
import { STEPS } from "./messages/terms.ts";
import { landOf, pieceName } from "./names.ts";
import { conjure, spellOf } from "./phases/cast.ts";
import { destroyObjection, knackOf } from "./phases/destroy.ts";
import { oddsAgainst } from "./phases/fight.ts";
import { routesOf } from "./phases/move.ts";
import { foeAt, piecesOf } from "./pieces.ts";
import { aimOf, costOf, type Kind, kindName, kindsOpenTo, siteObjection } from "./spells.ts";

function step(player: PlayerId, key: keyof typeof STEPS, value: Written): Omit<Offer, "text"> {
  return { action: STEPS[key], edit: { op: "append", path: ["orders", player, key], value }, blanks: [] };
}

const named = (turn: Turn, piece: Piece): Offer["piece"] => ({
  id: piece.id,
  name: pieceName(turn, piece),
  at: piece.at,
});

/**
 * Each goes the shortest way, and the last to move may go on from there, so any other way is a chain.
 * A fight is no choice of its own: it follows from a move or a spell, which gives its odds.
 */
function moves(turn: Turn, piece: Piece, last: Move | undefined): Offer[] {
  const begun =
    last && namesakeOf(last.piece.text ?? "", [piece.id]) && !foeAt(turn, piece.owner, piece.at) ? last : undefined;
  if (turn.state.round.moved.has(piece) && !begun) return [];
  const gone = begun?.path ?? [];
  return Array.from(routesOf(turn, piece, profileOf(turn, piece.kind).move - gone.length), ([at, path]) => {
    const foe = foeAt(turn, piece.owner, at);
    const values = { piece: pieceName(turn, piece), hex: at };
    return {
      ...step(piece.owner, "move", { piece: piece.id, path }),
      ...(begun && { edit: { op: "set", path: [...begun.slot.path, "path"], value: [...gone, ...path] } as const }),
      cost: says.steps({ count: path.length }),
      note: says.toReach({ piece: values.piece, count: path.length }),
      piece: named(turn, piece),
      at,
      text: foe ? says.attack({ ...values, foe: pieceName(turn, foe) }) : says.move(values),
      odds: foe && oddsAgainst(turn, piece.kind, foe.kind),
    };
  });
}

/** A hex within a wizard's range, with the hexes beside it that are no nearer. */
interface Site {
  readonly at: PlaceId;
  readonly odds: number;
  readonly beyond: readonly PlaceId[];
}

function sitesOf(turn: Turn, player: PlayerId): Site[] {
  const aims = new Map(turn.map.ids.map((at) => [at, aimOf(turn, player, [at])]));
  return [...aims].flatMap(([at, { isInRange, most, distance }]) => {
    const isNoNearer = (next: PlaceId): boolean => known(aims, next).distance >= distance;
    return isInRange ? { at, odds: oddsOf(most), beyond: turn.map.neighbours(at).filter(isNoNearer) } : [];
  });
}

/** A land is aimed at its nearer hex, which sets the odds. The other is left blank. */
function spell(turn: Turn, player: PlayerId, kind: Kind, { at, odds, beyond }: Site, id: string): Offer[] {
  const isLegal = (...hexes: PlaceId[]): boolean => !siteObjection(turn, player, { ...kind, at: hexes });
  const cast = (value: Written, blank: Blank): Offer[] => {
    const [action, cost] = [kindName(turn, kind), says.flux({ flux: costOf(turn, kind) })];
    const text = says.cast({ kind: action, hex: at });
    return [{ ...step(player, "cast", value), action, at, text, blanks: [blank], cost, odds }];
  };
  if (kind.table === "animates") {
    const name = { kind: "text", path: ["name"], label: says.name(), isOptional: true } as const;
    return isLegal(at) ? cast({ animate: kind.kind, id, at }, name) : [];
  }
  const among = beyond.filter((next) => isLegal(at, next));
  const other = { kind: "place", path: ["at", 1], label: says.otherHex(), among } as const;
  return among[0] ? cast({ land: kind.kind, at: [at, among[0]] }, other) : [];
}

/** The cheapest first. Only that one has a note, or the map would list them all on every hex. */
function spells(turn: Turn, player: PlayerId, id: string): Offer[] {
  const sites = sitesOf(turn, player);
  const unnoted = new Set(sites);
  const kinds = kindsOpenTo(turn, player).sort((a, b) => costOf(turn, a) - costOf(turn, b));
  return kinds.flatMap((kind) =>
    sites.flatMap((site) =>
      spell(turn, player, kind, site, id).map((offer) => {
        if (!unnoted.delete(site)) return offer;
        return { ...offer, note: says.toCast({ flux: costOf(turn, kind), percent: Math.round(100 * site.odds) }) };
      }),
    ),
  );
}

function tries(turn: Turn, piece: Piece): Offer[] {
  const land = landAt(turn, piece.at);
  if (!land || turn.state.round.unsure.has(piece.at) || destroyObjection(turn, piece, land)) return [];
  const text = says.destroy({ piece: pieceName(turn, piece), land: landOf(turn, land), hex: land.at });
  const odds = oddsOf(knackOf(turn, piece, land) ?? 0);
  return [
    { ...step(piece.owner, "destroy", { piece: piece.id }), piece: named(turn, piece), at: piece.at, text, odds },
  ];
}

/** As if the spells still to be rolled had worked, so that what is offered next is legal whatever the dice. */
function hopedFor(turn: Turn, player: PlayerId, casts: readonly Cast[]): Turn {
  const unrolled = casts.filter(({ slot }) => !slot.at("roll").isWritten);
  const hoped = unrolled.length > 0 ? turn.over(copyOf(turn.world)) : turn;
  for (const order of unrolled) {
    wizardOf(hoped, player).flux -= costOf(hoped, spellOf(hoped, order));
    conjure(hoped, player, order);
  }
  return hoped;
}

/** From the last step written on. A go can grow only while it is the last to have been played. */
export function goOffers(now: Turn, player: PlayerId): Offer[] {
  const go = now.orders.orders?.get(player);
  if (go === "pass" || (go && now.state.round.lastToGo !== player)) return [];
  const turn = hopedFor(now, player, go?.cast ?? []);
  const pieces = piecesOf(turn, player);
  const tried = go?.cast?.flatMap((order) => ("id" in order ? order.id : [])) ?? [];
  const id = freeId(`${player}-${turn.number}`, [...turn.world.players, ...turn.state.pieces.keys(), ...tried]);
  const hasFought = Boolean(go?.fight ?? go?.destroy);
  return [
    ...(hasFought || go?.cast ? [] : pieces.flatMap((piece) => moves(turn, piece, go?.move?.at(-1)))),
    ...(hasFought ? [] : spells(turn, player, id)),
    ...pieces.flatMap((piece) => tries(turn, piece)),
  ];
}

export function fluxBudget(turn: Turn, player: PlayerId): Budget[] {
  const go = turn.orders.orders?.get(player);
  const casts = go === "pass" ? [] : (go?.cast ?? []);
  return [{ label: FIGURES.flux, left: wizardOf(hopedFor(turn, player, casts), player).flux }];
}
