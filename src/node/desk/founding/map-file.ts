import { painted } from "../../../authoring/maps/paint.ts";
import { keysOf, under, withKey } from "../../../core/edit/differences.ts";
import { idOf, numbering } from "../../../core/edit/writing.ts";
import type { Campaign } from "../../../core/engine/campaign.ts";
import { mapKeys } from "../../../core/input/map/map.ts";
import { COMMON_KEYS } from "../../../core/input/messages/keys.ts";
import { Guide } from "../../../core/input/words/guide.ts";
import type { Plain } from "../../../core/input/yaml/node.ts";
import { namesakeOf } from "../../../core/language/fold.ts";
import { Refusal } from "../../../core/language/refusal.ts";
import type { XY } from "../../../core/map/place-map.ts";
import type { PlaceId } from "../../../core/map/topology.ts";
import { KeyedFile } from "../../../core/session/forms/keyed-file.ts";
import { laidOut } from "../../../drawing/layout/place-map.ts";
import { says } from "../messages/founding.ts";

/** Each function here gives map.yaml as an edit would leave it. */

export const mapName = ({ folder }: Campaign): string => folder.findYaml("map") ?? "map.yaml";

export function mapFile(campaign: Campaign, text = campaign.folder.read(mapName(campaign)).text): KeyedFile {
  const { folder, terrains, language } = campaign;
  const source = { path: folder.pathOf(mapName(campaign)), text };
  return new KeyedFile(source, Guide.to(mapKeys, COMMON_KEYS, { terrain: terrains }), language);
}

const tableOf = ({ map }: Campaign): string => (map.places ? "places" : "hexes");

/** A name may stand for the whole entry. */
const inFull = (entry: Plain | undefined): Plain => (typeof entry === "string" ? { name: entry } : (entry ?? {}));

export function entriesOf(campaign: Campaign): Record<PlaceId, Plain> {
  const table = mapFile(campaign).at(tableOf(campaign));
  return Object.fromEntries(keysOf(table).map((key) => [campaign.map.addresses.find(key), inFull(under(table, key))]));
}

/** With some keys of a hex or a place set, or taken out. A hex that has none left has no entry. */
export function described(campaign: Campaign, at: PlaceId, keys: Plain, file = mapFile(campaign)): KeyedFile {
  const table = tableOf(campaign);
  const written = file.at(table);
  const key = namesakeOf(at, keysOf(written)) ?? at;
  const before = under(written, key);
  const entry = keysOf(keys).reduce((all, one) => withKey(all, one, under(keys, one)), inFull(before));
  const isNameAlone = typeof before === "string" && keysOf(entry).join() === "name";
  const isGone = table === "hexes" && keysOf(entry).length === 0;
  const all = withKey(written, key, isGone ? undefined : isNameAlone ? under(entry, "name") : entry);
  return file.with([table], keysOf(all).length > 0 ? all : undefined);
}

export function paintedWith(campaign: Campaign, hexes: readonly PlaceId[], terrain: string | undefined): KeyedFile {
  const { map, language } = campaign;
  const changed = hexes.filter((at) => map.terrain.get(at) !== terrain);
  if (changed.length === 0) return mapFile(campaign);
  const file = mapFile(campaign, painted(mapFile(campaign), changed, terrain, language));
  if (terrain !== undefined) return file;
  for (const { name, hexes: course } of map.rivers) {
    const at = course.find((one) => changed.includes(one));
    if (at) throw new Refusal(says.onRiver({ name, at }));
  }
  return changed.reduce(
    (before, at) => described(campaign, at, { name: null, tags: null, numbers: null }, before),
    file,
  );
}

/** A river that has no hexes is taken out. */
export function withRiver(
  campaign: Campaign,
  was: string | undefined,
  name: string,
  hexes: readonly PlaceId[],
): KeyedFile {
  const file = mapFile(campaign);
  const rivers = file.at("rivers");
  const others = keysOf(rivers).filter((key) => key !== was);
  if (hexes.length > 0 && name === "") throw new Refusal(says.needsName());
  if (hexes.length > 0 && namesakeOf(name, others)) throw new Refusal(says.nameTaken({ name }));
  const kept = was === undefined || was === name ? rivers : withKey(rivers, was, undefined);
  const all = withKey(kept, name, hexes.length > 0 ? [...hexes] : undefined);
  // A name that changes only its case is the same key, so the old one goes first.
  return file
    .with(["rivers"], keysOf(kept).length > 0 ? kept : undefined)
    .with(["rivers"], keysOf(all).length > 0 ? all : undefined);
}

export function newPlaceId({ map }: Campaign, name: string): PlaceId {
  if (idOf(name) === "") throw new Refusal(says.needsName());
  if (map.addresses.find(name)) throw new Refusal(says.nameTaken({ name }));
  const unique = numbering("-");
  for (const at of map.grid.ids) unique(at);
  return unique(idOf(name));
}

function touchesOf(file: KeyedFile, at: PlaceId): Plain[] {
  return [file.at("places", at, "touches") ?? []].flat();
}

/** Either end of a link may name the other. */
function unlinked(campaign: Campaign, file: KeyedFile, from: PlaceId, to: PlaceId): KeyedFile {
  const before = touchesOf(file, from);
  const after = before.filter((other) => campaign.map.addresses.find(`${other}`) !== to);
  return after.length === before.length
    ? file
    : described(campaign, from, { touches: after.length > 0 ? after : null }, file);
}

/** Two places are linked, or parted if they were. */
export function linked(campaign: Campaign, from: PlaceId, to: PlaceId): KeyedFile {
  const file = mapFile(campaign);
  if (campaign.map.grid.touch(from, to)) return unlinked(campaign, unlinked(campaign, file, from, to), to, from);
  return described(campaign, from, { touches: [...touchesOf(file, from), to] });
}

export function withoutPlace(campaign: Campaign, at: PlaceId): KeyedFile {
  const parted = campaign.map.grid
    .neighbours(at)
    .reduce((file, next) => unlinked(campaign, file, next, at), mapFile(campaign));
  return parted.with(["places", at], undefined);
}

/** Where the site draws each place, on a map that says of none where it lies. */
export function madeUpPoints({ map, picture, system }: Campaign): Map<PlaceId, XY> {
  const { places = [], look = system.view.look } = map;
  if (picture || places.length === 0 || places.some(({ xy, outline }) => xy ?? outline)) return new Map();
  const { sites } = laidOut(places, { picture: undefined, isWinding: look !== "night" });
  return new Map(sites.map(({ at, x, y }) => [at, [Math.round(x), Math.round(y)]]));
}

/** Before one of those places is moved, so that the others stay where the GM sees them. */
export const pinned = (campaign: Campaign): KeyedFile =>
  [...madeUpPoints(campaign)].reduce(
    (file, [at, xy]) => described(campaign, at, { xy: xy.map(String) }, file),
    mapFile(campaign),
  );
