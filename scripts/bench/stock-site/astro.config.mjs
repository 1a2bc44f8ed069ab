import { defineConfig } from "astro/config";

export default defineConfig({
  site: "https://example.org",
  cacheDir: "./.cache",
  // Lets sharp's threads work while satori lays out the next card.
  build: { concurrency: 4 },
  experimental: { incrementalBuild: process.env.INCREMENTAL === "1" },
});
