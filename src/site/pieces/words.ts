import type { Player } from "../../core/chronicle/chronicle.ts";
import type { Sentence } from "../../core/chronicle/words.ts";
import type { Value } from "../../core/language/phrase.ts";
import { sentence } from "../../core/language/say.ts";
import { drawEmblem } from "../../drawing/emblem.ts";
import { ADDRESS } from "../addresses.ts";
import { idList } from "../map/id-list.ts";
import { turnName } from "../messages/turn.ts";
import type { PageWriter } from "../page-writer.ts";
import { drawn, html, type Markup } from "./markup.ts";

/** The style that gives an element its realm's colour. */
export const tint = (player: Player | undefined): string | undefined => player && `--realm:${player.colour}`;

export const emblem = (player: Player | undefined): Markup => drawn(player ? drawEmblem(player) : "");

export function playerLink(writer: PageWriter, id: string, text: string = writer.playerName(id)): Markup {
  const player = writer.player(id);
  if (!player) return html`${text}`;
  return html`<a class="realm" href="${writer.to(ADDRESS.player(player.slug))}" style="${tint(player)}">${text}</a>`;
}

/** A realm's name beside its shield, so that colour is never the only sign. */
export const arms = (writer: PageWriter, id: string): Markup =>
  html`<span class="arms">${emblem(writer.player(id))}${playerLink(writer, id)}</span>`;

export const hexMention = (at: string, text: string): Markup =>
  html`<span class="hex" data-hexes="${idList([at])}">${text}</span>`;

export function words(writer: PageWriter, parts: Sentence): Markup {
  return html`${parts.map((part) => {
    if (typeof part === "string") return part;
    return "player" in part ? playerLink(writer, part.player, part.text) : hexMention(part.hex, part.text);
  })}`;
}

/** One of the theme's own messages, with its players and hexes linked. */
export const linked = (writer: PageWriter, value: Value): Markup => words(writer, sentence(value, writer));

export const turnLink = (writer: PageWriter, turn: number): Markup =>
  html`<a href="${writer.to(ADDRESS.turn(turn))}">${writer.say(turnName(turn))}</a>`;

/** Facts on one line, set apart by dots. */
export const byline = (...facts: readonly (Markup | string | false | undefined)[]): Markup =>
  html`${facts.filter(Boolean).map((fact, index, all) => html`<span class="fact">${fact}${index < all.length - 1 && "\u00a0·"}</span> `)}`;

export const sentences = (writer: PageWriter, items: readonly Sentence[]): Markup =>
  html`${items.length > 0 && html`<ul class="points">${items.map((item) => html`<li>${words(writer, item)}</li>`)}</ul>`}`;
