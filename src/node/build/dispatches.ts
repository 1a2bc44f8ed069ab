import { boxOf, seal } from "../../core/chronicle/seal.ts";
import type { Volume } from "../../core/chronicle/site.ts";
import type { Page, Theme } from "../../core/chronicle/theme.ts";
import type { SiteFile } from "./site-file.ts";

interface Letter {
  readonly address: string;
  readonly key: string;
  readonly page: Page;
}

/** One turn's letters are all padded to the size of the longest, so each depends on them all. */
function sealTogether(letters: readonly Letter[], theme: Theme): SiteFile[] {
  const all = letters.map(({ page }) => page.props);
  const sealAll = async (): Promise<Uint8Array[]> =>
    seal(await Promise.all(letters.map(async ({ key, page }) => ({ key, text: await theme.render(page) }))));
  let sealed: Promise<Uint8Array[]> | undefined;
  return letters.map(({ address, key }, index) => ({
    address,
    recipe: [key, index, all],
    async make() {
      sealed ??= sealAll();
      return (await sealed)[index] as Uint8Array;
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
