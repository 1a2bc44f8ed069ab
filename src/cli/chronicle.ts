#!/usr/bin/env node
import { compileCache } from "../node/compile-cache.ts";

compileCache.enableCompileCache?.();

Promise.all([import("./main.ts"), import("./process.ts")]).then(async ([{ main }, { thisProcess }]) => {
  process.exitCode = await main(process.argv.slice(2), thisProcess());
});
