import { join } from "node:path";
import sharp from "sharp";
import type { Chronicle } from "../core/chronicle/chronicle.ts";
import type { Volume } from "../core/chronicle/site.ts";
import { drawCard } from "../drawing/card.ts";
import { type BuildOptions, buildSite } from "../node/build/build.ts";
import type { Renderer } from "../node/build/renderer.ts";
import { textFile } from "../node/build/site-file.ts";
import { SAMPLE_SETTINGS, sampleChronicle } from "./sample-chronicle.ts";

/** A theme whose pages are their props as JSON, and which notes what it renders. */
export function toyRenderer(fingerprint = "first"): Renderer & { rendered: string[] } {
  const rendered: string[] = [];
  return {
    rendered,
    fingerprint,
    drawCard,
    assets: [textFile("assets/site.css", null, () => "body {}")],
    theme: {
      pagesOf: ({ settings, campaigns }) => [
        { address: "index.html", props: { settings } },
        { address: "search/index.html", props: {} },
        ...campaigns.flatMap(({ chronicle: { slug, turns }, ...rest }) => [
          { address: `${slug}/index.html`, props: rest },
          ...turns.map((turn) => ({ address: `${slug}/turns/${turn.number}/index.html`, props: { turn } })),
        ]),
      ],
      dispatchPage: (_, dispatch) => ({ address: "dispatch", props: { dispatch } }),
      proofPage: (_, __, report) => ({ address: "proof", props: { report } }),
      async render({ address, props }) {
        rendered.push(address);
        return JSON.stringify({ fingerprint, ...props });
      },
    },
  };
}

type Options = BuildOptions & {
  chronicle?: Chronicle;
  post?: Volume["post"];
  renderer?: Renderer;
  out?: string;
  title?: string;
};

/** Builds one campaign, whose folder is `content/realms`, into `dist`. */
export function buildToy(root: string, options: Options = {}) {
  const {
    chronicle = sampleChronicle({ slug: "realms" }),
    post = [],
    renderer = toyRenderer(),
    title = "Club",
  } = options;
  const volumes = [{ chronicle, post, folder: join(root, "content", chronicle.slug) }];
  return buildSite(
    { root, settings: { ...SAMPLE_SETTINGS, title }, volumes },
    options.out ?? join(root, "dist"),
    renderer,
    options,
  );
}

/** The sample campaign, with a page that shows these photos. */
export function chronicleWithPhotos(...files: string[]): Chronicle {
  const story = [{ kind: "gallery" as const, photos: files.map((file) => ({ file })) }];
  return sampleChronicle({ slug: "realms", pages: [{ slug: "album", title: "Album", story }] });
}

/** As a phone held upright saves it: on its side, with where it was taken. */
export const phonePhoto = (width = 2400, height = 1800, background = "#a33"): Promise<Buffer> =>
  sharp({ create: { width, height, channels: 3, background } })
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Make: "SECRETCAM" }, IFD3: { GPSLatitudeRef: "N", GPSLatitude: "48/1 51/1 24/1" } })
    .jpeg()
    .toBuffer();
