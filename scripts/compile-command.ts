import { readFile, rm, writeFile } from "node:fs/promises";
import { build, type Plugin } from "rolldown";
import manifest from "../package.json" with { type: "json" };
import { writeFingerprint } from "./fingerprint.ts";
import { noteLibraries } from "./licences.ts";

/** Vite's `?raw` imports, which the tests get from vitest. */
export const rawText: Plugin = {
  name: "raw-text",
  load: {
    filter: { id: /\?raw$/ },
    handler: async (id) => ({ code: await readFile(id.replace(/\?raw$/, ""), "utf8"), moduleType: "text" }),
  },
};

/** Vite's `?inline` imports, by which the fonts of the share cards travel inside the bundle. */
export const inlineFonts: Plugin = {
  name: "inline-fonts",
  load: {
    filter: { id: /\.woff\?inline$/ },
    handler: async (id) => ({
      code: `data:font/woff;base64,${await readFile(id.replace(/\?inline$/, ""), "base64")}`,
      moduleType: "text",
    }),
  },
};

/** Bundles the command, because loading hundreds of small modules would take longer than a replay. */
export async function compileCommand(): Promise<void> {
  await rm("lib/command", { recursive: true, force: true });
  await build({
    input: { chronicle: "src/cli/chronicle.ts", cards: "src/node/build/cards/worker.ts" },
    platform: "node",
    external: Object.keys(manifest.dependencies),
    plugins: [rawText, inlineFonts, noteLibraries],
    output: {
      dir: "lib",
      format: "cjs",
      strict: true,
      chunkFileNames: "command/[name]-[hash].js",
      comments: { jsdoc: false },
      // Node decodes ASCII sooner than any other text.
      charset: "ascii",
    },
  });
  // As CommonJS the command starts sooner: importing `node:fs` would load all of Node's streams with it.
  await writeFile("lib/package.json", '{ "type": "commonjs" }\n');
  writeFingerprint("lib");
}
