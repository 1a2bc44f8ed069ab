import type { Systems } from "../core/engine/system.ts";

export const SYSTEMS: Systems = {
  "mighty-empires": async () => (await import("../systems/mighty-empires/system.ts")).mightyEmpires,
  "planetary-empires": async () => (await import("../systems/planetary-empires/system.ts")).planetaryEmpires,
  "supply-lines": async () => (await import("../systems/supply-lines/system.ts")).supplyLines,
  "wizards-of-grob": async () => (await import("../systems/wizards-of-grob/system.ts")).wizardsOfGrob,
  none: async () => (await import("../systems/none/system.ts")).none,
};
