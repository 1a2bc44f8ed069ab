import { catalogue, type Language } from "../../core/language/phrase.ts";
import { say } from "../../core/language/say.ts";

/** The most that Discord takes in one message. */
export const MESSAGE_LENGTH = 2000;

const says = catalogue({
  cut: { en: "✂ - - - message {number} of {count} - - -", fr: "✂ - - - message {number} sur {count} - - -" },
});

/** Where a message may end, the best first. No heading is parted from what it heads. */
const BREAKS = [
  /\n\n(?=#|==)/g,
  /(?=\n)(?<!^(?:#|==).*)\n\n/gm,
  /(?=\n)(?<!^(?:#|==).*\n?)\n(?=\S)/gm,
  /(?=\n)(?<!^(?:#|==).*\n?)\n/gm,
  /(?<=[.!?…]\**) (?![^[]*\]\()/g,
  / (?![^[]*\]\()/g,
  /(?<![\\\ud800-\udbff])/g,
];

function endOfFirst(text: string): number {
  const start = text.slice(0, MESSAGE_LENGTH + 2);
  const ends = BREAKS.flatMap((pattern) => {
    const { index = 0 } = [...start.matchAll(pattern)].findLast((end) => end.index <= MESSAGE_LENGTH) ?? {};
    return index >= MESSAGE_LENGTH / 3 ? [index] : [];
  });
  return ends[0] ?? MESSAGE_LENGTH;
}

/** A text in parts that each fit a message. */
export function messagesOf(text: string): string[] {
  const messages: string[] = [];
  let rest = text.trim();
  while (rest.length > MESSAGE_LENGTH) {
    const end = endOfFirst(rest);
    messages.push(rest.slice(0, end).trimEnd());
    rest = rest.slice(end).trimStart();
  }
  return [...messages, rest];
}

/** The text with a line to cut along above each message, unless one is enough. */
export function cutForChat(text: string, language: Language): string {
  const messages = messagesOf(text);
  const count = messages.length;
  if (count === 1) return text;
  const parts = messages.map(
    (message, index) => `${say(says.cut({ number: index + 1, count }), { language })}\n${message}`,
  );
  return `${parts.join("\n\n")}\n`;
}
