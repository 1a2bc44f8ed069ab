import { build } from "vite";
import { noteLibraries } from "./licences.ts";

/** The desk's page. It lies beside the theme and not in it, so no build can publish it. */
export async function compileDesk(): Promise<void> {
  await build({
    configFile: false,
    root: "src/desk",
    base: "./",
    logLevel: "warn",
    plugins: [noteLibraries],
    oxc: { jsx: { development: false } },
    // It comes from this machine, so its weight costs nothing.
    build: { outDir: "../../lib/desk", emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 2000 },
  });
}
