import type { Phrase, Value, Wording } from "../../core/language/phrase.ts";
import { REWORDED } from "./messages/reworded.ts";

const wordingOf = (speak: (values: never) => Phrase): Wording => speak({} as never).wording;

const BY_WORDING = new Map(REWORDED.map(([speak, wording]) => [wordingOf(speak).en, wording]));

/** A message that sends the GM to the terminal, sending them to a screen instead. */
export function atTheDesk(message: Value): Value {
  if (typeof message !== "object" || !("wording" in message)) return message;
  return { ...message, wording: BY_WORDING.get(message.wording.en) ?? message.wording };
}
