import type { Icon, PlaceId, Sketch, Terrain, Value, View } from "../../kit.ts";
import { type Grob, type Land, PARTS, profileOf, type Turn, wizardOf } from "./game.ts";
import { landAt } from "./land.ts";
import { FIGURES } from "./messages/labels.ts";
import { says } from "./messages/view.ts";
import { landOf, pieceName } from "./names.ts";
import { contestedIn, type Globe, globesOf, territoryOf } from "./territory.ts";

const ICONS = new Map<string, Icon>([
  ["wizard", "wizard"],
  ["snatchling", "imp"],
  ["thornhog", "beast"],
  ["mirewyrm", "serpent"],
  ["gloomwing", "flyer"],
  ["clodwalker", "golem"],
  ["cragmuncher", "giant"],
]);

const TERRAINS = new Map<string, Terrain>([
  ["swamp", "marsh"],
  ["forest", "forest"],
  ["hill", "hill"],
  ["mountain", "mountain"],
]);

const terrainOf = (turn: Turn, land: Land | undefined): Terrain =>
  land ? (turn.tables.lands.get(land.kind)?.terrain ?? TERRAINS.get(land.kind) ?? "wasteland") : "plains";

/** The terrain as it is now, whatever is cast or destroyed later. */
export function terrainNow(turn: Turn): (at: PlaceId) => Terrain {
  const raised = new Map(turn.state.lands.flatMap((land) => land.at.map((at) => [at, terrainOf(turn, land)] as const)));
  return (at) => raised.get(at) ?? "plains";
}

function globeLabel({ flux, holders }: Globe): Value {
  if (holders.length === 0) return says.freeGlobe({ flux });
  return (holders.length === 1 ? says.heldGlobe : says.contestedGlobe)({ flux, player: holders });
}

function markersOf(turn: Turn): NonNullable<Sketch["markers"]> {
  const homeFlux = turn.tables["home-flux"];
  const homes = turn.world.players.map((player) => {
    const label = says.homeGlobe({ player, flux: homeFlux });
    return { at: wizardOf(turn, player).home, icon: "home-globe", player, badge: homeFlux, label } as const;
  });
  const globes = globesOf(turn).map((globe) => {
    const player = globe.holders.length === 1 ? globe.holders[0] : undefined;
    return { at: globe.at, icon: "globe", player, badge: globe.flux, label: globeLabel(globe) } as const;
  });
  const pieces = Array.from(turn.state.pieces.values(), (piece) => {
    const { move, strength } = profileOf(turn, piece.kind);
    const icon = turn.tables.animates.get(piece.kind)?.icon ?? ICONS.get(piece.kind) ?? "spirit";
    const label = says.piece({ piece: pieceName(turn, piece), move, strength });
    return { at: piece.at, icon, player: piece.owner, label };
  });
  return [...homes, ...globes, ...pieces];
}

function areasOf(turn: Turn): NonNullable<Sketch["areas"]> {
  const territories = turn.world.players.map((player) => ({ player, hull: territoryOf(turn, player) }));
  const outlines = territories
    .filter(({ hull }) => hull.length > 1)
    .map(({ player, hull }) => {
      return { kind: "territory", hexes: hull.map(({ at }) => at), player, label: says.territory({ player }) } as const;
    });
  const hulls = territories.map(({ hull }) => hull);
  const lands = turn.state.lands.map(
    (land) => ({ kind: "claimed", hexes: land.at, player: land.owner, label: landOf(turn, land) }) as const,
  );
  return [...outlines, { kind: "contested", hexes: contestedIn(turn, hulls), label: says.contested() }, ...lands];
}

export const scene = (turn: Turn): Sketch => ({ markers: markersOf(turn), areas: areasOf(turn) });

export const view: View<Grob> = {
  look: "night",
  figures: () => ({
    score: { label: FIGURES.score },
    held: { label: FIGURES.held },
    income: { label: FIGURES.income },
    flux: { label: FIGURES.flux, ledger: true },
  }),
  figuresOf(turn, player) {
    const { parts, held, income, flux } = wizardOf(turn, player);
    return { score: parts / PARTS, held, income, flux };
  },
  // Rule 8.
  rankOf: (turn, player) => [wizardOf(turn, player).parts, wizardOf(turn, player).held],
  terrainOf: (turn, { at }) => terrainOf(turn, landAt(turn, at)),
  scene,
};
