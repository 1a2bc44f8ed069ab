import type { Army, Battle } from "../../chronicle/turn.ts";
import { ADDRESS } from "../addresses.ts";
import { html, type Markup } from "../markup.ts";
import { REALM } from "../messages/realm.ts";
import { TURN } from "../messages/turn.ts";
import type { Pen } from "../pen.ts";
import type { Bout, Tally } from "../records/bouts.ts";
import { working } from "./entries.ts";
import { byline, emblem, linked, sentences, turnLink, words } from "./words.ts";

export const scoreOf = (pen: Pen, { score }: Battle): string | undefined => score?.map(pen.number).join(" – ");

/** Nothing for a player who has never fought: some campaigns have no battles at all. */
export const recordOf = (pen: Pen, tally: Tally): string | undefined =>
  tally.won + tally.drawn + tally.lost > 0 ? pen.say(REALM.record(tally)) : undefined;

/** An army's size, how it adds up, and what helps or hinders it. */
export function muster(pen: Pen, { points, working: lines, effects, standIn }: Army): Markup {
  const size = points !== undefined && html`<p class="strength">${pen.say(TURN.points({ points }))}</p>`;
  const led = standIn && html`<p class="aside">${pen.say(TURN.standIn({ name: standIn }))}</p>`;
  const isSum = lines.length > 1 || points === undefined;
  return html`${size}${isSum && working(pen, lines)}${sentences(pen, effects)}${led}`;
}

function battleCard(pen: Pen, turn: number, battle: Battle): Markup {
  const { number, title, at, attackers, defenders, winners, result, verdict, reports, outcome } = battle;
  const army = ({ player, points }: Army): Markup => {
    const size = points !== undefined && html`<small>${pen.say(TURN.points({ points }))}</small>`;
    const won = winners.includes(player) && html`<small class="victor">${pen.say(TURN.victor())}</small>`;
    return html`<p>${emblem(pen.player(player))}<span>${pen.playerName(player)}</span>${size}${won}</p>`;
  };
  const more = reports.length > 0 && html` <em class="more">${pen.say(TURN.readReport())}</em>`;
  return html`<li class="${outcome}"${at && html` data-hexes="${at}"`}>
<h3><a href="${pen.to(ADDRESS.battle(turn, number))}">${title}</a></h3>
<div class="clash"><div>${attackers.map(army)}</div><p class="result">${result}<small>${scoreOf(pen, battle)}</small></p><div>${defenders.map(army)}</div></div>
<p class="verdict">${words(pen, verdict)}${more}</p></li>`;
}

export const battleCards = (pen: Pen, turn: number, battles: readonly Battle[]): Markup =>
  html`<ul class="battles">${battles.map((battle) => battleCard(pen, turn, battle))}</ul>`;

/** Won, drawn or lost, as the first letter of the word. */
export function fortuneMark(pen: Pen, { fortune, turn, number, title }: Bout): Markup {
  const word = pen.say(REALM[fortune]());
  const href = pen.to(ADDRESS.battle(turn, number));
  return html`<a class="fortune ${fortune}" href="${href}" title="${title}" aria-label="${word} · ${title}">${word.charAt(0)}</a>`;
}

export function boutList(pen: Pen, bouts: readonly Bout[]): Markup {
  const item = (bout: Bout): Markup => {
    const { turn, number, title, result, opponents, fortune } = bout;
    const facts = byline(
      turnLink(pen, turn),
      linked(pen, REALM[`${fortune}Against`]({ player: opponents })),
      fortune === "won" && result,
    );
    return html`<li>${fortuneMark(pen, bout)}<div><a class="title" href="${pen.to(ADDRESS.battle(turn, number))}">${title}</a><p class="aside">${facts}</p></div></li>`;
  };
  return html`<ul class="bouts">${bouts.map(item)}</ul>`;
}
