import { fold } from "./fold.ts";
import { formatNumber, formatSigned, isPlural } from "./formats.ts";
import { capitalised, contracted, midSentence, type Preposition } from "./grammar.ts";
import { articleFor, isPluralName } from "./names.ts";
import type { Language, Phrase, Value, Wording } from "./phrase.ts";
import { type Placeholder, parsedTemplate } from "./template.ts";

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

const ADDRESS = /^[A-Z]+\d+$/;

const textOf = (part: Part): string => (typeof part === "string" ? part : part.text);
const withText = (part: Part, text: string): Part => (typeof part === "string" ? text : { ...part, text });
const isList = (value: Value): value is readonly Value[] => Array.isArray(value);

class Writer {
  readonly parts: Part[] = [];
  readonly #voice: Listener;
  readonly #isTypeset: boolean;
  /** Waits for the next words, with which it may merge. */
  #preposition: Preposition | undefined;
  /** False while a name stands alone, as in a heading or a table. */
  #isProse = false;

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
    if (typeof value === "string") this.#name(value, filters);
    else if (typeof value === "number")
      this.#add((filters.includes("signed") ? formatSigned : formatNumber)(value, language));
    else if ("wording" in value) this.#phrase(value);
    else this.#add(this.#isTypeset ? value[language].replaceAll("'", "’") : value[language]);
  }

  #prepositionFor(value: Value, filters: readonly string[]): Preposition | undefined {
    if (!filters.includes("en")) return (["de", "à"] as const).find((preposition) => filters.includes(preposition));
    if (typeof value !== "string") return "en";
    const isNamed = filters.includes("hex") ? this.#voice.hexName?.(value) : !ADDRESS.test(value);
    return isNamed ? "à" : "en";
  }

  #phrase({ wording, values }: Phrase): void {
    const { language } = this.#voice;
    const template = parsedTemplate(wording[language], language, this.#isTypeset);
    this.#isProse ||= template.length > 1;
    for (const piece of template) {
      if (typeof piece === "string") this.#add(piece);
      else if (piece.forms.length > 0) this.#agree(piece, values[piece.name] ?? "");
      else this.#fill(piece, values[piece.name] ?? "");
    }
  }

  /** On a page, a colon gives way to a dash if what it introduces has a colon of its own. */
  #fill({ filters, followsQue }: Placeholder, value: Value): void {
    const [index, before] = [this.parts.length - 1, this.#lastWords()];
    if (followsQue) this.#preposition = "que";
    this.value(value, filters);
    if (!this.#isTypeset || !before.endsWith(": ")) return;
    if (!/^[^.«“]*: /.test(plainText(this.parts.slice(index)).slice(before.length))) return;
    this.parts[index] = before.replace(/\s?: $/, "\u00a0— ") + textOf(this.parts[index] ?? "").slice(before.length);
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
    if (isList(value)) return value.length > 1 || value.some((item) => this.#isPlural(item));
    // A phrase that is nothing but a player's name agrees as the name does.
    return "wording" in value && value.wording[language] === "{player}" && this.#isPlural(value.values.player ?? "");
  }

  #name(id: string, filters: readonly string[]): void {
    if (filters.includes("path")) this.#add(this.#voice.pathName?.(id) ?? id);
    else if (filters.includes("player")) this.#player(id);
    else if (filters.includes("hex")) this.#hex(id);
    else this.#add(id);
  }

  #player(id: string): void {
    const name = this.#voice.playerName?.(id);
    if (name) this.#introduce(name);
    this.#add({ player: id, text: name ? this.#inPlace(name) : id });
  }

  /** In prose a French name needs its article. In brackets it needs none, and is not given twice running. */
  #introduce(name: string): void {
    const before = this.#lastWords();
    if (!this.#preposition && /[(`]$|«\s$/.test(before)) {
      const [twice, said = ""] = / \(([^()]+)\) \($/.exec(before) ?? [];
      if (twice && fold(name).endsWith(fold(said))) this.parts.splice(-1, 1, `${before.slice(0, -twice.length)} (`);
    } else if (this.#voice.language === "fr" && this.#isProse) {
      const article = articleFor(name);
      if (article) this.#add(this.#opensSentence() ? capitalised(article) : article);
    }
  }

  #hex(id: string): void {
    const found = this.#voice.hexName?.(id);
    const name = found && this.#inPlace(found);
    this.#add({ hex: id, text: name && this.#voice.hasAddresses !== false ? `${name} (${id})` : (name ?? id) });
  }

  #inPlace(name: string): string {
    return this.#opensSentence() ? name : midSentence(name);
  }

  /** Empty just after a player or a hex. */
  #lastWords(): string {
    const last = this.parts.at(-1);
    return typeof last === "string" ? last : "";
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
