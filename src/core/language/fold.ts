const folded = new Map<string, string>();
const MOST_REMEMBERED = 20_000;

/** The letters that Unicode does not take apart, as someone would type them who has no key for them. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  œ: "oe",
  æ: "ae",
  ø: "o",
  ß: "ss",
  ð: "d",
  đ: "d",
  þ: "th",
  ł: "l",
  ı: "i",
};

/** What is left of a text without its case, accents, spaces and hyphens: `Château` and `chateau` fold alike. */
export const foldText = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}\p{Pd}\s_'’]/gu, "")
    .replace(/[^\p{ASCII}]/gu, (letter) => PLAIN_LETTERS[letter] ?? letter);

/** The same for a word, remembered, since the same few recur in every turn. */
export function fold(word: string): string {
  let found = folded.get(word);
  if (found === undefined) {
    // The rows `1-2` and `12` of a table are two keys.
    found = /^\d+ *\p{Pd} *\d+$/u.test(word) ? word.replace(/\D+/, "-") : foldText(word);
    if (folded.size < MOST_REMEMBERED) folded.set(word, found);
  }
  return found;
}

/** The one among these ids that is another spelling of this, or this itself. */
export function namesakeOf<Id extends string>(id: string, others: Iterable<Id>): Id | undefined {
  for (const other of others) if (fold(other) === fold(id)) return other;
  return undefined;
}

/** A name made safe for a folder or an address on the site: `Les Nains d'Azul` is `les-nains-d-azul`. */
export function slug(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replaceAll("œ", "oe")
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");
}

/** Windows keeps `aux`, `con` and a few more for devices. No slug has an underscore, so `aux_` is nobody else's. */
export const unreserved = (address: string): string =>
  address.replace(/(?:^|\/)(?:con|prn|aux|nul|com\d|lpt\d)(?=$|\/)/g, "$&_");

/** Windows and macOS take two names that differ only by case, or by how an accent is stored, for one. */
export const caseless = (name: string): string => name.normalize().toLowerCase();

/** Adds to those that are taken the first free one of `stem`, `stem-2`, `stem-3`…, and gives it. */
export function takeAddress(stem: string, taken: Set<string>): string {
  let free = stem;
  for (let number = 2; taken.has(free); number++) free = `${stem}-${number}`;
  taken.add(free);
  return free;
}
