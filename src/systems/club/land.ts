import { ANY_TERRAIN, fold, type PlaceId, type PlayerId, spellingOf, things } from "../../kit.ts";
import { rulesOf, type Turn } from "./game.ts";
import { TAGS } from "./messages/terms.ts";

export const RAZED = "razed";

const terrains = spellingOf(things.terrain, ANY_TERRAIN);
const ownTags = spellingOf(things.terrain, { ...ANY_TERRAIN, ...TAGS });

export const isTerrain = (tag: string): boolean => terrains.find(tag) !== undefined;

/** A tag is the same however it is spelt, and a terrain in either language. */
const keyOf = (tag: string): string => ownTags.find(tag) ?? fold(tag);

export function tagAmong(tags: readonly string[], tag: string): string | undefined {
  const key = keyOf(tag);
  return tags.find((other) => keyOf(other) === key);
}

/** A hex is tagged with its terrain. */
export function tagsOf(turn: Turn, at: PlaceId): readonly string[] {
  const { terrain } = turn.hex(at);
  const given = turn.map.features.get(at)?.tags ?? [];
  return turn.state.tags.get(at) ?? (terrain === "" || tagAmong(given, terrain) ? given : [terrain, ...given]);
}

export const hasTag = (turn: Turn, at: PlaceId, tag: string): boolean => tagAmong(tagsOf(turn, at), tag) !== undefined;

export function setTag(turn: Turn, at: PlaceId, tag: string, isOn: boolean): void {
  if (hasTag(turn, at, tag) === isOn) return;
  const others = tagsOf(turn, at).filter((other) => keyOf(other) !== keyOf(tag));
  turn.state.tags.set(at, isOn ? [...others, keyOf(tag) === RAZED ? RAZED : tag] : others);
}

/** A place's terrain, for the map: a hex's own, or else the first of its tags that names one. */
export const terrainAt = (turn: Turn, at: PlaceId): string | undefined =>
  turn.hex(at).terrain || tagsOf(turn, at).flatMap((tag) => terrains.find(tag) ?? [])[0];

export function numberAt(turn: Turn, at: PlaceId, name: string): number | undefined {
  for (const [own, value] of turn.map.features.get(at)?.numbers ?? []) if (fold(own) === fold(name)) return value;
  return undefined;
}

/** Under `owned-by`, nothing but its figure makes a place change hands. */
export function give(turn: Turn, at: PlaceId, player: PlayerId | undefined): void {
  if (!rulesOf(turn).ownedBy) turn.hex(at).owner = player;
}
