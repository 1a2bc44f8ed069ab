import type { Language } from "../../core/language/phrase.ts";
import { label } from "../../core/language/say.ts";
import type { PlaceId } from "../../core/map/topology.ts";
import { turnName } from "../../drawing/messages.ts";
import { says } from "./messages.ts";

export const mapTitle = (turn: number, language: Language, focus: readonly PlaceId[] = []): string =>
  label(focus.length > 0 ? says.around({ hexes: focus }) : says.map({ turn: turnName(turn, language) }), { language });
