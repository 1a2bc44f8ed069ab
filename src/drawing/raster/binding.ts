import type { Look } from "../../core/chronicle/vocabulary.ts";

/** The colours of the panel that bears a picture's words, like the cover of its atlas. */
export const BINDINGS: Record<Look, { cloth: string; title: string; text: string; gilt: string }> = {
  parchment: { cloth: "#3d1512", title: "#fbf1d8", text: "#e9d8b4", gilt: "#e0b457" },
  tactical: { cloth: "#0c1c23", title: "#f0feff", text: "#b4d6da", gilt: "#5fd4dc" },
  night: { cloth: "#1b1548", title: "#f7f2ff", text: "#cdc8f2", gilt: "#ffdc7a" },
};
