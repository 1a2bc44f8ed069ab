import type { Plugin } from "rolldown";

/** The stylesheet animates the map, so d3-zoom never has a transition to interrupt. That spares every page 11 KB. */
export const withoutTransitions = {
  name: "without-transitions",
  load: {
    filter: { id: /node_modules[\\/]d3-(?:transition|interpolate)[\\/]/ },
    handler: (): string => `
      import { selection } from "d3-selection";
      selection.prototype.interrupt = function () { return this; };
      export function interrupt() {}
      export function interpolateZoom() {}`,
  },
} satisfies Plugin;
