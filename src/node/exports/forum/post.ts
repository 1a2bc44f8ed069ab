import type { Chronicle } from "../../../core/chronicle/chronicle.ts";
import type { Entry, PublishedBattle, PublishedTurn, Standing } from "../../../core/chronicle/turn.ts";
import { formatDate, formatNumber } from "../../../core/language/formats.ts";
import type { Value } from "../../../core/language/phrase.ts";
import { label, plainText } from "../../../core/language/say.ts";
import { turnName } from "../../../drawing/messages.ts";
import { MESSAGE_LENGTH, messagesOf } from "../chat.ts";
import type { Dialect } from "./dialects.ts";
import { says } from "./messages.ts";
import { storyText } from "./story.ts";

/** "The Border Princes · Turn 3: The long winter". */
export function postTitle({ title, language }: Chronicle, turn: PublishedTurn): string {
  const name = turnName(turn.number, language);
  return `${title} · ${turn.title ? label(says.pair({ name, text: turn.title }), { language }) : name}`;
}

const DIGEST_FIGURES = 3;

type Section = readonly [title: Value, items: readonly string[]];

/** A turn for a forum or a chat. */
export class Post {
  readonly #chronicle: Chronicle;
  readonly #turn: PublishedTurn;
  readonly #dialect: Dialect;
  readonly #address: string | undefined;
  readonly #page: string | undefined;

  /** `address` is that of the campaign's front page, if it is known. */
  constructor(chronicle: Chronicle, turn: PublishedTurn, dialect: Dialect, address: string | undefined) {
    this.#chronicle = chronicle;
    this.#turn = turn;
    this.#dialect = dialect;
    this.#address = address;
    this.#page = address && `${address}turns/${turn.number}/`;
  }

  whole(): string {
    const { story, chapters, rumours } = this.#turn;
    const heading = label(says.battles(), this.#chronicle);
    const fighting = chapters.filter(({ title }) => title === heading).flatMap(({ entries }) => entries);
    const others = chapters.filter(({ title }) => title !== heading);
    const sections: Section[] = [
      this.#awaited(),
      this.#battles(fighting),
      ...others.map(({ title, entries }): Section => [title, this.#told(entries)]),
      [says.rumours(), rumours.map(({ source, text }) => this.#from(source, text))],
      this.#standings(this.#chronicle.figures),
    ];
    return this.#framed(
      storyText(story, this.#dialect, (href) => this.#resolve(href)),
      sections,
    );
  }

  /** The news, the results and the ranks, with as much of each list as fits one message. */
  digest(): string {
    const sections: Section[] = [
      [says.news(), this.#turn.headlines.map((headline) => this.#text(plainText(headline)))],
      this.#awaited(),
      this.#battles([]),
      this.#standings(this.#chronicle.figures.slice(0, DIGEST_FIGURES)),
    ];
    const shortened = (most: number): Section[] =>
      sections.map(([title, items]) => {
        const more = this.#text(says.more({ count: items.length - most }));
        return [title, items.length > most ? [...items.slice(0, most), more] : items];
      });
    let most = Math.max(...sections.map(([, items]) => items.length));
    while (most > 1 && this.#framed("", shortened(most)).length > MESSAGE_LENGTH) most--;
    return `${messagesOf(this.#framed("", shortened(most)))[0]}\n`;
  }

  #text(value: Value): string {
    return this.#dialect.text(label(value, this.#chronicle));
  }

  #from(name: string | string[] | undefined, words: string): string {
    return this.#text(name?.length ? says.pair({ name, text: words }) : words);
  }

  #nameOf(id: string): string {
    return this.#chronicle.players.find((player) => player.id === id)?.name ?? id;
  }

  #resolve(href: string): string | undefined {
    if (href.startsWith("#")) return undefined;
    return href.startsWith("/") ? this.#address && new URL(`..${href}`, this.#address).href : href;
  }

  /** All but the verdicts, which the list of battles gives. */
  #told(entries: readonly Entry[]): string[] {
    const isVerdict = ({ battle = 0, text }: Entry): boolean =>
      plainText(text) === plainText(this.#turn.battles[battle - 1]?.verdict ?? []);
    return entries.filter((entry) => !isVerdict(entry)).map(({ text }) => this.#text(plainText(text)));
  }

  #awaited(): Section {
    const names = (ids: readonly string[]): string[] => ids.map((id) => this.#nameOf(id));
    return [says.awaited(), this.#turn.awaited.map(({ players, text }) => this.#from(names(players), plainText(text)))];
  }

  #battles(entries: readonly Entry[]): Section {
    const { battles } = this.#turn;
    const toldOf = (number: number | undefined): string[] =>
      this.#told(entries.filter(({ battle }) => battle === number));
    const apart = entries.filter(({ battle }) => !battles.some(({ number }) => number === battle));
    return [
      says.battles(),
      [...battles.map((battle) => this.#battle(battle, toldOf(battle.number))), ...this.#told(apart)],
    ];
  }

  #battle({ number, title, outcome, verdict, result, reports }: PublishedBattle, told: readonly string[]): string {
    const page = reports.length > 0 && this.#page;
    const report = page ? ` ${this.#dialect.link(this.#text(says.report()), `${page}battles/${number}/`)}` : "";
    const details = told.length > 0 ? `\n${this.#dialect.list(told)}` : "";
    return this.#from(title, outcome === "awaited" ? result : plainText(verdict)) + report + details;
  }

  #standings(figures: Chronicle["figures"]): Section {
    const lineOf = ({ rank, player, figures: own }: Standing): string => {
      const held = figures.map(
        ({ key, label: name }) => `${name} ${formatNumber(own[key] ?? 0, this.#chronicle.language)}`,
      );
      const who = this.#dialect.strong(`${rank}. ${this.#text(this.#nameOf(player))}`);
      return [who, ...held.map((figure) => this.#text(figure))].join(" · ");
    };
    return [says.standings(), this.#turn.standings.map(lineOf)];
  }

  /** A phase may bear the name of another, or of one of the post's own sections. They make one, where the last stands. */
  #byTitle(sections: readonly Section[]): Map<string, string[]> {
    const merged = new Map<string, string[]>();
    for (const [title, items] of sections.filter(([, items]) => items.length > 0)) {
      const heading = this.#text(title);
      const earlier = merged.get(heading) ?? [];
      merged.delete(heading);
      merged.set(heading, [...earlier, ...items]);
    }
    return merged;
  }

  #framed(story: string, sections: readonly Section[]): string {
    const [turn, dialect, { language }] = [this.#turn, this.#dialect, this.#chronicle];
    const deadline = turn.deadline
      ? ` ${this.#text(says.deadline({ date: formatDate(turn.deadline, language) }))}`
      : "";
    const blocks = [
      dialect.heading(this.#text(postTitle(this.#chronicle, turn)), 1),
      turn.date && dialect.em(this.#text(formatDate(turn.date, language))),
      turn.open && dialect.strong(this.#text(says.open()) + deadline),
      story,
      ...Array.from(
        this.#byTitle(sections),
        ([title, items]) => `${dialect.heading(title, 2)}\n\n${dialect.list(items)}`,
      ),
      this.#page && dialect.link(this.#text(says.onTheSite()), this.#page),
    ];
    return `${blocks.filter(Boolean).join("\n\n")}\n`;
  }
}
