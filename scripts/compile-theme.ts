import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { noteLibraries } from "./licences.ts";
import { FOR_OLD_SAFARI, supplyBuiltIns } from "./old-safari.ts";
import { withoutTransitions } from "./without-transitions.ts";

const ASSETS = "lib/theme/public/assets";

/** Astro links fonts from the root of the host, but a site may lie under any path. They are beside the stylesheet. */
async function linkFontsRelatively(): Promise<void> {
  for (const name of await readdir(ASSETS)) {
    if (!name.endsWith(".css")) continue;
    const file = join(ASSETS, name);
    await writeFile(file, (await readFile(file, "utf8")).replaceAll("url(/assets/", "url("));
  }
}

/** Through Astro's API, since its command refuses Node 20. */
export async function compileTheme(): Promise<void> {
  process.env.ASTRO_TELEMETRY_DISABLED = "1";
  const { build } = await import("astro");
  await rm("lib/theme", { recursive: true, force: true });
  await build({
    logLevel: "warn",
    vite: {
      ...FOR_OLD_SAFARI,
      plugins: [noteLibraries, supplyBuiltIns],
      worker: { plugins: () => [noteLibraries, supplyBuiltIns, withoutTransitions] },
    },
  });
  await linkFontsRelatively();
}
