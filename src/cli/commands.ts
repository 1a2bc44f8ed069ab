import { findRoot } from "../node/campaigns/locate.ts";
import { alone, siteOfCampaign, siteToStart } from "./alone.ts";
import type { Command } from "./command.ts";

/** In the order of the help. Only the one that is run is loaded. */
export const COMMANDS: Readonly<Record<string, () => Promise<{ readonly command: Command }>>> = {
  desk: () => import("./commands/desk.ts"),
  init: alone(siteToStart, () => import("./commands/init.ts")),
  turn: alone(siteOfCampaign, () => import("./commands/turn.ts")),
  receive: () => import("./commands/receive.ts"),
  roll: alone(siteOfCampaign, () => import("./commands/roll.ts")),
  status: () => import("./commands/status.ts"),
  options: () => import("./commands/options.ts"),
  check: () => import("./commands/check.ts"),
  dev: () => import("./commands/dev.ts"),
  build: alone(findRoot, () => import("./commands/build.ts")),
  publish: alone(findRoot, () => import("./commands/publish.ts")),
  export: () => import("./commands/export.ts"),
  state: () => import("./commands/state.ts"),
  explain: () => import("./commands/explain.ts"),
  rules: () => import("./commands/rules.ts"),
  diff: () => import("./commands/diff.ts"),
  keys: alone(siteOfCampaign, () => import("./commands/keys.ts")),
  dispatch: () => import("./commands/dispatch.ts"),
  import: () => import("./commands/import.ts"),
  archive: alone(siteOfCampaign, () => import("./commands/archive.ts")),
};
