import { groupedBy } from "../../core/basics/collections.ts";
import type { Chronicle } from "../../core/chronicle/chronicle.ts";
import type { Dispatch } from "../../core/chronicle/dispatch.ts";
import { chronicleFrom, type Excerpt, excerptOf } from "../../core/chronicle/excerpt.ts";
import { spanOf } from "../../core/chronicle/memory.ts";
import { boxOf, seal } from "../../core/chronicle/seal.ts";
import type { Volume } from "../../core/chronicle/site.ts";
import type { Page, Planner, Theme } from "../../core/chronicle/theme.ts";
import { digest } from "./memory/digest.ts";
import type { SiteFile } from "./site-file.ts";

interface Letter {
  readonly address: string;
  readonly key: string;
  readonly dispatch: Dispatch;
}

/** One turn's letters are all padded to the size of the longest, so each depends on them all. */
function sealTogether(letters: readonly (Letter & { readonly page: Page })[], theme: Theme): SiteFile[] {
  const all = digest(letters.map(({ page }) => page.props));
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

export async function dispatchFiles(
  chronicle: Chronicle,
  post: Volume["post"],
  theme: Theme,
  planner: Planner,
): Promise<SiteFile[]> {
  const letters: Letter[] = [];
  for (const { key, dispatches } of post) {
    const folder = `${chronicle.slug}/dispatch/${await boxOf(key)}`;
    for (const dispatch of dispatches) letters.push({ address: `${folder}/${dispatch.turn}.bin`, key, dispatch });
  }
  const plan = ([excerpt, dispatches]: readonly [Excerpt, readonly Dispatch[]]): Page[] => {
    const known = chronicleFrom(excerpt);
    return dispatches.map((dispatch) => theme.dispatchPage(known, dispatch));
  };
  const written = [...groupedBy(letters, ({ dispatch }) => spanOf(dispatch.turn)).values()].flatMap((span) => {
    const dispatches = span.map(({ dispatch }) => dispatch);
    const excerpt = excerptOf(
      chronicle,
      dispatches.map(({ turn }) => turn),
    );
    const pages = planner.recallPages("letters", [excerpt, dispatches] as const, plan);
    return span.map((letter, index) => ({ ...letter, page: pages[index] as Page }));
  });
  return [...groupedBy(written, ({ dispatch }) => dispatch.turn).values()].flatMap((some) => sealTogether(some, theme));
}
