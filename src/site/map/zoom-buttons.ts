import { says } from "./messages.ts";

/** Each with its `data-zoom`, and a sign drawn in a square of 24. */
export const ZOOM_BUTTONS = [
  { key: "-", name: says.zoomOut(), sign: "M5 12h14" },
  { key: "+", name: says.zoomIn(), sign: "M5 12h14M12 5v14" },
  { key: "0", name: says.whole(), sign: "M5 9V5h4m6 0h4v4m0 6v4h-4m-6 0H5v-4" },
];
