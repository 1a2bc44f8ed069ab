import * as z from "zod";
import { isAddress } from "../map/address.ts";
import { LAYOUTS } from "../map/layout.ts";
import { type Backdrop, type Image, pictureFile } from "./pictures.ts";
import { AREA_KINDS, EMBLEMS, ICONS, PATH_KINDS, TERRAINS } from "./vocabulary.ts";
import { colour, placeId, playerId } from "./words.ts";

/** Source first. A river that runs through fog comes as several stretches of one name. */
export const river = z.strictObject({ name: z.string(), hexes: z.array(placeId) });
export type River = z.infer<typeof river>;

export const team = z.strictObject({
  id: z.string(),
  name: z.string(),
  colour,
  emblem: z.enum(EMBLEMS),
  arms: pictureFile.optional(),
  players: z.array(playerId),
});
export type Team = z.infer<typeof team> & { readonly blazon?: Image | undefined };

/** How much of a place one player controls. */
const share = z.strictObject({ player: playerId, amount: z.number().positive() });

export const tile = z.strictObject({
  at: placeId,
  terrain: z.enum(TERRAINS),
  name: z.string().optional(),
  owner: playerId.optional(),
  /** In words: "1D6×10 gold". */
  yields: z.string().optional(),
  /** The id of the team that holds it as one, with no `owner`. */
  team: z.string().optional(),
  tags: z.array(z.string()).optional(),
  shares: z.array(share).optional(),
});
export type Tile = z.infer<typeof tile>;

export const marker = z.strictObject({
  at: placeId,
  icon: z.enum(ICONS),
  label: z.string(),
  player: playerId.optional(),
  /** A number written on it, such as a globe's flux. */
  badge: z.number().optional(),
});
export type Marker = z.infer<typeof marker>;

export const path = z.strictObject({
  kind: z.enum(PATH_KINDS),
  /** From start to end; they need not touch. */
  hexes: z.array(placeId),
  label: z.string(),
  player: playerId.optional(),
  failed: z.boolean().optional(),
});
export type Path = z.infer<typeof path>;

export const area = z.strictObject({
  kind: z.enum(AREA_KINDS),
  hexes: z.array(placeId),
  label: z.string(),
  player: playerId.optional(),
});
export type Area = z.infer<typeof area>;

/** All that is drawn over the land. */
export const overlay = z.strictObject({ markers: z.array(marker), paths: z.array(path), areas: z.array(area) });
export type Overlay = z.infer<typeof overlay>;

const pixel = z.tuple([z.number(), z.number()]);

/** A place of a map that has no hexes, as the GM wrote it. Either end of a link may name the other. */
export const place = z.strictObject({
  at: placeId,
  touches: z.array(placeId),
  xy: pixel.optional(),
  outline: z.array(pixel).min(3).optional(),
});
export type Place = z.infer<typeof place>;

/** How the hexes are laid out. A map of places has no layout: its shape is in the chronicle's `places`. */
const shape = z.strictObject({ layout: z.enum(LAYOUTS).optional() });
export type MapShape = z.infer<typeof shape>;

const anyBoard = z.strictObject({
  ...shape.shape,
  rivers: z.array(river),
  /** In map order; empty in a campaign without a map. */
  tiles: z.array(tile),
  ...overlay.shape,
  /** The hexes whose owner, terrain or buildings differ from the turn before. */
  changed: z.array(placeId),
  teams: z.array(team).optional(),
});
/** A layout finds each tile by its address. */
export const board = anyBoard.refine(({ layout, tiles }) => !layout || tiles.every(({ at }) => isAddress(at)));
/** A build adds the picture. */
export type Board = z.infer<typeof board> & { readonly picture?: Backdrop | undefined };

/** What taking a hex would cost a player now, in words. */
export const cost = z.strictObject({ at: placeId, player: playerId, text: z.string() });
export type Cost = z.infer<typeof cost>;
