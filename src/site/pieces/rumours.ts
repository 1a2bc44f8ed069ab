import type { Revelation, Rumour } from "../../core/chronicle/turn.ts";
import type { Phrase } from "../../core/language/phrase.ts";
import { RUMOUR } from "../messages/turn.ts";
import type { PageWriter } from "../page-writer.ts";
import type { HeardRumour } from "../records/rumours.ts";
import { html, type Markup } from "./markup.ts";
import { byline, linked, turnLink } from "./words.ts";

function unmasking(writer: PageWriter, { truth, plantedBy }: Revelation): Markup {
  const plainly = truth ? "true" : "false";
  const verdict = typeof truth === "string" ? "inTruth" : plainly;
  const stamp = truth !== undefined && html`<span class="stamp ${verdict}">${writer.say(RUMOUR[verdict]())}</span> `;
  const planted = plantedBy !== undefined && html` ${linked(writer, RUMOUR.plantedBy({ player: plantedBy }))}`;
  return html`<p class="truth">${stamp}${typeof truth === "string" && truth}${planted}</p>`;
}

const subjectOf = (about: NonNullable<Rumour["about"]>): Phrase =>
  "player" in about ? RUMOUR.aboutPlayer(about) : RUMOUR.aboutHex(about);

function notice(writer: PageWriter, { rumour: { text, source, about, to }, turn, revelation }: HeardRumour): Markup {
  const facts = byline(
    source && html`<cite>${source}</cite>`,
    about && linked(writer, subjectOf(about)),
    to && linked(writer, RUMOUR.heardBy({ player: to })),
    turn !== undefined && turnLink(writer, turn),
  );
  return html`<li><blockquote>${text}</blockquote><p class="aside">${facts}</p>${revelation && unmasking(writer, revelation)}</li>`;
}

export const rumourBoard = (writer: PageWriter, all: readonly HeardRumour[]): Markup =>
  html`<ul class="rumours">${all.map((heard) => notice(writer, heard))}</ul>`;
