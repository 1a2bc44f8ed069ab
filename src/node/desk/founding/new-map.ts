import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { join, win32 } from "node:path";
import { legendOf } from "../../../authoring/maps/generate.ts";
import { writeMap } from "../../../authoring/maps/write.ts";
import { idOf } from "../../../core/edit/writing.ts";
import type { Campaign } from "../../../core/engine/campaign.ts";
import { Unreadable } from "../../../core/input/problem.ts";
import { Refusal } from "../../../core/language/refusal.ts";
import { label } from "../../../core/language/say.ts";
import { addressOf } from "../../../core/map/address.ts";
import type { Layout } from "../../../core/map/layout.ts";
import { mapAt } from "../../campaigns/starting/importing.ts";
import { remove } from "../../files/replace.ts";
import { says } from "../messages/founding.ts";
import { mapFile } from "./map-file.ts";

/** Each function here gives the text of a whole map.yaml. */

export function blankHexes({ terrains, language }: Campaign, columns: number, rows: number, layout: Layout): string {
  const legend = Array.from(legendOf(terrains.words, language), ([terrain, key]) => ({ key, terrain }));
  const hexes = Array.from({ length: columns * rows }, (_, index) =>
    addressOf({ column: index % columns, row: Math.floor(index / columns) }),
  );
  const keys = new Map(hexes.map((at) => [at, legend[0]?.key ?? ""]));
  return writeMap({ heading: says.blankMap(), layout, legend, keys, rivers: [], names: new Map() }, language);
}

/** A map cannot be empty, so it has one place to rename. */
export function blankPlaces(campaign: Campaign): string {
  const name = label(says.firstPlace(), campaign);
  const file = mapFile(campaign, `# ${label(says.blankMap(), campaign)}\n`);
  return file.with(["places"], { [idOf(name)]: { name, xy: ["600", "400"] } }).source.text;
}

/** Tiled keeps its tiles in files of their own, which it looks for beside the map. So all are laid out on the disk for a moment. */
export async function imported(
  { rules, language }: Campaign,
  root: string,
  files: readonly File[],
): Promise<{ name: string; text: string; warnings: string[] }> {
  mkdirSync(join(root, ".chronicle"), { recursive: true });
  const folder = mkdtempSync(join(root, ".chronicle", "import-"));
  const nameOf = (file: File | undefined): string => win32.basename(file?.name ?? "").replace(/^\.*$/, "map");
  const name = nameOf(files.find((file) => !/\.(?:tsx|png)$/i.test(file.name)) ?? files[0]);
  try {
    for (const file of files) writeFileSync(join(folder, nameOf(file)), Buffer.from(await file.arrayBuffer()));
    const { yaml, warnings } = await mapAt(join(folder, name), rules, language);
    return { name, text: yaml, warnings: warnings.map(({ message }) => label(message, { language })) };
  } catch (thrown) {
    // It is in no file that the GM could open here.
    throw thrown instanceof Unreadable && thrown.problems[0] ? new Refusal(thrown.problems[0].message) : thrown;
  } finally {
    await remove(folder);
  }
}
