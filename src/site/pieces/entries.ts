import { groupedBy } from "../../core/basics/collections.ts";
import type { Change, Chapter, Entry, Line, PublishedTurn } from "../../core/chronicle/turn.ts";
import type { Sentence } from "../../core/chronicle/words.ts";
import { percentOf } from "../../core/language/formats.ts";
import { capitalised } from "../../core/language/grammar.ts";
import { ADDRESS } from "../addresses.ts";
import { battlefieldOf } from "../map/battlefield.ts";
import { idList } from "../map/id-list.ts";
import { DEPARTURE, TURN } from "../messages/turn.ts";
import type { PageWriter } from "../page-writer.ts";
import type { HeroName } from "../plan/turns.ts";
import type { Dated } from "../records/entries.ts";
import { runsOf } from "../records/lists.ts";
import { roll } from "./dice.ts";
import { html, type Markup } from "./markup.ts";
import { tint, turnLink, words } from "./words.ts";

/** What a page knows of the battles and heroes that its entries belong to, so as to link to them. */
interface Context {
  readonly turn?: PublishedTurn;
  readonly heroes?: readonly HeroName[];
}

/** Once one battle of a log has this many entries in a row, each of its battles has a heading. */
const ENTRIES_OF_A_BATTLE = 3;

/** The terms of a sum, one to a line. */
export function working(writer: PageWriter, lines: readonly Line[] | undefined): Markup | undefined {
  if (!lines?.length) return undefined;
  const term = ({ text, amount }: Line, index: number): Markup =>
    html`<li><span>${words(writer, text)}</span> <b>${index === 0 ? writer.number(amount) : writer.signed(amount)}</b></li>`;
  return html`<ul class="working">${lines.map(term)}</ul>`;
}

/** Each player's come under their name, unless all are the actor's. */
function margin(writer: PageWriter, { changes, players }: Entry): Markup | undefined {
  if (!changes) return undefined;
  const change = ({ figure, by }: Change): Markup => {
    const label = writer.frame.figures.find(({ key }) => key === figure)?.label ?? figure;
    return html` <span class="${by < 0 ? "loss" : "gain"}">${label} <b>${writer.signed(by)}</b></span>`;
  };
  const isNamed = changes.some(({ player }) => player !== players?.[0]);
  const shares = Array.from(
    groupedBy(changes, ({ player }) => player),
    ([player, own]) => html`<span>${isNamed && html` <i>${writer.playerName(player)}</i>`}${own.map(change)}</span>`,
  );
  return html`<span class="margin">${shares}</span>`;
}

/** A sentence in which a hero's name leads to their page. */
function deed(writer: PageWriter, text: Sentence, { slug, name }: HeroName): Markup {
  const link = html`<a class="hero" href="${writer.to(ADDRESS.hero(slug))}">${name}</a>`;
  return html`${text.map((part) =>
    typeof part === "string"
      ? part.split(name).map((piece, index) => [index > 0 && link, piece])
      : words(writer, [part]),
  )}`;
}

const GAP = /^([\s:—]+)(.*)/s;

/** A sentence without its first word, if its stamp already says it. What a colon set apart then opens with a capital. */
function after(word: string, text: Sentence): Sentence {
  const [first, ...rest] = text;
  const [, gap, left] =
    (typeof first === "string" && first.startsWith(word) && GAP.exec(first.slice(word.length))) || [];
  if (gap === undefined || left === undefined) return text;
  return [gap.trim() ? capitalised(left) : left, ...rest];
}

/** What happened, with its dice and its odds. */
export function account(writer: PageWriter, { departure, text: whole, dice, odds }: Entry, hero?: HeroName): Markup {
  const word = departure && writer.say(DEPARTURE[departure]());
  const stamp = word && html`<span class="stamp">${word}</span> `;
  const text = word ? after(word, whole) : whole;
  const chance =
    odds !== undefined && html` <span class="odds">${writer.say(TURN.odds({ percent: percentOf(odds) }))}</span>`;
  return html`${stamp}${hero ? deed(writer, text, hero) : words(writer, text)}${dice?.map((each) => roll(writer, each))}${chance}`;
}

function line(writer: PageWriter, entry: Entry, { heroes, turn }: Context): Markup {
  const actor = entry.players?.[0];
  const colour = actor !== undefined && tint(writer.player(actor));
  const lit = entry.hexes ?? (turn && entry.battle ? battlefieldOf(turn, entry.battle) : []);
  const hexes = lit.length > 0 && html` data-hexes="${idList(lit)}"`;
  const hero = entry.hero === undefined ? undefined : heroes?.find(({ id }) => id === entry.hero);
  return html`<li${hexes}${colour && html` style="${colour}"`}><p>${account(writer, entry, hero)}${margin(writer, entry)}</p>${working(writer, entry.working)}</li>`;
}

export function log(writer: PageWriter, entries: readonly Entry[], context: Context = {}): Markup {
  const { turn } = context;
  const runs = runsOf(entries, ({ battle }) => turn && battle);
  const isHeaded = runs.some(({ key, items }) => key !== undefined && items.length >= ENTRIES_OF_A_BATTLE);
  return html`${runs.map(({ key, items }) => {
    const lines = html`<ul class="log">${items.map((entry) => line(writer, entry, context))}</ul>`;
    const battle = isHeaded && turn?.battles.find(({ number }) => number === key);
    if (!turn || !battle) return lines;
    const link = html`<a href="${writer.to(ADDRESS.battle(turn.number, battle.number))}">${battle.title}</a>`;
    return html`<div class="fray"><p>${link}</p>${lines}</div>`;
  })}`;
}

/** Under their seasons, where they have any. It follows a second-level heading. */
export function chapters(writer: PageWriter, all: readonly Chapter[], context?: Context): Markup {
  const told = all.filter(({ entries }) => entries.length > 0);
  return html`${runsOf(told, ({ season }) => season).map(({ key: season, items }) => {
    const level = season ? 4 : 3;
    const chapter = ({ title, entries }: Chapter): Markup =>
      html`${title !== season && html`<h${level} class="chapter">${title}</h${level}>`}${log(writer, entries, context)}`;
    return html`${season && html`<h3 class="season">${season}</h3>`}${items.map(chapter)}`;
  })}`;
}

/** Entries of many turns, given the newest first. Each turn's own still read in the order that they happened. */
export function datedLog(writer: PageWriter, dated: readonly Dated[]): Markup {
  return html`${runsOf(dated, ({ turn }) => turn).map(({ key: turn, items }) => {
    const entries = items.map(({ entry }) => entry).reverse();
    return html`<p class="chapter">${turnLink(writer, turn)}</p>${log(writer, entries)}`;
  })}`;
}
