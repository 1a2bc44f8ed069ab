import type { Systems } from "../engine/system.ts";

export const SYSTEMS: Systems = {
  none: async () => (await import("../systems/none/system.ts")).none,
};
