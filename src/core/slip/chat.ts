import { type Envelope, envelopeOf } from "./envelope.ts";
import { SLIP_LIMITS } from "./slip.ts";
import { FORMAT, MARK } from "./write.ts";

/** A slip that has no heading to name it by. */
export interface Scrap {
  readonly fault: "damaged" | "newer";
  /** In the chat, from 1. */
  readonly line: number;
  /** The text before its code, where its title may be. */
  readonly above: string;
}

/** A line may break even inside the mark. */
const OPENING = new RegExp(`${[...MARK, "(\\d)"].join("(?:[\\s>\\p{Cf}]{1,12})?")}`, "giu");

/** A code with a timestamp and a name before each of its lines. */
const MOST_SPAN = 6 * SLIP_LIMITS.message;

/** Discord's line above a message: "Anna — Today at 8:15 PM". */
const HEADER = /[\s[]\d?\d[:h]\d\d(?:\s?[ap]\.?m\.?)?\]?\s*$/i;

/** What chats put before a line ends with a colon or a bracket, and no code holds either. Its last line may be followed by more. */
const CLEANINGS: readonly ((line: string) => string)[] = [
  (line) => line,
  (line) => (HEADER.test(line) ? "" : line.replace(/^.*[:\]>]/, "")),
  (line) => line.replace(/^.*?:\s/, ""),
  // Others may speak between two halves of a code.
  (line) => /[A-Z\d]{30}$|^[A-Z\d]+$/.exec(line.trim())?.[0] ?? "",
];

/** A line's end, or what an export as HTML or JSON puts there. */
const BREAK = /\r\n?|[\n\u2028]|\\[rn]|<\/?\w{1,10}(?: [^<>\n]{0,80})?>|&\w{1,6};/;

/** What is left of a code that a quotation has cut short. */
const STUMP = /^(?:[\s>]*[A-Z\d]+(?![^\s….]))*/;

const lettersIn = (text: string): string => text.replace(/[^a-z\d]/gi, "").toUpperCase();

function envelopeAt(text: string): (Envelope & { letters: string }) | undefined {
  const [first = "", ...rest] = text.split(BREAK);
  let best: ReturnType<typeof envelopeAt>;
  for (const cleaned of CLEANINGS) {
    const letters = lettersIn([first, ...rest.map(cleaned)].join("")).slice(0, SLIP_LIMITS.message);
    const envelope = envelopeOf(letters);
    if (envelope) best = { ...envelope, letters };
    if (best?.body) break;
  }
  return best;
}

/** Every slip in a chat, oldest first, or nothing if the chat is past its limits. A quotation, whole or not, adds none. */
export function slipsIn(chat: string): { envelopes: Envelope[]; scraps: Scrap[] } | undefined {
  if (chat.length > SLIP_LIMITS.chat) return undefined;
  const openings: RegExpExecArray[] = [];
  for (const opening of chat.matchAll(OPENING)) if (openings.push(opening) > SLIP_LIMITS.slips) return undefined;
  const found: NonNullable<ReturnType<typeof envelopeAt>>[] = [];
  const scraps: (Scrap & { stump: string })[] = [];
  let line = 1;
  openings.forEach(({ 0: mark, 1: format, index }, number) => {
    const before = chat.slice(openings[number - 1]?.index ?? 0, index);
    line += before.split("\n").length - 1;
    const text = chat.slice(
      index + mark.length,
      Math.min(openings[number + 1]?.index ?? chat.length, index + MOST_SPAN),
    );
    const envelope = Number(format) === FORMAT ? envelopeAt(text) : undefined;
    const fault = Number(format) > FORMAT ? "newer" : "damaged";
    if (envelope) found.push(envelope);
    else scraps.push({ fault, line, above: before.slice(-MOST_SPAN), stump: lettersIn(STUMP.exec(text)?.[0] ?? "") });
  });
  const nameOf = ({ heading }: Envelope): string => JSON.stringify(heading);
  const whole = found.filter(({ body }) => body);
  const names = new Set(whole.map(nameOf));
  const kept = found.filter((envelope) => envelope.body || !names.has(nameOf(envelope)));
  const distinct = new Map(kept.map((one) => [`${nameOf(one)} ${one.seal} ${one.body}`, one]));
  return {
    envelopes: [...distinct.values()].sort((a, b) => a.heading.moment - b.heading.moment),
    scraps: scraps.filter(({ stump }) => stump === "" || !whole.some(({ letters }) => letters.startsWith(stump))),
  };
}

/** Which of these titles is the nearest above a scrap. Of two that end together, "Wood Elves" is not "Elves". */
export function titledIn({ above }: Scrap, titles: ReadonlyMap<string, string>): string | undefined {
  const text = lettersIn(above);
  const found = [...titles].flatMap(([name, title]) => {
    const start = text.lastIndexOf(lettersIn(title));
    return start < 0 ? [] : { name, start, end: start + lettersIn(title).length };
  });
  return found.sort((a, b) => b.end - a.end || a.start - b.start)[0]?.name;
}
