import { sidesOf } from "../../core/chronicle/sides.ts";
import type { Army, PublishedBattle, PublishedTurn } from "../../core/chronicle/turn.ts";
import { ADDRESS } from "../addresses.ts";
import { idList } from "../map/id-list.ts";
import { REALM } from "../messages/realm.ts";
import { TURN } from "../messages/turn.ts";
import type { PageWriter } from "../page-writer.ts";
import type { Bout, Tally } from "../records/bouts.ts";
import { working } from "./entries.ts";
import { html, type Markup } from "./markup.ts";
import { byline, emblem, linked, sentences, turnLink, words } from "./words.ts";

export const scoreOf = (writer: PageWriter, { score }: PublishedBattle): string | undefined =>
  score?.map(writer.number).join(" – ");

/** Nothing for a player who has never fought: some campaigns have no battles at all. */
export const tallyText = (writer: PageWriter, tally: Tally): string | undefined =>
  tally.won + tally.drawn + tally.lost > 0 ? writer.say(REALM.record(tally)) : undefined;

/** An army's size, how it adds up, and what helps or hinders it. */
export function strengthOf(writer: PageWriter, { points, working: lines, effects, standIn }: Army): Markup {
  const size = points !== undefined && html`<p class="strength">${writer.say(TURN.points({ points }))}</p>`;
  const led = standIn && html`<p class="aside">${writer.say(TURN.standIn({ name: standIn }))}</p>`;
  const isSum = lines.length > 1 || points === undefined;
  return html`${size}${isSum && working(writer, lines)}${sentences(writer, effects)}${led}`;
}

function battleCard(writer: PageWriter, turn: number, battle: PublishedBattle): Markup {
  const { number, title, at, winners, result, verdict, reports, outcome } = battle;
  const army = ({ player, points }: Army): Markup => {
    const size = points !== undefined && html`<small>${writer.say(TURN.points({ points }))}</small>`;
    const won = winners.includes(player) && html`<small class="victor">${writer.say(TURN.victor())}</small>`;
    return html`<p>${emblem(writer.player(player))}<span>${writer.playerName(player)}</span>${size}${won}</p>`;
  };
  const [first, ...others] = sidesOf(battle).map((side) => html`<div>${side.map(army)}</div>`);
  const more = reports.length > 0 && html` <em class="more">${writer.say(TURN.readReport())}</em>`;
  return html`<li class="${outcome}"${at && html` data-hexes="${idList([at])}"`}>
<h3><a href="${writer.to(ADDRESS.battle(turn, number))}">${title}</a></h3>
<div class="${others.length > 1 ? "clash melee" : "clash"}">${first}<p class="result">${result}<small>${scoreOf(writer, battle)}</small></p>${others}</div>
<p class="verdict">${words(writer, verdict)}${more}</p></li>`;
}

export const battleCards = (writer: PageWriter, turn: number, battles: readonly PublishedBattle[]): Markup =>
  html`<ul class="battles">${battles.map((battle) => battleCard(writer, turn, battle))}</ul>`;

/** Won, drawn or lost, as the first letter of the word. */
export function fortuneMark(writer: PageWriter, { fortune, turn, number, title }: Bout): Markup {
  const word = writer.say(REALM[fortune]());
  const href = writer.to(ADDRESS.battle(turn, number));
  return html`<a class="fortune ${fortune}" href="${href}" title="${title}" aria-label="${word} · ${title}">${word.charAt(0)}</a>`;
}

export function boutList(writer: PageWriter, bouts: readonly Bout[]): Markup {
  const item = (bout: Bout): Markup => {
    const { turn, number, title, result, opponents, fortune } = bout;
    const facts = byline(
      turnLink(writer, turn),
      linked(writer, REALM[`${fortune}Against`]({ player: opponents })),
      fortune === "won" && result,
    );
    return html`<li>${fortuneMark(writer, bout)}<div><a class="title" href="${writer.to(ADDRESS.battle(turn, number))}">${title}</a><p class="aside">${facts}</p></div></li>`;
  };
  return html`<ul class="bouts">${bouts.map(item)}</ul>`;
}

/** Each leads to its page in the turn that postponed it. */
export const postponedCards = (writer: PageWriter, { postponed = [] }: PublishedTurn): Markup =>
  html`<ul class="battles">${postponed.map(({ turn, battle }) => battleCard(writer, turn, battle))}</ul>`;
