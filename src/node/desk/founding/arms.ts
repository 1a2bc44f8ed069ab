import * as z from "zod";
import { hashOf } from "../../build/memory/digest.ts";

const OPENING = "data:image/webp;base64,";

/** One of our emblems, the name of a file, or a shield that has been cut from a picture and is in no file yet. */
export const emblem = z.string().max(200_000);

export const originalOf = async (file: File): Promise<{ bytes: Buffer; file: string }> => ({
  bytes: Buffer.from(await file.arrayBuffer()),
  file: file.name,
});

export const asAddress = (webp: Uint8Array): string => OPENING + Buffer.from(webp).toString("base64");

export const isUnkept = (chosen: string): boolean => chosen.startsWith(OPENING);

/** An emblem as a file can name it, with the picture that must then be written. */
export function kept(chosen: string): { name: string; pictures: Record<string, Uint8Array> } {
  if (!isUnkept(chosen)) return { name: chosen, pictures: {} };
  const name = `arms-${hashOf(chosen).slice(0, 8).toLowerCase()}.webp`;
  return { name, pictures: { [name]: Buffer.from(chosen.slice(OPENING.length), "base64") } };
}
