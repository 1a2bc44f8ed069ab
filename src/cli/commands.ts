import type { Command } from "./command.ts";

/** In the order of the help. Only the one that is run is loaded. */
export const COMMANDS: Readonly<Record<string, () => Promise<{ readonly command: Command }>>> = {
  check: () => import("./commands/check.ts"),
  state: () => import("./commands/state.ts"),
};
