import module from "node:module";

/** Node 22 and later can keep compiled code between runs: that of the modules which a thread loads after enabling it. */
export const compileCache = module as { enableCompileCache?(): void; flushCompileCache?(): void };
