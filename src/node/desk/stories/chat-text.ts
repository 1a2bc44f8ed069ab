/** How WhatsApp and Telegram open each message that is copied from them: its time, then its sender's name or number. */
const STAMP =
  /^\u200e?(?:\[[\d\s/.,:à-]{8,}(?:[AP]M)?[\d\s/.,]*\]|\d+[/.]\d+[/.]\d+,? (?:à )?\d+:\d+(?:\s?[AP]M)? -) ([^:]{1,60}?)\s?: /i;

/** A sign that Markdown might act on, anywhere or at the start of a line. A web address is left whole, to become a link. */
const SIGN = /https?:\/\/\S+|([\\`*_[\]<>#~|&]|=(?==)|^[-+=]|(?<=^\d+)[.)])/g;

/** Words from a chat as Markdown that shows them as they were typed, a paragraph to a line, without the senders' stamps. */
export function fromChat(chat: string): { prose: string; author: string | undefined } {
  const lines = chat.split(/\r?\n/).map((line) => line.trim());
  const [sender, other] = new Set(lines.flatMap((line) => STAMP.exec(line)?.[1] ?? []));
  const paragraphs = lines
    .map((line) => line.replace(STAMP, "").replace(SIGN, (found, sign) => (sign ? `\\${sign}` : found)))
    .filter(Boolean);
  const isName = sender !== undefined && other === undefined && !/\d{2}/.test(sender);
  return { prose: `${paragraphs.join("\n\n")}\n`, author: isName ? sender : undefined };
}
