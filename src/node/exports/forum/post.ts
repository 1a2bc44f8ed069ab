import type { Chronicle } from "../../../core/chronicle/chronicle.ts";
import type { PublishedBattle, PublishedTurn, Standing } from "../../../core/chronicle/turn.ts";
import { formatDate, formatNumber } from "../../../core/language/formats.ts";
import type { Value } from "../../../core/language/phrase.ts";
import { label, plainText } from "../../../core/language/say.ts";
import { turnName } from "../../../drawing/messages.ts";
import type { Dialect } from "./dialects.ts";
import { says } from "./messages.ts";
import { storyText } from "./story.ts";

/** "The Border Princes · Turn 3: The long winter". */
export function titleOf({ title, language }: Chronicle, turn: PublishedTurn): string {
  const name = turnName(turn.number, language);
  return `${title} · ${turn.title ? label(says.pair({ name, text: turn.title }), { language }) : name}`;
}

/** A turn for a forum or a chat. `address` is that of the campaign's front page, if it is known. */
export function postOf(
  chronicle: Chronicle,
  turn: PublishedTurn,
  dialect: Dialect,
  address: string | undefined,
): string {
  const { language, players, figures } = chronicle;
  const page = address && `${address}turns/${turn.number}/`;
  const text = (value: Value): string => dialect.text(label(value, { language }));
  const nameOf = (id: string): string => players.find((player) => player.id === id)?.name ?? id;
  const from = (name: string | string[] | undefined, words: string): string =>
    text(name?.length ? says.pair({ name, text: words }) : words);
  const section = (title: Value, items: readonly string[]): string =>
    items.length > 0 ? `${dialect.heading(text(title), 2)}\n\n${dialect.list(items)}` : "";
  const resolve = (href: string): string | undefined => {
    if (href.startsWith("#")) return undefined;
    return href.startsWith("/") ? address && new URL(`..${href}`, address).href : href;
  };

  function battleOf({ number, title, outcome, verdict, result, reports }: PublishedBattle): string {
    const report =
      page && reports.length > 0 ? ` ${dialect.link(text(says.report()), `${page}battles/${number}/`)}` : "";
    return from(title, outcome === "awaited" ? result : plainText(verdict)) + report;
  }

  function standingOf({ rank, player, figures: own }: Standing): string {
    const held = figures.map(({ key, label: name }) => `${name} ${formatNumber(own[key] ?? 0, language)}`);
    return [dialect.strong(`${rank}. ${text(nameOf(player))}`), ...held.map(text)].join(" · ");
  }

  const deadline = turn.deadline ? ` ${text(says.deadline({ date: formatDate(turn.deadline, language) }))}` : "";
  const blocks = [
    dialect.heading(text(titleOf(chronicle, turn)), 1),
    turn.date && dialect.em(text(formatDate(turn.date, language))),
    turn.open && dialect.strong(text(says.open()) + deadline),
    storyText(turn.story, dialect, resolve),
    section(
      says.awaited(),
      turn.awaited.map((owed) => from(owed.players.map(nameOf), plainText(owed.text))),
    ),
    section(says.battles(), turn.battles.map(battleOf)),
    ...turn.chapters.map(({ title, entries }) =>
      section(
        title,
        entries
          .filter(({ battle, changes }) => battle === undefined || changes)
          .map((entry) => text(plainText(entry.text))),
      ),
    ),
    section(
      says.rumours(),
      turn.rumours.map((rumour) => from(rumour.source, rumour.text)),
    ),
    section(says.standings(), turn.standings.map(standingOf)),
    page && dialect.link(text(says.onTheSite()), page),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
