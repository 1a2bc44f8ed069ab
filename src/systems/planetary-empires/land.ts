import {
  type Hex,
  mention,
  midSentence,
  type PlaceId,
  type PlayerId,
  type Sketch,
  sum,
  type Value,
} from "../../kit.ts";
import type { Turn } from "./game.ts";
import { says } from "./messages/opening.ts";
import { FEATURES, type Feature, type Installation } from "./messages/terms.ts";

export const isSpecial = (turn: Turn, at: PlaceId): boolean => turn.state.specials.has(at);

export const sizeOf = (turn: Turn, player: PlayerId): number => turn.hexesOf(player).length;

/** Who has the use of a hex: its owner, or this turn's controller of a special one. */
export const holderOf = (turn: Turn, { at, owner }: Hex): PlayerId | undefined =>
  owner ?? turn.state.round.controllers.get(at);

/** Rule 3: a special hex counts for its buildings and for touching. */
export const holdingsOf = (turn: Turn, player: PlayerId): Hex[] =>
  [...turn.world.land.values()].filter((hex) => holderOf(turn, hex) === player);

/** Rule 1: a base camp counts as one of each. */
const countOn = ({ buildings }: Hex, kind: Installation): number =>
  buildings.filter((building) => building === kind || building === "base-camp").length;

export const has = (hex: Hex, kind: Installation): boolean => countOn(hex, kind) > 0;

export const countIn = (hexes: readonly Hex[], kind: Installation): number =>
  sum(hexes.map((hex) => countOn(hex, kind)));

export function featuresOf(turn: Turn, { at, terrain, buildings }: Hex): Feature[] {
  return [terrain, ...(turn.map.riverHexes.has(at) ? ["river"] : []), ...buildings.toSorted()] as Feature[];
}

export const featureName = (feature: string): Value => FEATURES[feature as Feature];

/** For a title or a headline, which it never opens. */
export const placeName = (turn: Turn, at: PlaceId): string => midSentence(turn.map.names.get(at) ?? at);

/** A special hex, by the name that the map gives it, or else campaign.yaml. */
export function siteOf(turn: Turn, hex: PlaceId): Value {
  const name = turn.state.specials.get(hex)?.name;
  return name === undefined || turn.map.names.has(hex)
    ? mention.hex({ hex })
    : says.namedHex({ name: midSentence(name), hex });
}

/** Where a player sets out from for a hex: next door, else a spaceport, else the nearest holding. */
export function originOf(turn: Turn, holdings: readonly Hex[], to: PlaceId): PlaceId | undefined {
  const distanceOf = ({ at }: Hex): number => turn.map.distance(at, to);
  const nearest = holdings.filter(({ at }) => at !== to).sort((a, b) => distanceOf(a) - distanceOf(b));
  return (nearest.find((hex) => distanceOf(hex) === 1 || has(hex, "spaceport")) ?? nearest[0])?.at;
}

export function arrow(player: PlayerId, from: PlaceId | undefined, to: PlaceId, failed: boolean): Sketch {
  return { paths: from === undefined ? [] : [{ kind: "attack", hexes: [from, to], player, failed }] };
}
