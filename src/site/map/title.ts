import type { Language } from "../../core/language/phrase.ts";
import { label } from "../../core/language/say.ts";
import { turnName } from "../../drawing/messages.ts";
import { says } from "./messages.ts";

/** `focus` has the addresses of hexes, or the names of places. */
export const mapTitle = (turn: number, language: Language, focus: readonly string[] = []): string =>
  label(focus.length > 0 ? says.around({ hexes: focus }) : says.map({ turn: turnName(turn, language) }), { language });
