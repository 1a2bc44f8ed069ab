import { voiceOf } from "../../engine/chronicler/voice.ts";
import { words } from "../../engine/messages/words.ts";
import { registerOf } from "../../engine/players/names.ts";
import { namesFor } from "../../engine/replay/read-turn.ts";
import type { Turn } from "../../engine/turn.ts";
import type { Names } from "../../input/words/spelling.ts";
import { label } from "../../language/say.ts";
import { choiceOf, type FormChoice, type Vocabulary } from "./form.ts";

const LANGUAGE_NAMES = { en: { en: "English", fr: "anglais" }, fr: { en: "French", fr: "français" } };

export const namesIn = ({ campaign, houseRules, world }: Turn): Names =>
  namesFor(campaign, houseRules, registerOf(world.realms), world.players);

/** A campaign's names as a turn leaves them. It holds no secret: a place under fog goes by its address. */
export function vocabularyOf(turn: Turn): Vocabulary {
  const voice = voiceOf(turn);
  const { language, hasAddresses } = voice;
  const labels = { ...LANGUAGE_NAMES, none: words.nothing, ...turn.system.labels };
  const figures = turn.system.view.figures(turn);
  function ownName(kind: string, id: string): string | undefined {
    if (kind === "player" || kind === "anyPlayer") return voice.playerName(id);
    if (kind !== "hex") return Object.hasOwn(figures, id) ? label(figures[id]?.label ?? id, voice) : undefined;
    return hasAddresses ? [id, voice.hexName(id)].filter(Boolean).join(" · ") : voice.hexName(id);
  }
  const choices = Object.entries(namesIn(turn)).map(([kind, { shown }]) => [
    kind,
    shown.map((word): FormChoice => {
      const name = ownName(kind, word.en);
      return name ? { value: word.en, label: name } : choiceOf(word, { language, labels });
    }),
  ]);
  return { language, labels, choices: Object.fromEntries(choices) };
}
