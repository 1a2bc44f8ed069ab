const BREAK = "\u200b";

/** Text on one line, in which no chat or forum can find a mention or an address. The breaks are invisible. */
export const defused = (text: string): string =>
  text
    .replace(/[\r\n\u0085\u2028\u2029]+/g, " ")
    .replace(/@|www(?=\.)|:(?=\/\/)|\](?=\()|(?<=[\p{L}\p{N}])\.(?=\p{L}{2})/giu, `$&${BREAK}`);
