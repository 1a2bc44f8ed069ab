import type { Chronicle } from "../../core/chronicle/chronicle.ts";
import type { Dispatch } from "../../core/chronicle/dispatch.ts";
import type { Entry } from "../../core/chronicle/turn.ts";
import type { Table } from "../../core/chronicle/words.ts";
import { words } from "../../core/engine/messages/words.ts";
import { columns } from "../../core/language/columns.ts";
import { midSentence } from "../../core/language/grammar.ts";
import type { Value } from "../../core/language/phrase.ts";
import { plainText, say, type Voice } from "../../core/language/say.ts";
import { says } from "../messages/dispatch.ts";

type Section = readonly [title: Value, lines: readonly Value[]];

export function tableSection({ title, columns: headings, rows, note }: Table): Section {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === "number" ? cell : plainText(cell))));
  return [title, [columns([headings, ...cells]), ...(note ? [plainText(note)] : [])]];
}

function linesOf({ text, dice, working = [] }: Entry): Value[] {
  const line = `- ${plainText(text)}`;
  const terms = working.map((term) => ["   ", term.amount, plainText(term.text)]);
  return [
    dice ? says.rolled({ text: line, dice: dice.map(({ total }) => total) }) : line,
    ...(terms.length > 0 ? [columns(terms)] : []),
  ];
}

function sectionsOf({ awaited, tables, chapters, overlay, rumours }: Dispatch): Section[] {
  const drawn = [...overlay.paths, ...overlay.areas, ...overlay.markers.map((one) => ({ ...one, hexes: [one.at] }))];
  return [
    [says.awaited(), awaited.map((need) => `- ${plainText(need)}`)],
    ...tables.map(tableSection),
    [says.map(), drawn.map(({ label, hexes }) => says.drawn({ label: `- ${label}`, hexes }))],
    ...chapters.map(({ title, entries }): Section => [title, entries.flatMap(linesOf)]),
    [
      words.rumours,
      rumours.map(({ text, source }) => (source ? says.sourced({ text, source }) : says.rumour({ text }))),
    ],
  ];
}

/** All that the sealed page shows, as text that can be pasted into a message. */
export function dispatchText(dispatch: Dispatch, { title, language, players }: Chronicle): string {
  const voice: Voice = { language };
  const name = midSentence(players.find(({ id }) => id === dispatch.player)?.name ?? dispatch.player);
  const sections = sectionsOf(dispatch)
    .filter(([, lines]) => lines.length > 0)
    .map(([heading, lines]) => [`== ${say(heading, voice)} ==`, ...lines.map((line) => say(line, voice))].join("\n"));
  const body = sections.length > 0 ? sections : [say(says.empty(), voice)];
  return [say(says.title({ title, number: dispatch.turn, name }), voice), ...body].join("\n\n");
}
