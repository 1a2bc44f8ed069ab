import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { EnvironmentOptions } from "vite";
import { LANGUAGES } from "../src/core/language/phrase.ts";
import { bundleOrders } from "./compile-orders.ts";
import { noteLibraries } from "./licences.ts";
import { FOR_OLD_SAFARI, supplyBuiltIns } from "./old-safari.ts";
import { withoutTransitions } from "./without-transitions.ts";

const PUBLIC = "lib/theme/public";
const ASSETS = join(PUBLIC, "assets");

/** A build needs nearly every page, and one file loads sooner than a hundred. */
const PAGES = { name: "pages", test: /astro:page:src.site.pages/ };
/** What renders pages runs in Node, and would only be slower for being lowered. */
const forNode = {
  name: "for-node",
  configEnvironment(name: string, { build }: EnvironmentOptions): EnvironmentOptions | undefined {
    if (name !== "ssr" || !build) return undefined;
    // Set in place, since what is returned would be added to the browsers' targets.
    build.target = "node20";
    return { build: { rolldownOptions: { output: { codeSplitting: { groups: [PAGES] } } } } };
  },
};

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
  const orders = await Promise.all(LANGUAGES.map(bundleOrders));
  const entries = LANGUAGES.map((language, index) => [
    language,
    orders[index]?.find(({ isEntry }) => isEntry)?.fileName,
  ]);
  await build({
    logLevel: "warn",
    vite: {
      ...FOR_OLD_SAFARI,
      worker: { plugins: () => [noteLibraries, supplyBuiltIns, withoutTransitions] },
      define: { ORDERS_SCRIPTS: JSON.stringify(Object.fromEntries(entries)) },
      plugins: [noteLibraries, forNode],
    },
  });
  await linkFontsRelatively();
  for (const { fileName, code } of orders.flat()) {
    await mkdir(dirname(join(PUBLIC, fileName)), { recursive: true });
    await writeFile(join(PUBLIC, fileName), code);
  }
}
