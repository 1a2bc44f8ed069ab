import type { Systems } from "../core/engine/system.ts";

export const SYSTEMS: Systems = {
  "mighty-empires": async () => (await import("./mighty-empires/system.ts")).mightyEmpires,
  "planetary-empires": async () => (await import("./planetary-empires/system.ts")).planetaryEmpires,
  "supply-lines": async () => (await import("./supply-lines/system.ts")).supplyLines,
  "wizards-of-grob": async () => (await import("./wizards-of-grob/system.ts")).wizardsOfGrob,
  club: async () => (await import("./club/system.ts")).club,
  none: async () => (await import("./none/system.ts")).none,
};
