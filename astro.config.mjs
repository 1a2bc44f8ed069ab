import mdx from "@astrojs/mdx";
import { defineConfig } from "astro/config";

/** Makes the build a library that renders pages, where an adapter usually makes it a server. */
const renderer = {
  name: "chronicle-renderer",
  hooks: {
    "astro:config:done": ({ setAdapter }) =>
      setAdapter({
        name: "chronicle-renderer",
        entrypointResolution: "auto",
        serverEntrypoint: new URL("src/site/theme.ts", import.meta.url),
        supportedAstroFeatures: { serverOutput: "stable", sharpImageService: "stable" },
      }),
  },
};

// The theme is compiled once, here, and `chronicle build` only renders it. `dist/` and `public/` are the GM's.
export default defineConfig({
  srcDir: "src/site",
  publicDir: "src/site/public",
  outDir: "lib/theme",
  cacheDir: ".astro/cache",
  output: "server",
  adapter: renderer,
  session: false,
  integrations: [mdx()],
  image: { service: { entrypoint: "astro/assets/services/noop" } },
  markdown: { syntaxHighlight: false },
  build: { server: "./", client: "./public/", assets: "assets", inlineStylesheets: "never" },
  vite: {
    cacheDir: ".astro/vite",
    ssr: { noExternal: true },
    // One stylesheet serves every page, and the dispatches that are opened inside one.
    build: { cssCodeSplit: false, assetsInlineLimit: 0 },
  },
});
