import { escapeHTML, HTMLString } from "astro/runtime/server/index.js";

/** HTML that is safe as it is. Astro, like `html`, escapes any plain string and passes this through. */
export type Markup = HTMLString;
type Piece = Markup | string | number | false | undefined | readonly Piece[];

function written(piece: Piece): string {
  if (typeof piece === "string") return escapeHTML(piece);
  if (piece === undefined || piece === false) return "";
  if (typeof piece === "number" || piece instanceof HTMLString) return piece.toString();
  let text = "";
  for (const part of piece) text += written(part);
  return text;
}

/** HTML has two homes: `components/`, and here what a page holds by the hundred, where a component each is slow. */
export function html(parts: TemplateStringsArray, ...pieces: readonly Piece[]): Markup {
  let text = parts[0] ?? "";
  for (let index = 0; index < pieces.length; index++) text += written(pieces[index]) + parts[index + 1];
  return new HTMLString(text);
}

/** A picture from `drawing/`, which escapes its own text. */
export const drawn = (svg: string): Markup => new HTMLString(svg);
