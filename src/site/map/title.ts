import { turnName } from "../../drawing/messages.ts";
import type { Address } from "../../hex/address.ts";
import type { Language } from "../../language/phrase.ts";
import { label } from "../../language/say.ts";
import { says } from "./messages.ts";

export const mapTitle = (turn: number, language: Language, focus: readonly Address[] = []): string =>
  label(focus.length > 0 ? says.around({ hexes: focus }) : says.map({ turn: turnName(turn, language) }), { language });
