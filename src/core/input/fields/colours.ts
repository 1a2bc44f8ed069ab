import { says, things } from "../messages/values.ts";
import { spellingOf } from "../words/spelling.ts";
import type { Node } from "../yaml/node.ts";
import { type Field, field, refuse } from "./field.ts";
import { scalar, tailOf, text, word } from "./values.ts";

/** In the order in which players get them by default, so that the first few differ most. */
export const COLOURS = {
  red: { en: "red", fr: "rouge", code: "#b3362b" },
  blue: { en: "blue", fr: "bleu", code: "#2b62ad" },
  green: { en: "green", fr: "vert", code: "#3b8238" },
  yellow: { en: "yellow", fr: "jaune", also: ["gold", "or"], code: "#d4a017" },
  purple: { en: "purple", fr: "violet", code: "#7b429e" },
  teal: { en: "teal", fr: "turquoise", also: ["cyan"], code: "#16898f" },
  orange: { en: "orange", fr: "orange", code: "#d9691e" },
  pink: { en: "pink", fr: "rose", code: "#c94f8c" },
  brown: { en: "brown", fr: "marron", also: ["brun"], code: "#7a4e2d" },
  grey: { en: "grey", fr: "gris", also: ["gray"], code: "#737d88" },
  black: { en: "black", fr: "noir", code: "#2b2730" },
  white: { en: "white", fr: "blanc", code: "#e9e4d8" },
} as const;

const colourNames = spellingOf(things.colour, COLOURS);

/** A name or a code, given as `#rrggbb`. A code needs no quotes, although YAML sees a comment. */
export const colour: Field<string> = field({ kind: "either", options: [word(colourNames), text] }, (slot) => {
  const node = slot.node as Node;
  const commented = node.kind === "empty" ? /^\s*:\s+(#\w+)/.exec(tailOf(node))?.[1] : undefined;
  const typed = commented ?? scalar(slot, things.colour);
  const name = colourNames.find(typed);
  if (name) return COLOURS[name].code;
  const digits = /^[“«"]?\s*#?([0-9a-f]{6}|[0-9a-f]{3})\s*[”»"]?$/.exec(typed.toLowerCase())?.[1];
  if (!digits) refuse(slot, says.notAColour({ typed, names: colourNames.shown }));
  return `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
});
