import type { Revelation, Rumour } from "../../chronicle/turn.ts";
import type { Phrase } from "../../language/phrase.ts";
import { html, type Markup } from "../markup.ts";
import { RUMOUR } from "../messages/turn.ts";
import type { Pen } from "../pen.ts";
import type { Hearsay } from "../records/rumours.ts";
import { byline, linked, turnLink } from "./words.ts";

function unmasking(pen: Pen, { truth, plantedBy }: Revelation): Markup {
  const plainly = truth ? "true" : "false";
  const verdict = typeof truth === "string" ? "inTruth" : plainly;
  const stamp = truth !== undefined && html`<span class="stamp ${verdict}">${pen.say(RUMOUR[verdict]())}</span> `;
  const planted = plantedBy !== undefined && html` ${linked(pen, RUMOUR.plantedBy({ player: plantedBy }))}`;
  return html`<p class="truth">${stamp}${typeof truth === "string" && truth}${planted}</p>`;
}

const subjectOf = (about: NonNullable<Rumour["about"]>): Phrase =>
  "player" in about ? RUMOUR.aboutPlayer(about) : RUMOUR.aboutHex(about);

function notice(pen: Pen, { rumour: { text, source, about, to }, turn, revelation }: Hearsay): Markup {
  const facts = byline(
    source && html`<cite>${source}</cite>`,
    about && linked(pen, subjectOf(about)),
    to && linked(pen, RUMOUR.heardBy({ player: to })),
    turn !== undefined && turnLink(pen, turn),
  );
  return html`<li><blockquote>${text}</blockquote><p class="aside">${facts}</p>${revelation && unmasking(pen, revelation)}</li>`;
}

export const rumourBoard = (pen: Pen, all: readonly Hearsay[]): Markup =>
  html`<ul class="rumours">${all.map((hearsay) => notice(pen, hearsay))}</ul>`;
