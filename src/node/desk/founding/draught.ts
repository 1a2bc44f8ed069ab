import type { Board, Marker, Place } from "../../../core/chronicle/board.ts";
import type { Player } from "../../../core/chronicle/chronicle.ts";
import type { Centre, Size } from "../../../core/chronicle/pictures.ts";
import { EMBLEMS, type Look, type Terrain } from "../../../core/chronicle/vocabulary.ts";
import type { Campaign } from "../../../core/engine/campaign.ts";
import { voiceOf } from "../../../core/engine/chronicler/voice.ts";
import { overlayOf } from "../../../core/engine/chronicler/wording.ts";
import { shapesOf } from "../../../core/engine/keys/shapes.ts";
import { PALETTE } from "../../../core/engine/players/palette.ts";
import type { Turn } from "../../../core/engine/turn.ts";
import { hasErrors } from "../../../core/input/problem.ts";
import type { Plain } from "../../../core/input/yaml/node.ts";
import type { Wording } from "../../../core/language/phrase.ts";
import type { PlaceId } from "../../../core/map/topology.ts";
import { formAt, formOf, type MappingForm, withKeys } from "../../../core/session/forms/form.ts";
import { hashOf } from "../../build/memory/digest.ts";
import type { Desk } from "../desk.ts";
import { drawnAs } from "./land.ts";
import { entriesOf, madeUpPoints } from "./map-file.ts";
import { Positions, type Tenure } from "./positions.ts";
import { tracingOf } from "./tracing.ts";

/** The map as the campaign starts, fog lifted. It is drawn from the files, so it can be mended while the rules refuse it. */
export interface Draught {
  /** A `fixed` map is the game's own board. */
  readonly kind: "hexes" | "places" | "fixed" | "none";
  readonly takesPlaces: boolean;
  readonly look: Look;
  readonly board: Board;
  readonly places: readonly Place[];
  readonly players: readonly Player[];
  readonly tenures: readonly Tenure[];
  /** By player, then by tenure. */
  readonly positions: Readonly<Record<string, Readonly<Record<string, readonly PlaceId[]>>>>;
  readonly terrains: readonly { readonly id: string; readonly name: Wording; readonly drawn: Terrain }[];
  /** What is written of each place besides where it lies, and the form for that. */
  readonly entries: Readonly<Record<PlaceId, Plain>>;
  readonly form: MappingForm;
  readonly picture: (Size & { readonly href: string; readonly centres: readonly Centre[] }) | undefined;
}

function playersOf({ players, file }: Positions, setup: Turn | undefined): Player[] {
  return players.map((id, seat) => {
    const realm = setup?.world.realms.get(id);
    return {
      id,
      slug: id,
      name: realm?.name ?? `${file.at("players", id, "name") ?? id}`,
      colour: realm?.colour ?? (PALETTE[seat % PALETTE.length] as string),
      emblem: realm?.emblem ?? EMBLEMS[seat % EMBLEMS.length] ?? "lion",
      playedBy: [],
      joined: 0,
    };
  });
}

function boardOf({ map, system, hasOwnMap, language }: Campaign, positions: Positions, sound: Turn | undefined): Board {
  const held = positions.players.flatMap((player) =>
    positions.tenures.flatMap((tenure) => positions.placesOf(player, tenure.key).map((at) => ({ at, player, tenure }))),
  );
  const owners = new Map(held.map(({ at, player }) => [at, player]));
  const seats = held
    .filter(({ tenure }) => !tenure.isList)
    .map(({ at, player, tenure }): Marker => ({ at, player, icon: "capital", label: tenure.label[language] }));
  const terrainAt = (at: PlaceId): Terrain =>
    !hasOwnMap && sound ? system.view.terrainOf(sound, sound.hex(at)) : drawnAs(map.terrain.get(at));
  return {
    ...map.shape,
    rivers: [...map.rivers],
    tiles: map.grid.ids.map((at) => ({ at, terrain: terrainAt(at), name: map.names.get(at), owner: owners.get(at) })),
    markers: sound ? overlayOf(system.view.scene(sound), [], voiceOf(sound)).markers : seats,
    paths: [],
    areas: [],
    changed: [],
  };
}

async function pictureOf(desk: Desk, { picture, folder }: Campaign): Promise<Draught["picture"]> {
  if (!picture) return undefined;
  const { originalOf } = await import("../../build/pictures/photos.ts");
  const { path, stamp, read } = originalOf(folder.path, picture.file);
  const { size, draw } = await tracingOf(await read());
  const recipe = hashOf(JSON.stringify([path, stamp]));
  const href = `tracings/pictures/${recipe.slice(0, 16)}.webp`;
  desk.site.pictures.set(href, { address: href, recipe, isPicture: true, make: draw });
  return { ...size, href, centres: picture.centres?.map(({ centre }) => centre) ?? [] };
}

/** Under fog, the land is a referee's secret. */
export async function checkSight(desk: Desk): Promise<void> {
  const session = await desk.session();
  const { system, map } = session.campaign;
  const { last } = session.played(0);
  const isHidden = (at: PlaceId): boolean =>
    last ? system.view.terrainOf(last, last.hex(at)) === "fog" : system.knownTo !== undefined;
  if (map.grid.ids.some((at) => drawnAs(map.terrain.get(at)) !== "fog" && isHidden(at))) await desk.mustSee();
}

export async function draughtOf(desk: Desk): Promise<Draught> {
  const session = await desk.session();
  const { campaign } = session;
  const { map, system, language, hasOwnMap } = campaign;
  const { last, problems } = session.played(0);
  const positions = new Positions(campaign);
  const { players, tenures } = positions;
  const heldBy = (id: string): Record<string, PlaceId[]> =>
    Object.fromEntries(tenures.map(({ key }) => [key, positions.placesOf(id, key)]));
  const hexForm = formAt(formOf(shapesOf(system).map, { language, labels: {}, choices: {} }), ["hexes", ""]);
  const madeUp = madeUpPoints(campaign);
  const own = map.places ? "places" : "hexes";
  return {
    kind: hasOwnMap ? own : map.grid.ids.length > 0 ? "fixed" : "none",
    takesPlaces: system.hasPlaces === true,
    look: map.look ?? system.view.look,
    board: boardOf(campaign, positions, hasErrors(problems) ? undefined : last),
    places: (map.places ?? []).map((place) => ({
      ...(madeUp.has(place.at) && { xy: madeUp.get(place.at) }),
      ...place,
    })),
    players: playersOf(positions, last),
    tenures,
    positions: Object.fromEntries(players.map((id) => [id, heldBy(id)])),
    terrains: Object.entries(system.terrains).map(([id, { en, fr }]) => ({ id, name: { en, fr }, drawn: drawnAs(id) })),
    entries: hasOwnMap ? entriesOf(campaign) : {},
    form: withKeys(hexForm, ({ key }) => key === "name" || system.hasPlaces === true),
    picture: await pictureOf(desk, campaign),
  };
}
