import type { Place } from "../../chronicle/board.ts";
import { nameFromId } from "../../language/grammar.ts";
import { type PlaceId, Topology } from "../../map/topology.ts";
import { distinct, filled, keyed, list, mapping, newId, rowOf } from "../fields/collections.ts";
import { read, refined, refuse } from "../fields/field.ts";
import { textOr } from "../fields/texts.ts";
import { reference, signed, spelt, text } from "../fields/values.ts";
import { LIMITS } from "../limits.ts";
import { says } from "../messages/map.ts";
import type { Slot } from "../slot.ts";
import { Spelling } from "../words/spelling.ts";

/** What a club's rules can read of a place or a hex. */
export interface Features {
  readonly tags: readonly string[];
  readonly numbers: ReadonlyMap<string, number>;
}

export const featureKeys = { name: text, tags: distinct(list(newId)), numbers: keyed(newId, signed) };

export const featuresOf = ({ tags = [], numbers = new Map() }: Partial<Features>): Features => ({ tags, numbers });

/** A drawing program gives fractions of a pixel. */
const coordinate = refined(text, (typed, slot) => {
  const value = /^[-+]?\d+(?:\.\d+)?$/.test(typed) ? Number(typed) : Number.NaN;
  return Math.abs(value) <= LIMITS.pixels ? value : refuse(slot, says.notAPixel({ typed, most: LIMITS.pixels }));
});
const pixel = refined(rowOf(2, coordinate), (xy) => xy as [number, number]);
const outline = refined(list(pixel), (corners, slot) =>
  corners.length < 3 ? refuse(slot, says.flatOutline()) : corners,
);

const place = textOr("name", mapping({}, { ...featureKeys, touches: list(reference), xy: pixel, outline }), text);
export const placeKeys = keyed(newId, filled(place));

interface PlacesRead {
  readonly grid: Topology;
  readonly places: Place[];
  readonly names: ReadonlyMap<PlaceId, string>;
  readonly features: ReadonlyMap<PlaceId, Features>;
  readonly addresses: Spelling;
}

/** The `places` of map.yaml, in the order written. `touches` works both ways. */
export function readPlaces(slot: Slot): PlacesRead {
  if (slot.entries().length > LIMITS.places) refuse(slot, says.tooManyPlaces({ most: LIMITS.places }));
  const written = [...read(placeKeys, slot)];
  if (written.length === 0) refuse(slot, says.noPlaces());
  const ids = written.map(([at]) => at);
  const names = new Map(written.map(([at, { name }]) => [at, name ?? (/\p{Lu}/u.test(at) ? at : nameFromId(at))]));
  const addresses = new Spelling(says.aPlace(), ids, undefined, (at) => [names.get(at) ?? at]);
  const links = new Map(ids.map((at) => [at, new Set<PlaceId>()]));
  const places = written.map(([at, { touches: typed = [], xy, outline }]): Place => {
    const touches = [...new Set(typed.map((other) => spelt(other, addresses)))];
    if (touches.includes(at)) refuse(slot.at(at).at("touches"), says.touchesItself({ at }));
    for (const other of touches) {
      links.get(at)?.add(other);
      links.get(other)?.add(at);
    }
    return { at, touches, ...(xy && { xy }), ...(outline && { outline }) };
  });
  const features = new Map(written.map(([at, keys]) => [at, featuresOf(keys)]));
  return { grid: new Topology(ids, (at) => [...(links.get(at) ?? [])]), places, names, features, addresses };
}
