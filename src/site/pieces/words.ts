import type { Player } from "../../chronicle/chronicle.ts";
import type { Sentence } from "../../chronicle/words.ts";
import { drawEmblem } from "../../drawing/emblem.ts";
import type { Value } from "../../language/phrase.ts";
import { sentence } from "../../language/say.ts";
import { ADDRESS } from "../addresses.ts";
import { drawn, html, type Markup } from "../markup.ts";
import { turnName } from "../messages/turn.ts";
import type { Pen } from "../pen.ts";

/** The style that gives an element its realm's colour. */
export const tint = (player: Player | undefined): string | undefined => player && `--realm:${player.colour}`;

export const emblem = (player: Player | undefined): Markup => drawn(player ? drawEmblem(player) : "");

export function playerLink(pen: Pen, id: string, text: string = pen.playerName(id)): Markup {
  const player = pen.player(id);
  if (!player) return html`${text}`;
  return html`<a class="realm" href="${pen.to(ADDRESS.player(player.slug))}" style="${tint(player)}">${text}</a>`;
}

/** A realm's name beside its shield, so that colour is never the only sign. */
export const arms = (pen: Pen, id: string): Markup =>
  html`<span class="arms">${emblem(pen.player(id))}${playerLink(pen, id)}</span>`;

export const hexMention = (at: string, text: string): Markup =>
  html`<span class="hex" data-hexes="${at}">${text}</span>`;

export function words(pen: Pen, parts: Sentence): Markup {
  return html`${parts.map((part) => {
    if (typeof part === "string") return part;
    return "player" in part ? playerLink(pen, part.player, part.text) : hexMention(part.hex, part.text);
  })}`;
}

/** One of the theme's own messages, with its players and hexes linked. */
export const linked = (pen: Pen, value: Value): Markup => words(pen, sentence(value, pen));

export const turnLink = (pen: Pen, turn: number): Markup =>
  html`<a href="${pen.to(ADDRESS.turn(turn))}">${pen.say(turnName(turn))}</a>`;

/** Facts on one line, set apart by dots. */
export const byline = (...facts: readonly (Markup | string | false | undefined)[]): Markup =>
  html`${facts.filter(Boolean).map((fact, index, all) => html`<span class="fact">${fact}${index < all.length - 1 && "\u00a0·"}</span> `)}`;

export const sentences = (pen: Pen, items: readonly Sentence[]): Markup =>
  html`${items.length > 0 && html`<ul class="points">${items.map((item) => html`<li>${words(pen, item)}</li>`)}</ul>`}`;
