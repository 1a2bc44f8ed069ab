import type { Systems } from "../engine/system.ts";

export const SYSTEMS: Systems = {
  "mighty-empires": async () => (await import("../systems/mighty-empires/system.ts")).mightyEmpires,
  none: async () => (await import("../systems/none/system.ts")).none,
};
