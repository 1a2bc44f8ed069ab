import { type Envelope, envelopeOf } from "./envelope.ts";
import { SLIP_LIMITS } from "./slip.ts";
import { FORMAT, MARK } from "./write.ts";

/** A slip that has no heading to name it by. */
export interface Scrap {
  readonly fault: "damaged" | "newer";
  /** In the chat, from 1. */
  readonly line: number;
}

/** A line may break even inside the mark. */
const OPENING = new RegExp(`${[...MARK, "(\\d)"].join("(?:[\\s>\\p{Cf}]{1,12})?")}`, "giu");

/** A code with a timestamp and a name before each of its lines. */
const MOST_SPAN = 6 * SLIP_LIMITS.message;

/** Discord's line above a message: "Anna — Today at 8:15 PM". */
const HEADER = /\d[:h]\d\d(?:\s?[ap]\.?m\.?)?\]?\s*$/i;

/** What chats put before a line ends with a colon or a bracket, and no code holds either. Its last line may be followed by more. */
const CLEANINGS: readonly ((line: string) => string)[] = [
  (line) => line,
  (line) => (HEADER.test(line) ? "" : line.replace(/^.*[:\]>]/, "")),
  (line) => line.replace(/^.*?:\s/, ""),
];

function envelopeAt(text: string): Envelope | undefined {
  const [first = "", ...rest] = text.split(/\r\n?|[\n\u2028]/);
  let best: Envelope | undefined;
  for (const cleaned of CLEANINGS) {
    const letters = [first, ...rest.map(cleaned)].join("").replace(/[^a-z\d]/gi, "");
    best = envelopeOf(letters.slice(0, SLIP_LIMITS.message).toUpperCase()) ?? best;
    if (best?.body) break;
  }
  return best;
}

/** Every slip in a chat, oldest first, or nothing if the chat is past its limits. A quotation, whole or not, adds none. */
export function slipsIn(chat: string): { envelopes: Envelope[]; scraps: Scrap[] } | undefined {
  if (chat.length > SLIP_LIMITS.chat) return undefined;
  const openings: RegExpExecArray[] = [];
  for (const opening of chat.matchAll(OPENING)) if (openings.push(opening) > SLIP_LIMITS.slips) return undefined;
  const found: Envelope[] = [];
  const scraps: Scrap[] = [];
  let line = 1;
  openings.forEach(({ 0: mark, 1: format, index }, number) => {
    line += chat.slice(openings[number - 1]?.index ?? 0, index).split("\n").length - 1;
    const end = Math.min(openings[number + 1]?.index ?? chat.length, index + MOST_SPAN);
    const envelope = Number(format) === FORMAT ? envelopeAt(chat.slice(index + mark.length, end)) : undefined;
    if (envelope) found.push(envelope);
    else scraps.push({ fault: Number(format) > FORMAT ? "newer" : "damaged", line });
  });
  const nameOf = ({ heading }: Envelope): string => JSON.stringify(heading);
  const whole = new Set(found.filter(({ body }) => body).map(nameOf));
  const kept = found.filter((envelope) => envelope.body || !whole.has(nameOf(envelope)));
  const distinct = new Map(kept.map((one) => [`${nameOf(one)} ${one.seal} ${one.body}`, one]));
  return { envelopes: [...distinct.values()].sort((a, b) => a.heading.moment - b.heading.moment), scraps };
}
