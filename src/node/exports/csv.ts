import type { Board } from "../../core/chronicle/board.ts";
import type { Chronicle } from "../../core/chronicle/chronicle.ts";
import { sidesOf } from "../../core/chronicle/sides.ts";
import type { Army, PublishedBattle, PublishedTurn } from "../../core/chronicle/turn.ts";
import { formatNumber } from "../../core/language/formats.ts";
import { catalogue, type Language, type Phrase } from "../../core/language/phrase.ts";
import { label, plainText } from "../../core/language/say.ts";

type Cell = string | number;

const columns = catalogue({
  turn: { en: "Turn", fr: "Tour" },
  rank: { en: "Rank", fr: "Rang" },
  realm: { en: "Realm", fr: "Camp" },
  playedBy: { en: "Played by", fr: "Joué par" },
  battle: { en: "Battle", fr: "Bataille" },
  date: { en: "Date", fr: "Date" },
  hex: { en: "Hex", fr: "Hexagone" },
  place: { en: "Place", fr: "Lieu" },
  attackers: { en: "Attackers", fr: "Attaquants" },
  defenders: { en: "Defenders", fr: "Défenseurs" },
  winners: { en: "Winners", fr: "Vainqueurs" },
  result: { en: "Result", fr: "Résultat" },
  sides: { en: "Sides", fr: "Camps" },
  score: { en: "Score", fr: "Score" },
  phase: { en: "Phase", fr: "Phase" },
  event: { en: "Event", fr: "Événement" },
});

/** The signs that open a formula: at the head of a cell, or wherever a spreadsheet set to another separator would cut. */
const FORMULA = /(^|[,;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

function cell(value: Cell, language: Language): string {
  if (typeof value === "number") return formatNumber(value, language).replace("−", "-");
  const text = value.replace(FORMULA, "$1'");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Where a comma marks decimals, Excel cuts columns at semicolons. */
const SEPARATORS: Readonly<Record<Language, string>> = { en: ",", fr: ";" };

/** With a byte-order mark, without which Excel garbles accents. */
function csv(language: Language, heads: readonly (Phrase | string)[], rows: readonly (readonly Cell[])[]): string {
  const lines = [heads.map((head) => label(head, { language })), ...rows];
  const lineOf = (cells: readonly Cell[]): string =>
    cells.map((each) => cell(each, language)).join(SEPARATORS[language]);
  return `\uFEFF${lines.map((line) => `${lineOf(line)}\r\n`).join("")}`;
}

/** A row for each player in each of these turns. */
export function standingsCsv(chronicle: Chronicle, turns: readonly PublishedTurn[] = chronicle.turns): string {
  const { language, players, figures } = chronicle;
  const heads = [columns.turn(), columns.rank(), columns.realm(), columns.playedBy()];
  const rows = turns.flatMap(({ number, standings }) =>
    standings.map((standing) => {
      const player = players.find(({ id }) => id === standing.player);
      const who = [player?.name ?? standing.player, player?.playedBy.join(", ") ?? ""];
      return [number, standing.rank, ...who, ...figures.map(({ key }) => standing.figures[key] ?? "")];
    }),
  );
  return csv(language, [...heads, ...figures.map((figure) => figure.label)], rows);
}

export function battlesCsv({ language, players, places, turns }: Chronicle): string {
  const { turn, battle, date, attackers, defenders, winners, result, sides, score } = columns;
  const where = places ? columns.place : columns.hex;
  const names = (ids: readonly string[]): string =>
    ids.map((id) => players.find((player) => player.id === id)?.name ?? id).join(", ");
  const namesOf = (side: readonly Army[]): string => names(side.map((army) => army.player));
  const cellsOf = (fought: PublishedBattle, { tiles }: Board): Cell[] => [
    fought.title,
    fought.date ?? "",
    (places && tiles.find(({ at }) => at === fought.at)?.name) ?? fought.at ?? "",
    ...[fought.attackers, fought.defenders].map((side) => (fought.between ? "" : namesOf(side))),
    names(fought.winners),
    fought.result,
    sidesOf(fought).map(namesOf).join(" / "),
    // A spreadsheet would take `4 / 9` or `4-9` for a date.
    fought.score?.join(" | ") ?? "",
  ];
  const rows = turns.flatMap(({ number, battles, board }) =>
    battles.map((fought) => [number, ...cellsOf(fought, board)]),
  );
  return csv(
    language,
    [turn(), battle(), date(), where(), attackers(), defenders(), winners(), result(), sides(), score()],
    rows,
  );
}

export function eventsCsv({ language, turns }: Chronicle): string {
  const rows = turns.flatMap(({ number, chapters }) =>
    chapters.flatMap(({ title, entries }) => entries.map(({ text }) => [number, title, plainText(text)])),
  );
  return csv(language, [columns.turn(), columns.phase(), columns.event()], rows);
}
