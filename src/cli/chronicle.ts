#!/usr/bin/env node
import module from "node:module";

// Node 22 and later can keep the compiled bundle between runs, but only for modules loaded after this call.
(module as { enableCompileCache?: () => void }).enableCompileCache?.();

Promise.all([import("./main.ts"), import("./process.ts")]).then(async ([{ main }, { thisProcess }]) => {
  process.exitCode = await main(process.argv.slice(2), thisProcess());
});
