import {
  type Hex,
  type PlaceId,
  type PlayerId,
  type Sketch,
  type Terrain,
  type Value,
  type View,
  words,
} from "../../kit.ts";
import { armiesInSight } from "./armies.ts";
import { dispatch } from "./dispatch.ts";
import type { SupplyLines, Treaty, Turn } from "./game.ts";
import { capitalsOf, isExplored, isShelter, realmYieldOf, supplyLineOf, yieldOf } from "./land.ts";
import { says as councilSays } from "./messages/council.ts";
import { FIGURES } from "./messages/labels.ts";
import { says } from "./messages/land.ts";
import { GROUNDS } from "./messages/terms.ts";

/** A treaty is drawn across the two realms' border or, without one, on the road from the host's land to the guest's. */
function crossingOf(turn: Turn, { by, to }: Treaty): PlaceId[] {
  const isHeldBy =
    (player: PlayerId) =>
    (at: PlaceId): boolean =>
      turn.hex(at).owner === player;
  const lands = turn.hexesOf(by).map(({ at }) => at);
  const seat = lands.find((at) => turn.map.neighbours(at).some(isHeldBy(to))) ?? lands[0];
  const road = (seat && turn.map.route(seat, isHeldBy(to), () => true)) || [];
  return [road.findLast(isHeldBy(by)), road.at(-1)].filter((at) => at !== undefined);
}

function scene(turn: Turn): Sketch {
  const { capitals, treaties } = turn.state;
  const armies = armiesInSight(turn);
  const seats = [...capitals].map(
    (at) => ({ at, icon: "capital", label: GROUNDS.capital, player: turn.hex(at).owner }) as const,
  );
  const banners = armies.map(({ at, name, owner }) => ({ at, icon: "army", label: name, player: owner }) as const);
  const passages = treaties.map((treaty) => {
    const label = councilSays.grantHeadline({ player: treaty.by, guest: treaty.to });
    return { kind: "treaty", hexes: crossingOf(turn, treaty), label, player: treaty.by } as const;
  });
  // Anyone can trace a supply line on the public map.
  const stranded = armies
    .filter((army) => !supplyLineOf(turn, army))
    .map(
      ({ at, name, owner }) =>
        ({ kind: "cut-off", hexes: [at], label: says.cutOff({ army: name }), player: owner }) as const,
    );
  return { markers: [...seats, ...banners], paths: passages.filter(({ hexes }) => hexes.length > 1), areas: stranded };
}

/** Without a capital, a realm gathers nothing. */
const isIdle = (turn: Turn, { owner }: Hex): boolean => owner !== undefined && capitalsOf(turn, owner).length === 0;

function worthOf(turn: Turn, hex: Hex): Value | undefined {
  const { at } = hex;
  const supply = isIdle(turn, hex) ? 0 : yieldOf(turn, at);
  const boons = [...(supply > 0 ? [says.yields({ supply })] : []), ...(isShelter(turn, at) ? [says.shelters()] : [])];
  return boons.length > 0 ? boons : undefined;
}

const figuresOf = (turn: Turn, player: PlayerId): { capitals: number; hexes: number; yield: number } => ({
  capitals: capitalsOf(turn, player).length,
  hexes: turn.hexesOf(player).length,
  yield: realmYieldOf(turn, player),
});

export const view: View<SupplyLines> = {
  look: "parchment",
  figures: () => ({
    capitals: { label: FIGURES.capitals },
    hexes: { label: words.hexes },
    yield: { label: FIGURES.yield },
  }),
  figuresOf,
  rankOf: (turn, player) => [capitalsOf(turn, player).length, turn.hexesOf(player).length],
  terrainOf: (turn, { at, terrain }) => (isExplored(turn, at) ? (terrain as Terrain) : "fog"),
  yieldOf: worthOf,
  hindrances: (turn) => (hex) => (isIdle(turn, hex) ? "no-capital" : undefined),
  scene,
  dispatch,
};
