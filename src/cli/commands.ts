import type { Command } from "./command.ts";

/** In the order of the help. Only the one that is run is loaded. */
export const COMMANDS: Readonly<Record<string, () => Promise<{ readonly command: Command }>>> = {
  dev: () => import("./commands/dev.ts"),
  build: () => import("./commands/build.ts"),
  publish: () => import("./commands/publish.ts"),
  check: () => import("./commands/check.ts"),
  state: () => import("./commands/state.ts"),
  keys: () => import("./commands/keys.ts"),
  dispatch: () => import("./commands/dispatch.ts"),
  archive: () => import("./commands/archive.ts"),
};
