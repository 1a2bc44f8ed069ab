import type { Figure } from "../../core/chronicle/chronicle.ts";
import { spanOf } from "../../core/chronicle/memory.ts";
import type { PublishedTurn, Standing } from "../../core/chronicle/turn.ts";
import { slug } from "../../core/language/fold.ts";
import { teamsOf } from "../../drawing/holders.ts";
import { ADDRESS } from "../addresses.ts";
import { REALM } from "../messages/realm.ts";
import { STANDINGS } from "../messages/standings.ts";
import type { PageWriter } from "../page-writer.ts";
import { html, type Markup } from "./markup.ts";
import { scrolling } from "./tables.ts";
import { arms, emblem, tint } from "./words.ts";

type Ranking = Pick<PublishedTurn, "number" | "standings">;

export const anchorOf = ({ key }: Figure): string => `figure-${slug(key)}`;

/** A player's figure, as a link to the entries that made it. */
function traced(writer: PageWriter, turn: number, standing: Standing, figure: Figure): Markup {
  const [value, player] = [standing.figures[figure.key], writer.player(standing.player)];
  if (value === undefined || !player) return html`–`;
  const annals = writer.to(ADDRESS.annals(player.slug, spanOf(turn)));
  return html`<a class="traced" href="${annals}#${anchorOf(figure)}">${writer.number(value)}</a>`;
}

function movement(writer: PageWriter, moved: number): Markup | undefined {
  if (moved === 0) return undefined;
  const [way, count] = [moved > 0 ? "up" : "down", Math.abs(moved)] as const;
  const label = writer.say(STANDINGS[way]({ count }));
  return html`<span class="moved ${way}" role="img" aria-label="${label}" title="${label}">${count}</span>`;
}

export function standingsTable(
  writer: PageWriter,
  { number, standings }: Ranking,
  figures = writer.frame.figures,
): Markup {
  const rows = standings.map((standing) => {
    const { player, rank, moved } = standing;
    const name = html`<span class="ranked"><span class="rank">${rank}</span>${arms(writer, player)}${movement(writer, moved)}</span>`;
    const cells = figures.map((figure) => html`<td class="figure">${traced(writer, number, standing, figure)}</td>`);
    return html`<tr data-realm="${player}"><th scope="row">${name}</th>${cells}</tr>`;
  });
  const labels = figures.map(({ label }) => html`<th scope="col" class="figure"><span>${label}</span></th>`);
  const head = html`<tr><th scope="col">${writer.say(STANDINGS.realm())}</th>${labels}</tr>`;
  return scrolling(html`<table class="standings"><thead>${head}</thead><tbody>${rows}</tbody></table>`);
}

/** Sides against each other, as the shares of one bar. */
export function sides(
  writer: PageWriter,
  { sides: all, board }: Pick<PublishedTurn, "sides" | "board">,
): Markup | undefined {
  if (all.length === 0) return undefined;
  const teams = teamsOf(board);
  const side = ({ name, total, players }: PublishedTurn["sides"][number]): Markup =>
    html`<li style="flex-grow:${Math.max(total, 0) + 0.01};${tint(teams.find((team) => team.name === name))}"><span>${name} <b>${writer.number(total)}</b></span><span>${players.map(
      (id) => html`<span role="img" aria-label="${writer.playerName(id)}">${emblem(writer.player(id))}</span>`,
    )}</span></li>`;
  return html`<ul class="sides">${all.map(side)}</ul>`;
}

/** One player's place and figures, large. */
export function figuresOf(writer: PageWriter, turn: number, standing: Standing): Markup {
  const fact = (label: string, value: Markup): Markup => html`<div><dt>${label}</dt><dd>${value}</dd></div>`;
  const place = fact(writer.say(REALM.place()), html`${standing.rank}${movement(writer, standing.moved)}`);
  const facts = writer.frame.figures.map((figure) => fact(figure.label, traced(writer, turn, standing, figure)));
  return html`<dl class="figures" style="${tint(writer.player(standing.player))}">${place}${facts}</dl>`;
}
