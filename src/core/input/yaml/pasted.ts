/** Rumours come pasted from a word processor or a phone. Each change keeps the text's length, and so its offsets. */

/** The key, and all up to the next one. */
const RUMOURS = /^(?:rumours|rumeurs) *:.*(?:\r?\n(?![\p{L}\p{N}]).*)*/gimu;
/** Word turns a dash into a longer one, and its own bullet is a sign of the Symbol font. */
const BULLET = "[•◦▪●·‣○■∙⁃➢➤►→–—−\uf0b7]";
const FIRST_ITEM = new RegExp(`^( *)(?:-|${BULLET})`, "m");
/** Straight quotes are matched only so that what they hold is passed over. */
const QUOTED = /"(?:[^"\\]|\\.)*"|(?=['“«])(?<=[[{,:]\s*)(?:'(?:[^']|'')*'|[“«]([^"\\“”«»\n]*)[”»](?=\s*[,\]}]))/g;

function withDashes(rumours: string): string {
  const [, indent = ""] = FIRST_ITEM.exec(rumours) ?? [];
  if (!new RegExp(`^${indent}${BULLET}`, "m").test(rumours)) return rumours;
  const dashed = rumours.replace(new RegExp(`^${indent}${BULLET}[ \t]`, "gm"), `${indent}- `);
  if (!indent || !new RegExp(`^${indent}${BULLET}`, "m").test(dashed)) return dashed;
  // A bullet that touches its text leaves no room for a space, so every dash steps back by one.
  return dashed.replace(new RegExp(`^${indent}(?:-|${BULLET})`, "gm"), `${indent.slice(1)}- `);
}

const withStraightQuotes = (flow: string): string =>
  flow.replace(QUOTED, (whole, inner?: string) => (inner === undefined ? whole : `"${inner}"`));

/** Bullets as dashes, and curly quotes as quotes between brackets or braces, where a comma would cut their text. */
export const asMeant = (yaml: string): string =>
  yaml.replace(RUMOURS, (rumours) =>
    /^[^:]*:\s*\[/.test(rumours)
      ? withStraightQuotes(rumours)
      : withDashes(rumours).replace(/^ *- +\{.*/gm, withStraightQuotes),
  );
