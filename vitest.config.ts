import { defineConfig } from "vitest/config";

const BROWSER_TESTS = "src/**/*.browser.test.ts";

export default defineConfig({
  // Tests and their helpers lie outside tsconfig.json, which says the same.
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  test: {
    testTimeout: 120_000,
    hookTimeout: 240_000,
    globalSetup: "src/testing/compile.ts",
    server: { deps: { external: [/\/lib\/theme\//] } },
    projects: [
      {
        extends: true,
        test: { name: "unit", include: ["src/**/*.test.ts"], exclude: [BROWSER_TESTS], isolate: false },
      },
      { extends: true, test: { name: "browser", include: [BROWSER_TESTS], fileParallelism: false } },
    ],
  },
});
