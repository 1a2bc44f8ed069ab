import { type Icon, type PlaceId, type PlayerId, type Sketch, sum, type Terrain, type View, words } from "../../kit.ts";
import { playersOf } from "./factions.ts";
import { forceOf, type PlanetaryEmpires, type Turn } from "./game.ts";
import { featureName, holderOf, sizeOf } from "./land.ts";
import { says } from "./messages/conquest.ts";
import { FIGURES } from "./messages/labels.ts";
import { type Installation, SIDES } from "./messages/terms.ts";
import { describeSpecial } from "./phases/specials.ts";
import { shieldOver } from "./prospects.ts";

const ICONS: Record<Installation, Icon> = {
  spaceport: "spaceport",
  "power-station": "power-station",
  "shield-generator": "shield-generator",
  manufactorum: "factory",
  "command-bunker": "bunker",
  "base-camp": "camp",
};

function scene(turn: Turn): Sketch {
  const { specials, round } = turn.state;
  const installations = [...turn.world.land.values()].flatMap((hex) =>
    hex.buildings.toSorted().map((building) => ({
      at: hex.at,
      icon: ICONS[building as Installation],
      label: featureName(building),
      player: holderOf(turn, hex),
    })),
  );
  const relics = Array.from(
    specials.keys(),
    (at) => ({ at, icon: "relic", label: describeSpecial(turn, at), player: round.controllers.get(at) }) as const,
  );
  const coverOf = (player: PlayerId): PlaceId[] =>
    turn.hexesOf(player).flatMap((hex) => (shieldOver(turn, hex) ? [hex.at] : []));
  return {
    markers: [...relics, ...installations],
    areas: turn.world.players.map((player) => ({
      kind: "shield",
      hexes: coverOf(player),
      label: says.cover({ player }),
      player,
    })),
  };
}

export const view: View<PlanetaryEmpires> = {
  look: "tactical",
  figures: () => ({
    hexes: { label: words.hexes },
    installations: { label: FIGURES.installations },
    victories: { label: FIGURES.victories },
  }),
  figuresOf(turn, player) {
    const hexes = turn.hexesOf(player);
    const installations = sum(hexes.map(({ buildings }) => buildings.length));
    return { hexes: hexes.length, installations, victories: forceOf(turn, player).victories };
  },
  rankOf: (turn, player) => [sizeOf(turn, player)],
  terrainOf: (_, { terrain }) => terrain as Terrain,
  scene,
  sides: (turn) =>
    (["order", "disorder"] as const)
      .map((side) => ({ name: SIDES[side], players: playersOf(turn, side) }))
      .filter(({ players }) => players.length > 0),
};
