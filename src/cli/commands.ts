import type { Command } from "./command.ts";

/** In the order of the help. Only the one that is run is loaded. */
export const COMMANDS: Readonly<Record<string, () => Promise<{ readonly command: Command }>>> = {
  init: () => import("./commands/init.ts"),
  turn: () => import("./commands/turn.ts"),
  roll: () => import("./commands/roll.ts"),
  status: () => import("./commands/status.ts"),
  options: () => import("./commands/options.ts"),
  check: () => import("./commands/check.ts"),
  dev: () => import("./commands/dev.ts"),
  build: () => import("./commands/build.ts"),
  publish: () => import("./commands/publish.ts"),
  export: () => import("./commands/export.ts"),
  state: () => import("./commands/state.ts"),
  explain: () => import("./commands/explain.ts"),
  rules: () => import("./commands/rules.ts"),
  diff: () => import("./commands/diff.ts"),
  keys: () => import("./commands/keys.ts"),
  dispatch: () => import("./commands/dispatch.ts"),
  import: () => import("./commands/import.ts"),
  archive: () => import("./commands/archive.ts"),
};
