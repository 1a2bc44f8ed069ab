import { createHmac } from "node:crypto";
import { boxOf, holderFileOf, holderMarkOf, seal } from "../../core/chronicle/seal.ts";
import { NEWEST_SITUATION, type Volume } from "../../core/chronicle/site.ts";
import { hashOf } from "./memory/digest.ts";
import { type SiteFile, textFile } from "./site-file.ts";

const NAME_LENGTH = 16;

/** Well above a usual situation, so that its size tells nothing, and light enough for the orders page. */
const SMALLEST_SIZE = 16_384;

/** The public situation of the turn in play, at an address that changes with it. */
export function situationFile({ chronicle, situation }: Volume): SiteFile | undefined {
  if (situation === undefined) return undefined;
  const name = hashOf(situation).slice(0, NAME_LENGTH);
  return textFile(`${chronicle.slug}/orders/${name}.json`, name, () => situation);
}

/**
 * Each player's own, sealed beside their dispatches and padded alike. No page may hold its address, which would tell
 * everyone when a secret changed: a small file beside it names it.
 */
export async function sealedSituationFiles({ chronicle, post }: Volume): Promise<SiteFile[]> {
  const letters = post.flatMap(({ key, situation }) => (situation === undefined ? [] : [{ key, text: situation }]));
  const names = letters.map(
    ({ key, text }) => `orders-${createHmac("sha256", key).update(text).digest("hex").slice(0, NAME_LENGTH)}.bin`,
  );
  const boxes = await Promise.all(letters.map(({ key }) => boxOf(key)));
  let sealed: Promise<Uint8Array[]> | undefined;
  return names.flatMap((name, index) => {
    const folder = `${chronicle.slug}/dispatch/${boxes[index]}`;
    const make = async (): Promise<Uint8Array> => {
      sealed ??= seal(letters, SMALLEST_SIZE);
      return (await sealed)[index] as Uint8Array;
    };
    return [
      { address: `${folder}/${name}`, recipe: names, make },
      textFile(`${folder}/${NEWEST_SITUATION}`, name, () => name),
    ];
  });
}

/** A personal link holds a key and no name, and the orders page must know whose orders it signs. */
export const holderFiles = ({ chronicle, post, situation }: Volume): Promise<SiteFile[]> =>
  Promise.all(
    (situation === undefined ? [] : post).map(async ({ key, player }) => {
      const mark = await holderMarkOf(key, player);
      return textFile(`${chronicle.slug}/orders/${await holderFileOf(key)}`, mark, () => mark);
    }),
  );
