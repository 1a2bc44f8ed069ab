import { join } from "node:path";
import type { Chronicle } from "../core/chronicle/chronicle.ts";
import type { Settings, Volume } from "../core/chronicle/site.ts";
import { buildSite } from "../node/build/build.ts";
import { loadRenderer } from "../node/build/renderer.ts";
import { type ServedSite, servedSite } from "./browser.ts";
import { writeFiles } from "./campaigns.ts";
import { SAMPLE_SETTINGS, sampleChronicle, sampleDispatch } from "./sample-chronicle.ts";
import { phonePhoto } from "./toy-site.ts";

export const KEYS = { orcs: `${"o".repeat(42)}A`, elves: `${"e".repeat(42)}A` };

const PHOTOS = ["reports/ford.jpg", "reports/la mêlée, 2.jpg"].map((file, index) => ({
  file,
  caption: `Photo ${index + 1} of the ford`,
}));

/** With photos and sides in its first turn. */
function illustrated(chronicle: Chronicle): Chronicle {
  const turn = chronicle.turns[1];
  Object.assign(turn?.battles[0]?.reports[0] ?? {}, { cover: PHOTOS[0], photos: PHOTOS });
  turn?.sides.push(
    { name: "Order", players: ["elves", "dwarfs"], total: 4 },
    { name: "Ruin", players: ["orcs"], total: 2 },
  );
  return chronicle;
}

/** A campaign in play, which has sealed dispatches. */
export const runningChronicle = (options: Parameters<typeof sampleChronicle>[0] = {}): Chronicle =>
  illustrated(sampleChronicle({ open: true, ...options }));

/** A campaign that was won and archived, with its dispatches opened. */
export const sealedChronicle = (options: Parameters<typeof sampleChronicle>[0] = {}): Chronicle =>
  illustrated(
    sampleChronicle({
      slug: "old-war",
      title: "The Old War",
      turns: 2,
      ending: {
        winners: ["orcs"],
        text: [{ player: "orcs", text: "Da Red Fangz" }, " hold the Marches."],
        epilogue: [{ kind: "element", tag: "p", children: ["And so the crows went home."] }],
      },
      sealed: { dispatches: [sampleDispatch("orcs", 1), sampleDispatch("orcs", 2)] },
      ...options,
    }),
  );

function postOf({ turns, ending }: Chronicle): Volume["post"] {
  return Object.entries(ending ? {} : KEYS).map(([player, key]) => ({
    player,
    key,
    dispatches: turns.map(({ number }) => sampleDispatch(player, number)),
  }));
}

/** Publishes these campaigns for real, with these files in `public/`, and serves them to one file's tests. */
export function sampleSite(
  chronicles: readonly Chronicle[],
  settings: Partial<Settings> = {},
  files: Record<string, string> = {},
): ServedSite {
  return servedSite(async (root) => {
    const folder = join(root, "content");
    const photo = await phonePhoto(900, 1400);
    writeFiles(folder, Object.fromEntries(PHOTOS.map(({ file }) => [file, photo])));
    writeFiles(join(root, "public"), files);
    const volumes = chronicles.map((chronicle) => ({ chronicle, folder, post: postOf(chronicle) }));
    const site = { root, settings: { ...SAMPLE_SETTINGS, ...settings }, volumes };
    await buildSite(site, join(root, "dist"), await loadRenderer());
  });
}
