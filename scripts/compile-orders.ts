import { build, type OutputChunk } from "rolldown";
import type { Language } from "../src/core/language/phrase.ts";
import { noteLibraries } from "./licences.ts";
import { lightened } from "./lighten.ts";
import { FOR_OLD_SAFARI, supplyBuiltIns } from "./old-safari.ts";

/** The orders page runs the rules on a phone, so it is bundled for one language, with each system in a file apart. */
export async function bundleOrders(language: Language): Promise<OutputChunk[]> {
  const { output } = await build({
    input: { page: "src/orders/page/main.tsx" },
    platform: "browser",
    plugins: [...lightened(language), supplyBuiltIns, noteLibraries],
    transform: { target: FOR_OLD_SAFARI.build.target },
    // Our modules do nothing by being loaded, which lets most of the GM's messages and the YAML reader fall away.
    treeshake: {
      manualPureFunctions: ["catalogue"],
      moduleSideEffects: [{ test: /src[\\/]core[\\/]/, sideEffects: false }],
    },
    write: false,
    output: {
      minify: true,
      comments: false,
      entryFileNames: `assets/orders/${language}/[name]-[hash].js`,
      chunkFileNames: `assets/orders/${language}/[name]-[hash].js`,
    },
  });
  return output.filter((file) => file.type === "chunk");
}
