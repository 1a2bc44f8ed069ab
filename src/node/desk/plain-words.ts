const QUOTED = /`([^`]*)`/g;
const BRACKETS = /, (?:in brackets|entre crochets)/;

/**
 * A problem's message, for a GM who types no file. Its first sentence says what is wrong; a later one that quotes keys
 * or a command says what to type, and the desk has buttons for that.
 */
export function withoutTyping(message: string, language: string): string {
  const masked = message.replace(QUOTED, (quote) => "X".repeat(quote.length));
  const sentences = Array.from(new Intl.Segmenter(language, { granularity: "sentence" }).segment(masked), (part) =>
    message.slice(part.index, part.index + part.segment.length),
  );
  const kept = sentences.filter((sentence, index) => index === 0 || !sentence.includes("`"));
  return kept
    .join("")
    .trim()
    .replace(BRACKETS, "")
    .replace(QUOTED, language === "fr" ? "«\u00a0$1\u00a0»" : "“$1”");
}
