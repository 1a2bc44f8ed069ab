import type { Overlay } from "../../chronicle/board.ts";
import type { Hero as PublishedHero } from "../../chronicle/chronicle.ts";
import type { Entry, Line } from "../../chronicle/turn.ts";
import type { Table } from "../../chronicle/words.ts";
import type { Value } from "../../language/phrase.ts";
import { label, sentence, type Voice } from "../../language/say.ts";
import type { Addend, Event, Sketch } from "../events.ts";
import type { Hero, PrivateTable } from "../system.ts";

/** The engine's data in finished words. */

export const linesOf = (terms: readonly Addend[], voice: Voice): Line[] =>
  terms.map(({ text, amount }) => ({ text: sentence(text, voice), amount }));

export function publishedEntry(event: Event, voice: Voice): Entry {
  const text = sentence(event.text, voice);
  const entry: Entry = { kind: event.text.kind, text };
  const players = new Set(event.players);
  const hexes = new Set<string>();
  for (const part of text) {
    if (typeof part === "string") continue;
    if ("player" in part) players.add(part.player);
    else hexes.add(part.hex);
  }
  const { markers = [], paths = [], areas = [] } = event.draws ?? {};
  for (const at of [...markers.map(({ at }) => at), ...[...paths, ...areas].flatMap((drawn) => drawn.hexes)])
    hexes.add(at);
  for (const { player } of event.changes ?? []) players.add(player);
  const dice = event.dice?.filter((roll) => roll !== undefined);
  if (players.size > 0) entry.players = [...players];
  if (hexes.size > 0) entry.hexes = [...hexes];
  if (dice?.length) entry.dice = dice;
  if (event.changes?.length) entry.changes = [...event.changes];
  if (event.working?.length) entry.working = linesOf(event.working, voice);
  if (event.odds !== undefined) entry.odds = event.odds;
  if (event.battle !== undefined) entry.battle = event.battle;
  if (event.hero !== undefined) entry.hero = event.hero;
  if (event.departure) entry.departure = event.departure;
  return entry;
}

/** What stands on the board, then what the events draw. */
export function overlayOf(scene: Sketch, events: readonly Event[], voice: Voice): Overlay {
  const overlay: Overlay = { markers: [], paths: [], areas: [] };
  const add = (sketch: Sketch, fallback: Value): void => {
    const worded = <Drawn extends { label?: Value }>(drawn: Drawn): Drawn & { label: string } => ({
      ...drawn,
      label: label(drawn.label ?? fallback, voice),
    });
    for (const marker of sketch.markers ?? []) overlay.markers.push(worded(marker));
    for (const path of sketch.paths ?? []) overlay.paths.push({ ...worded(path), hexes: [...path.hexes] });
    for (const area of sketch.areas ?? []) {
      if (area.hexes.length > 0) overlay.areas.push({ ...worded(area), hexes: [...area.hexes] });
    }
  };
  add(scene, "");
  for (const { draws, text } of events) if (draws) add(draws, text);
  return overlay;
}

export function publishedTable({ title, columns, rows, note }: PrivateTable, voice: Voice): Table {
  return {
    title: label(title, voice),
    columns: columns.map((column) => label(column, voice)),
    rows: rows.map((row) => row.map((cell) => (typeof cell === "number" ? cell : sentence(cell, voice)))),
    note: note === undefined ? undefined : sentence(note, voice),
  };
}

export const heroOf = (hero: Hero, voice: Voice): Omit<PublishedHero, "slug"> => ({
  ...hero,
  condition: sentence(hero.condition, voice),
  profile: publishedTable(hero.profile, voice),
  traits: hero.traits.map((trait) => label(trait, voice)),
  scars: hero.scars.map((scar) => sentence(scar, voice)),
  gifts: hero.gifts.map(({ name, text }) => ({ name: label(name, voice), text: label(text, voice) })),
});
