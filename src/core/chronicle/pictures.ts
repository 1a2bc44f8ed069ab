import * as z from "zod";
import { isAddress } from "../map/address.ts";
import { photo } from "./story.ts";

/** From the campaign's folder, or its archive's. */
export const pictureFile = photo.shape.file;

const size = z.strictObject({ width: z.int().positive(), height: z.int().positive() });
export type Size = z.infer<typeof size>;

/** Where the middle of a hex lies, in pixels from the picture's top left corner. */
const centre = z.strictObject({ at: z.string().refine(isAddress), x: z.number(), y: z.number() });
export type Centre = z.infer<typeof centre>;

/** The club's own drawing of its map. */
export const mapPicture = z.strictObject({
  file: pictureFile,
  /** Set on a map of hexes. */
  centres: z.tuple([centre, centre]).optional(),
  /** Set in an archive, whose copy may be smaller: the size of the picture that the GM measured. */
  size: size.optional(),
});
export type MapPicture = z.infer<typeof mapPicture>;

/** A picture that a build has made fit to publish. No record holds one. */
export interface Image {
  /** A hash of its bytes. */
  readonly id: string;
  /** From the site's root, with a slash in front. For a card it is the data itself. */
  readonly href: string;
}

/** As much of the map's picture as one board may show. */
export interface Backdrop extends Image, Pick<MapPicture, "centres"> {
  /** Of the whole picture, in the pixels that the GM measured. */
  readonly size: Size;
  /** The hexes whose terrain has changed since the picture was drawn. */
  readonly outdated: readonly string[];
  /** What the image shows of it. */
  readonly part: Size & { readonly x: number; readonly y: number };
}
