import type { Card, Page } from "../../core/chronicle/theme.ts";
import type { PublishedTurn } from "../../core/chronicle/turn.ts";
import { CARD_EXTENSION } from "../../drawing/formats.ts";
import { beside } from "../addresses.ts";
import type { Framed } from "../frame.ts";

/** The share card of a page lies beside it. */
export const cardBeside = (address: string): string => beside(address, `card.${CARD_EXTENSION}`);

type Legend = Pick<Card, "kicker" | "title" | "subtitle" | "featured" | "at" | "placeMap">;

export function withCard(page: Page, { frame, players }: Framed, { board }: PublishedTurn, legend: Legend): Page {
  return { ...page, card: { address: cardBeside(page.address), look: frame.look, board, players, ...legend } };
}

/** Those in first place, unless that is everybody. */
export function leadersOf({ standings }: PublishedTurn): string[] {
  const leaders = standings.filter(({ rank }) => rank === 1);
  return leaders.length < standings.length ? leaders.map(({ player }) => player) : [];
}
