import type { Board, MapShape, Tile } from "../../chronicle/board.ts";
import { label, type Voice } from "../../language/say.ts";
import type { PlaceId } from "../../map/topology.ts";
import { visibleStretches } from "../situation/known-map.ts";
import type { Turn } from "../turn.ts";
import type { Hex } from "../world.ts";

export type KnownLand = MapShape & Pick<Board, "rivers" | "tiles" | "changed" | "teams">;

export interface SurveyedHex {
  readonly tile: Tile;
  readonly buildings: Hex["buildings"];
  readonly hindrance: string | undefined;
}

const areAlike = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/** Maps the land as the public knows it, turn after turn. A hex that has not changed keeps its tile. */
export class Surveyor {
  #seen = new Map<PlaceId, SurveyedHex>();
  #tables: object | undefined;

  get sightings(): Map<PlaceId, SurveyedHex> {
    return this.#seen;
  }

  resume(sightings: Map<PlaceId, SurveyedHex>, { tables }: Turn): void {
    this.#seen = sightings;
    this.#tables = tables;
  }

  survey(turn: Turn, voice: Required<Voice>): KnownLand {
    const { view } = turn.system;
    const changed: PlaceId[] = [];
    const hindranceOf = view.hindrances?.(turn);
    const tiles = Array.from(turn.world.land.values(), (hex): Tile => {
      const { at, owner, buildings } = hex;
      const terrain = view.terrainOf(turn, hex);
      const seen = this.#seen.get(at);
      const details = view.detailsOf?.(turn, hex);
      const isSame =
        seen?.tile.terrain === terrain &&
        seen.tile.owner === owner &&
        seen.buildings.join() === buildings.join() &&
        (!details || (seen.tile.team === details.team && areAlike(seen.tile.tags, details.tags)));
      const hindrance = hindranceOf?.(hex);
      // A ruling can change what a hex yields and nothing else.
      const paysAlike = seen?.hindrance === hindrance && this.#tables === turn.tables && !turn.orders.rulings;
      // Shares move too often to be gilded as a change.
      if (isSame && paysAlike && areAlike(seen.tile.shares, details?.shares)) return seen.tile;
      if (seen && !isSame) changed.push(at);
      const yields = terrain === "fog" ? undefined : view.yieldOf?.(turn, hex);
      const tile = {
        at,
        terrain,
        name: voice.hexName(at),
        owner,
        yields: yields === undefined ? undefined : label(yields, voice),
        ...details,
      };
      this.#seen.set(at, { tile, buildings, hindrance });
      return tile;
    });
    this.#tables = turn.tables;
    const rivers = visibleStretches(turn.campaign.map.rivers, (at) => this.#seen.get(at)?.tile.terrain !== "fog");
    const teams = view.teams?.(turn).map(({ arms, ...team }) => (arms ? { ...team, arms: arms.file } : team)) ?? [];
    return { ...turn.campaign.map.shape, rivers, tiles, changed, ...(teams.length > 0 && { teams }) };
  }
}
