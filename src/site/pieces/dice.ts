import type { Roll } from "../../core/chronicle/words.ts";
import { TURN } from "../messages/turn.ts";
import type { PageWriter } from "../page-writer.ts";
import { html, type Markup } from "./markup.ts";

/** The stylesheet draws the pips of a D6 over its number, which remains for whoever listens or copies. */
const die = (face: number, sides: number): Markup =>
  sides === 6 && face >= 1 && face <= 6
    ? html`<b class="die pips-${face}">${face} </b>`
    : html`<b class="die poly" title="D${sides}">${face} </b>`;

export const faces = (rolled: readonly number[], sides: number): Markup =>
  html`<span class="roll">${rolled.map((face) => die(face, sides))}</span>`;

export function roll(writer: PageWriter, { sides, count, faces: rolled, total, byMachine }: Roll): Markup {
  const machine = byMachine && writer.say(TURN.byMachine());
  const mark = machine && html`<span class="cog" role="img" aria-label="${machine}" title="${machine}"></span>`;
  const dice =
    rolled.length > 0 ? rolled.map((face) => die(face, sides)) : html`<span class="cup">${count}D${sides}</span>`;
  return html` <span class="roll">${dice}${rolled.length !== 1 && html`<span class="sum">= ${total}</span>`}${mark}</span>`;
}
