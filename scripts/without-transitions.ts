import type { Plugin } from "rolldown";

/** The stylesheet animates the map, so d3-zoom never has a transition to interrupt. That spares every page 6 KB. */
export const withoutTransitions = {
  name: "without-transitions",
  load: {
    filter: { id: /node_modules[\\/]d3-transition[\\/]/ },
    handler: (): string => `
      import { selection } from "d3-selection";
      selection.prototype.interrupt = function () { return this; };
      export function interrupt() {}`,
  },
} satisfies Plugin;
