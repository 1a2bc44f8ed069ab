import { formatNumber, formatSigned, isPlural } from "./formats.ts";
import { capitalised, contracted, isPluralName, midSentence, type Preposition } from "./grammar.ts";
import type { Language, Phrase, Value, Wording } from "./phrase.ts";
import { type Placeholder, templateOf } from "./template.ts";

/** Who is listening, and what they call things. Without names, ids and addresses stand as they are. */
export interface Voice {
  readonly language: Language;
  readonly playerName?: (id: string) => string | undefined;
  readonly hexName?: (address: string) => string | undefined;
  /** False on a map of places, whose names stand alone. */
  readonly hasAddresses?: boolean;
}

/** A voice that can also shorten paths. */
interface Listener extends Voice {
  readonly pathName?: (path: string) => string;
}

/** Finished words, in which players and hexes can still be told apart. */
type Part = string | { player: string; text: string } | { hex: string; text: string };

const AND: Wording = { en: " and ", fr: " et " };
const OR: Wording = { en: " or ", fr: " ou " };

const textOf = (part: Part): string => (typeof part === "string" ? part : part.text);
const withText = (part: Part, text: string): Part => (typeof part === "string" ? text : { ...part, text });
const isList = (value: Value): value is readonly Value[] => Array.isArray(value);

class Writer {
  readonly parts: Part[] = [];
  readonly #voice: Listener;
  readonly #isTypeset: boolean;
  /** Waits for the next words, with which it may merge. */
  #preposition: Preposition | undefined;

  constructor(voice: Voice, isTypeset: boolean) {
    this.#voice = voice;
    this.#isTypeset = isTypeset;
  }

  value(value: Value, filters: readonly string[] = []): void {
    if (isList(value)) this.#list(value, filters);
    else this.#single(value, filters);
  }

  #single(value: string | number | Wording | Phrase, filters: readonly string[]): void {
    const { language } = this.#voice;
    this.#preposition = this.#prepositionFor(value, filters) ?? this.#preposition;
    if (typeof value === "string") this.#add(this.#named(value, filters));
    else if (typeof value === "number")
      this.#add((filters.includes("signed") ? formatSigned : formatNumber)(value, language));
    else if ("wording" in value) this.#phrase(value);
    else this.#add(this.#isTypeset ? value[language].replaceAll("'", "’") : value[language]);
  }

  #prepositionFor(value: Value, filters: readonly string[]): Preposition | undefined {
    if (filters.includes("en")) return typeof value === "string" && this.#voice.hexName?.(value) ? "à" : "en";
    return (["de", "à"] as const).find((preposition) => filters.includes(preposition));
  }

  #phrase({ wording, values }: Phrase): void {
    const { language } = this.#voice;
    for (const piece of templateOf(wording[language], language, this.#isTypeset)) {
      if (typeof piece === "string") this.#add(piece);
      else if (piece.forms.length > 0) this.#agree(piece, values[piece.name] ?? "");
      else this.value(values[piece.name] ?? "", piece.filters);
    }
  }

  #list(items: readonly Value[], filters: readonly string[]): void {
    const conjunction = filters.includes("or") ? OR : AND;
    const last = filters.includes("commas") ? ", " : conjunction[this.#voice.language];
    items.forEach((item, index) => {
      if (index > 0) this.#add(index === items.length - 1 ? last : ", ");
      this.value(item, filters);
    });
  }

  #agree({ forms }: Placeholder, value: Value): void {
    const form = forms[this.#isPlural(value) ? 1 : 0] ?? "";
    this.#add(typeof value === "number" ? form.replace("#", formatNumber(value, this.#voice.language)) : form);
  }

  #isPlural(value: Value): boolean {
    const { language, playerName } = this.#voice;
    if (typeof value === "number") return isPlural(value, language);
    if (typeof value === "string") return isPluralName(playerName?.(value) ?? value, language);
    return isList(value) && (value.length > 1 || value.some((item) => this.#isPlural(item)));
  }

  #named(id: string, filters: readonly string[]): Part {
    if (filters.includes("path")) return this.#voice.pathName?.(id) ?? id;
    const isPlayer = filters.includes("player");
    if (!isPlayer && !filters.includes("hex")) return id;
    const found = isPlayer ? this.#voice.playerName?.(id) : this.#voice.hexName?.(id);
    const name = found && (this.#opensSentence() ? found : midSentence(found));
    if (isPlayer) return { player: id, text: name ?? id };
    return { hex: id, text: name && this.#voice.hasAddresses !== false ? `${name} (${id})` : (name ?? id) };
  }

  #opensSentence(): boolean {
    const last = this.parts.at(-1);
    return !this.#preposition && (last === undefined || /[.!?] $/.test(textOf(last)));
  }

  #add(part: Part): void {
    if (this.#preposition) {
      const [preposition, rest] = contracted(this.#preposition, textOf(part));
      this.#preposition = undefined;
      this.#add(preposition);
      this.#add(withText(part, rest));
      return;
    }
    const last = this.parts.at(-1);
    if (typeof part === "string" && typeof last === "string") this.parts[this.parts.length - 1] = last + part;
    else if (part !== "") this.parts.push(part);
  }
}

function write(value: Value, voice: Voice, isTypeset: boolean): Part[] {
  const writer = new Writer(voice, isTypeset);
  writer.value(value);
  return writer.parts;
}

/** The words of a sentence, without its links. */
export const plainText = (parts: readonly Part[]): string => parts.map(textOf).join("");

/** For a page: typeset, opening with a capital, players and hexes marked. */
export function sentence(value: Value, voice: Voice): Part[] {
  const parts = write(value, voice, true);
  if (typeof parts[0] === "string" && typeof value !== "string") parts[0] = capitalised(parts[0]);
  return parts;
}

/** For a heading, a button or a tooltip: a sentence as one string. */
export const label = (value: Value, voice: Voice): string => plainText(sentence(value, voice));

/** For a terminal or a file: the words exactly as the catalogue has them. */
export const say = (value: Value, voice: Listener): string => plainText(write(value, voice, false));
