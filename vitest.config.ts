import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 240_000,
    globalSetup: "src/testing/compile.ts",
    server: { deps: { external: [/\/lib\/theme\//] } },
    projects: [
      { extends: true, test: { name: "unit", include: ["src/**/*.test.ts"], isolate: false } },
      { extends: true, test: { name: "browser", include: ["src/**/*.browser.ts"], fileParallelism: false } },
    ],
  },
});
