import { isCancel, select, text } from "@clack/prompts";
import type { Rules } from "../authoring/init/campaign.ts";
import { languages } from "../core/input/fields/languages.ts";
import { wordMeant } from "../core/input/words/spelling.ts";
import type { Value } from "../core/language/phrase.ts";
import { Refusal } from "../core/language/refusal.ts";
import { says } from "../node/campaigns/messages/start.ts";
import { type InitAnswers, playersFrom, USUAL_PLAYERS, urlFrom } from "../node/campaigns/starting/answers.ts";
import { rulesAmong, rulesLike } from "../node/campaigns/starting/starters.ts";
import type { Terminal } from "./terminal.ts";

async function answer(question: Promise<string | symbol>): Promise<string> {
  const given = await question;
  if (isCancel(given)) throw new Refusal(says.cancelled());
  return given as string;
}

async function askLike(terminal: Terminal, { starter: { ready } }: Rules): Promise<string | undefined> {
  if (!ready) return undefined;
  const options = Object.entries(ready).map(([value, { name, pitch }]) => ({
    value,
    label: terminal.words(name),
    hint: terminal.words(pitch),
  }));
  return answer(select({ message: terminal.words(says.askLike()), options, showInstructions: false }));
}

/** Asks what the flags have left open. A site that has its settings is not asked its address again. */
export async function ask(
  terminal: Terminal,
  flags: InitAnswers,
  all: readonly Rules[],
  isNew: boolean,
): Promise<InitAnswers> {
  const line = (message: Value, placeholder: Value, check?: (typed: string) => unknown): Promise<string> => {
    const validate = (typed = ""): string | undefined => {
      try {
        if (typed.trim() !== "") check?.(typed);
        return undefined;
      } catch (thrown) {
        if (thrown instanceof Refusal) return terminal.words(thrown.reason);
        throw thrown;
      }
    };
    return answer(text({ message: terminal.words(message), placeholder: terminal.words(placeholder), validate }));
  };
  const tongues = [
    { value: "en", label: "English" },
    { value: "fr", label: "Français" },
  ];
  const language =
    flags.language ??
    (await answer(
      select({
        message: "Language / Langue",
        options: tongues,
        showInstructions: false,
        initialValue: terminal.language,
      }),
    ));
  terminal.language = wordMeant(languages, language);
  const options = all.map(({ id, system, starter }) => ({
    value: id,
    label: terminal.words(system.name),
    hint: terminal.words(starter.pitch),
  }));
  const rules =
    flags.rules ??
    (await answer(select({ message: terminal.words(says.askRules()), options, showInstructions: false })));
  const system = rulesAmong(all, rules);
  const like = flags.like ?? (await askLike(terminal, system));
  const chosen = rulesLike(system, like);
  const title = flags.title ?? (await line(says.askTitle(), says.inventOne()));
  const players =
    flags.players ?? (await line(says.askPlayers(), USUAL_PLAYERS, (typed) => playersFrom(typed, chosen)));
  const url = flags.url ?? (isNew ? await line(says.askUrl(), says.later(), urlFrom) : "");
  return { ...flags, language, rules, ...(like && { like }), title, players, url };
}
