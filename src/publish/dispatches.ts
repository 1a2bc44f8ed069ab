import { boxOf, seal, sizeFor } from "../chronicle/seal.ts";
import type { Volume } from "../chronicle/site.ts";
import type { Page, Theme } from "../chronicle/theme.ts";
import type { SiteFile } from "./site-file.ts";

interface Letter {
  readonly address: string;
  readonly key: string;
  readonly page: Page;
}

/** One turn's letters are all padded to the size of the longest, so each depends on them all. */
function sealTogether(letters: readonly Letter[], theme: Theme): SiteFile[] {
  const all = letters.map(({ page }) => page.props);
  let rendered: Promise<string[]> | undefined;
  let unsealed = letters.length;
  return letters.map(({ address, key }, index) => ({
    address,
    recipe: [key, index, all],
    async make() {
      rendered ??= Promise.all(letters.map(({ page }) => theme.render(page)));
      const texts = await rendered;
      // A long campaign's letters would not all fit in memory.
      if (--unsealed <= 0) rendered = undefined;
      return seal(key, texts[index] ?? "", sizeFor(texts));
    },
  }));
}

export async function dispatchFiles({ chronicle, post }: Volume, theme: Theme): Promise<SiteFile[]> {
  const byTurn = new Map<number, Letter[]>();
  for (const { key, dispatches } of post) {
    const box = await boxOf(key);
    for (const dispatch of dispatches) {
      const address = `${chronicle.slug}/dispatch/${box}/${dispatch.turn}.bin`;
      const letter = { address, key, page: theme.dispatchPage(chronicle, dispatch) };
      byTurn.set(dispatch.turn, [...(byTurn.get(dispatch.turn) ?? []), letter]);
    }
  }
  return [...byTurn.values()].flatMap((letters) => sealTogether(letters, theme));
}
