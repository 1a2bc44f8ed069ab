import { buffer } from "node:stream/consumers";
import type { Chronicle } from "../../core/chronicle/chronicle.ts";
import type { Settings, Volume } from "../../core/chronicle/site.ts";
import type { Card, Edition, Page, Theme } from "../../core/chronicle/theme.ts";
import { TIME_LAPSE_EXTENSION } from "../../drawing/formats.ts";
import { copiesUsedBy, otherSpellingsOf, publicFiles } from "../public/public-folder.ts";
import { checkAddresses } from "./clashes.ts";
import { dispatchFiles } from "./dispatches.ts";
import type { Cache } from "./memory/cache.ts";
import { PlanMemory } from "./memory/memory.ts";
import { LIST } from "./output.ts";
import { type Illustrated, illustrated } from "./pictures/illustrated.ts";
import { Inliner } from "./pictures/inliner.ts";
import { resizedPhotosOf } from "./pictures/photos.ts";
import type { Renderer } from "./renderer.ts";
import { type SiteFile, textFile } from "./site-file.ts";
import { holderFiles, sealedSituationFiles, situationFile } from "./situations.ts";

/** All that the GM has to publish. */
export interface Site {
  /** The folder that holds `public/` and the cache. */
  readonly root: string;
  readonly settings: Settings;
  readonly volumes: readonly Volume[];
  readonly withDrafts?: boolean;
  /** Whether the sources hold this turn of a campaign, even as a draft or behind one. */
  hasTurn?(slug: string, turn: number): boolean;
}

/** What all the campaigns of one build share. */
interface Shared {
  readonly settings: Settings;
  readonly renderer: Renderer;
  readonly cache: Cache;
  readonly memory: PlanMemory;
  readonly copies: readonly SiteFile[];
}

/** A campaign as the theme is told of it, and the files besides pages that go with it. */
interface Part {
  readonly campaign: Edition["campaigns"][number];
  readonly files: readonly SiteFile[];
}

/** Without it, GitHub Pages drops every file whose name starts with an underscore. */
const NO_JEKYLL = ".nojekyll";

/** A sealed campaign takes no orders, so its zip does without the rules. */
const ORDERS_SCRIPTS = "assets/orders/";

export const zipAddress = (slug: string): string => `${slug}/${slug}.zip`;

const pageFile = (page: Page, theme: Theme): SiteFile => textFile(page.address, page.props, () => theme.render(page));

const cardFile = (card: Card, renderer: Renderer, inliner: Inliner): SiteFile => ({
  address: card.address,
  recipe: card,
  isPicture: true,
  make: async () => renderer.drawCard(await inliner.subject(card)),
});

function timeLapseFile({ chronicle, files }: Illustrated, cache: Cache): SiteFile {
  const recipe = ["time-lapse", chronicle];
  const make = async (): Promise<Uint8Array> =>
    (await import("../../drawing/picture.ts")).drawTimeLapse(await new Inliner(files).chronicle(chronicle));
  return {
    address: `${chronicle.slug}/time-lapse.${TIME_LAPSE_EXTENSION}`,
    recipe,
    isPicture: true,
    make: cache.keeping(recipe, make),
  };
}

/** The campaign alone, as a site to open by double-click. */
async function zipFile(
  record: Chronicle,
  { campaign, files }: Part,
  { settings, renderer, copies, memory }: Shared,
): Promise<SiteFile> {
  const { chronicle } = campaign;
  const used = await copiesUsedBy(chronicle, settings, copies, memory);
  const edition: Edition = { settings: { ...settings, url: undefined }, offline: true, campaigns: [campaign] };
  async function* stream(): AsyncIterable<Uint8Array> {
    const { offlineZipOf } = await import("../archives/offline-zip.ts");
    const pages = renderer.theme.pagesOf(edition, new PlanMemory()).map((page) => pageFile(page, renderer.theme));
    const assets = renderer.assets.filter(({ address }) => !address.startsWith(ORDERS_SCRIPTS));
    yield* offlineZipOf(record, [...assets, ...files, ...pages, ...used]);
  }
  return {
    address: zipAddress(chronicle.slug),
    recipe: [edition, used.map(({ address, recipe }) => [address, recipe])],
    make: () => buffer(stream()),
    stream,
  };
}

async function partOf(volume: Volume, shared: Shared): Promise<Part> {
  const own = await illustrated({ ...volume, memory: shared.memory }, shared.cache);
  const [{ chronicle }, { post }] = [own, volume];
  const { pictures, files: photos } = await resizedPhotosOf(volume, shared.cache, shared.memory);
  const hasMap = Boolean(chronicle.turns.at(-1)?.board.tiles.length);
  const timeLapse = chronicle.ending && hasMap ? timeLapseFile(own, shared.cache) : undefined;
  const files = [...photos, ...own.files, ...(timeLapse ? [timeLapse] : [])];
  const campaign = { chronicle, pictures, hasPost: false, downloads: { timeLapse: timeLapse?.address } };
  const zip = chronicle.sealed && (await zipFile(volume.chronicle, { campaign, files }, shared));
  const [open, sealed] = [situationFile(volume), await sealedSituationFiles(volume)];
  const situation = open && { address: open.address, isAlsoSealed: sealed.length > 0 };
  return {
    campaign: {
      ...campaign,
      situation,
      hasPost: post.length > 0,
      downloads: { ...campaign.downloads, zip: zip?.address },
    },
    files: [...files, ...(zip ? [zip] : []), ...(open ? [open] : []), ...sealed, ...(await holderFiles(volume))],
  };
}

/** Every file of the site. None is made until it is asked for. */
export async function filesOf(site: Site, renderer: Renderer, cache: Cache): Promise<SiteFile[]> {
  const { root, settings, volumes, withDrafts } = site;
  const memory = new PlanMemory(cache, withDrafts ? "preview-plan" : "plan");
  const copies = publicFiles(root);
  const respelt = otherSpellingsOf(
    copies,
    volumes.map(({ chronicle }) => chronicle),
    memory,
  );
  const shared = { settings, renderer, cache, memory, copies: [...copies, ...respelt] };
  const parts: Part[] = [];
  for (const volume of volumes) parts.push(await partOf(volume, shared));
  const pages = renderer.theme.pagesOf(
    { settings, offline: false, campaigns: parts.map((part) => part.campaign) },
    memory,
  );
  const dispatches = await Promise.all(
    parts.map(({ campaign }, index) =>
      dispatchFiles(campaign.chronicle, volumes[index]?.post ?? [], renderer.theme, memory),
    ),
  );
  const inliner = new Inliner(parts.flatMap((part) => part.files));
  const files = [
    ...parts.flatMap((part) => part.files),
    ...dispatches.flat(),
    ...pages.flatMap(({ card }) => (card ? [cardFile(card, renderer, inliner)] : [])),
    ...pages.map((page) => pageFile(page, renderer.theme)),
    ...renderer.assets,
    ...(copies.some(({ address }) => address === NO_JEKYLL) ? [] : [textFile(NO_JEKYLL, null, () => "")]),
    ...copies,
  ];
  checkAddresses([{ address: LIST }, ...files], volumes);
  memory.keep();
  return [...files, ...respelt];
}
