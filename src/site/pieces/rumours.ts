import type { Revelation, Rumour } from "../../core/chronicle/turn.ts";
import { sentence } from "../../core/language/say.ts";
import { RUMOUR } from "../messages/turn.ts";
import type { PageWriter } from "../page-writer.ts";
import type { HeardRumour } from "../records/rumours.ts";
import { html, type Markup } from "./markup.ts";
import { byline, linked, turnLink, words } from "./words.ts";

function unmasking(writer: PageWriter, { truth, plantedBy }: Revelation): Markup {
  const plainly = truth ? "true" : "false";
  const verdict = typeof truth === "string" ? "inTruth" : plainly;
  const stamp = truth !== undefined && html`<span class="stamp ${verdict}">${writer.say(RUMOUR[verdict]())}</span> `;
  const planted = plantedBy !== undefined && html` ${linked(writer, RUMOUR.plantedBy({ player: plantedBy }))}`;
  return html`<p class="truth">${stamp}${typeof truth === "string" && truth}${planted}</p>`;
}

function subjectOf(writer: PageWriter, about: NonNullable<Rumour["about"]>): Markup {
  if ("player" in about) return linked(writer, RUMOUR.aboutPlayer(about));
  const voice = { language: writer.language, hexName: () => about.name, hasAddresses: false };
  return words(writer, sentence(RUMOUR.aboutHex({ hex: about.hex }), voice));
}

function notice(writer: PageWriter, { rumour: { text, source, about, to }, turn, revelation }: HeardRumour): Markup {
  const facts = byline(
    source && html`<cite>${source}</cite>`,
    about && subjectOf(writer, about),
    to && linked(writer, RUMOUR.heardBy({ player: to })),
    turn !== undefined && turnLink(writer, turn),
  );
  return html`<li${turn !== undefined && html` data-turn="${turn}"`}><blockquote>${text}</blockquote><p class="aside">${facts}</p>${revelation && unmasking(writer, revelation)}</li>`;
}

export const rumourBoard = (writer: PageWriter, all: readonly HeardRumour[]): Markup =>
  html`<ul class="rumours">${all.map((heard) => notice(writer, heard))}</ul>`;
