import type { Change, Chapter, Entry, Line } from "../../chronicle/turn.ts";
import { ADDRESS } from "../addresses.ts";
import { html, type Markup } from "../markup.ts";
import { DEPARTURE, TURN } from "../messages/turn.ts";
import type { Pen } from "../pen.ts";
import type { Dated } from "../records/entries.ts";
import { runsOf } from "../records/lists.ts";
import { roll } from "./dice.ts";
import { tint, turnLink, words } from "./words.ts";

/** The links that lead on from an entry, on the pages that have them. */
type Onward = (entry: Entry) => Markup | undefined;

/** The terms of a sum, one to a line. */
export function working(pen: Pen, lines: readonly Line[] | undefined): Markup | undefined {
  if (!lines?.length) return undefined;
  const term = ({ text, amount }: Line, index: number): Markup =>
    html`<li><span>${words(pen, text)}</span> <b>${index === 0 ? pen.number(amount) : pen.signed(amount)}</b></li>`;
  return html`<ul class="working">${lines.map(term)}</ul>`;
}

function change(pen: Pen, { player, figure, by }: Change, actor: string | undefined): Markup {
  const label = pen.frame.figures.find(({ key }) => key === figure)?.label ?? figure;
  const whose = player !== actor && ` (${pen.playerName(player)})`;
  return html` <span class="${by < 0 ? "loss" : "gain"}">${label} <b>${pen.signed(by)}</b>${whose}</span>`;
}

/** A chance is never rounded to a certainty. */
const percentOf = (odds: number): number =>
  odds <= 0 || odds >= 1 ? odds * 100 : Math.min(99, Math.max(1, Math.round(odds * 100)));

/** What happened, with its dice and its odds. */
export function account(pen: Pen, { departure, text, dice, odds }: Entry): Markup {
  const stamp = departure && html`<span class="stamp">${pen.say(DEPARTURE[departure]())}</span> `;
  const chance =
    odds !== undefined && html` <span class="odds">${pen.say(TURN.odds({ percent: percentOf(odds) }))}</span>`;
  return html`${stamp}${words(pen, text)}${dice?.map((each) => roll(pen, each))}${chance}`;
}

function line(pen: Pen, entry: Entry, onward: Onward | undefined): Markup {
  const actor = entry.players?.[0];
  const colour = actor !== undefined && tint(pen.player(actor));
  const hexes = entry.hexes && html` data-hexes="${entry.hexes.join(" ")}"`;
  const changes = entry.changes?.map((each) => change(pen, each, actor));
  const links = onward?.(entry);
  const margin = (changes || links) && html`<p class="margin">${changes}${links}</p>`;
  return html`<li${hexes}${colour && html` style="${colour}"`}><p>${account(pen, entry)}</p>${margin}${working(pen, entry.working)}</li>`;
}

export const log = (pen: Pen, entries: readonly Entry[], onward?: Onward): Markup =>
  html`<ul class="log">${entries.map((entry) => line(pen, entry, onward))}</ul>`;

/** Under their seasons, where they have any. It follows a second-level heading. */
export function chapters(pen: Pen, all: readonly Chapter[], onward?: Onward): Markup {
  const told = all.filter(({ entries }) => entries.length > 0);
  return html`${runsOf(told, ({ season }) => season).map(({ key: season, items }) => {
    const level = season ? 4 : 3;
    const chapter = ({ title, entries }: Chapter): Markup =>
      html`${title !== season && html`<h${level} class="chapter">${title}</h${level}>`}${log(pen, entries, onward)}`;
    return html`${season && html`<h3 class="season">${season}</h3>`}${items.map(chapter)}`;
  })}`;
}

export const battleLink = (pen: Pen, turn: number, { battle }: Entry): Markup | undefined =>
  battle === undefined
    ? undefined
    : html` <a href="${pen.to(ADDRESS.battle(turn, battle))}">${pen.say(TURN.toBattle())}</a>`;

/** Entries of many turns, given the newest first. Each turn's own still read in the order that they happened. */
export function datedLog(pen: Pen, dated: readonly Dated[]): Markup {
  return html`${runsOf(dated, ({ turn }) => turn).map(({ key: turn, items }) => {
    const entries = items.map(({ entry }) => entry).reverse();
    return html`<p class="chapter">${turnLink(pen, turn)}</p>${log(pen, entries, (entry) => battleLink(pen, turn, entry))}`;
  })}`;
}
