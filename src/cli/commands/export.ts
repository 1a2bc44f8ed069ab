import { basename, dirname, extname, join, resolve } from "node:path";
import type { Chronicle } from "../../core/chronicle/chronicle.ts";
import type { PublishedTurn } from "../../core/chronicle/turn.ts";
import { slugOf } from "../../core/engine/chronicler/stories.ts";
import { spellingOf } from "../../core/input/spelling.ts";
import { Refusal } from "../../core/language/refusal.ts";
import { backupOf, wouldBePublished } from "../../node/backups/backup.ts";
import { backupFileFor, hideFromGit } from "../../node/campaigns/backup.ts";
import { lineageOf } from "../../node/campaigns/lineage.ts";
import { rootAround, siteOf } from "../../node/campaigns/locate.ts";
import { says } from "../../node/campaigns/messages/export.ts";
import { locate } from "../../node/campaigns/open.ts";
import { OutFile } from "../../node/campaigns/out-file.ts";
import { publicChronicle } from "../../node/campaigns/public-view.ts";
import { addressOf } from "../../node/campaigns/site.ts";
import { standingsCsv } from "../../node/exports/csv.ts";
import { bbcode, markdown } from "../../node/exports/forum/dialects.ts";
import { postOf, titleOf } from "../../node/exports/forum/post.ts";
import type { Command } from "../command.ts";
import { spelt, wholeNumber } from "../flags.ts";
import { HELP } from "../messages/program.ts";
import type { Terminal } from "../terminal.ts";

type Flags = { format?: string; turn?: string; out?: string };

const FORMATS = spellingOf(says.aFormat(), {
  markdown: { en: "md", fr: "md" },
  bbcode: { en: "forum", fr: "forum" },
  png: { en: "map", fr: "carte" },
  csv: { en: "standings", fr: "classement" },
  backup: { en: "backup", fr: "sauvegarde", also: ["zip"] },
});
type Format = (typeof FORMATS.words)[number];

async function backUp(terminal: Terminal, campaign: string, { turn, out }: Flags): Promise<void> {
  if (turn !== undefined) throw new Refusal(says.wholeBackup());
  const path = out ?? backupFileFor(campaign);
  if (wouldBePublished(path)) throw new Refusal(says.wouldBePublished({ file: terminal.path(path) }));
  const file = new OutFile(terminal, path, campaign, "backup");
  const [content, names] = [dirname(campaign), lineageOf(campaign).map((each) => basename(each))];
  const entries = backupOf(content, names, rootAround(content));
  const { zipOf } = await import("../../node/files/zip.ts");
  await file.stream(() => {
    if (out !== undefined) hideFromGit(path);
    return zipOf(slugOf(campaign), entries);
  });
  if (names.length > 1) terminal.print(says.withPredecessors({ names: names.slice(1) }));
  terminal.print(says.keepPrivate());
}

async function mapOf(chronicle: Chronicle, turn: PublishedTurn): Promise<Uint8Array> {
  if (turn.board.tiles.length === 0) throw new Refusal(says.noMap());
  const { players, look, language } = chronicle;
  const { drawMapPng } = await import("../../drawing/picture.ts");
  return drawMapPng({ board: turn.board, players, look, language, title: titleOf(chronicle, turn) });
}

async function exportTurn(terminal: Terminal, campaign: string, format: Format, flags: Flags): Promise<void> {
  const number = wholeNumber("--turn", flags.turn);
  const chronicle = await publicChronicle(campaign, { withoutStories: format === "png" || format === "csv" });
  const turn = chronicle.turns.at(number ?? -1);
  if (!turn) throw new Refusal(says.unpublished({ number: number ?? 0, last: chronicle.turns.length - 1 }));
  if (format === "png") {
    const usual = join(rootAround(dirname(campaign)) ?? terminal.host.cwd, `${chronicle.slug}-${turn.number}.png`);
    new OutFile(terminal, flags.out ?? usual, campaign, format).write(await mapOf(chronicle, turn));
    return;
  }
  const text =
    format === "csv"
      ? standingsCsv(chronicle, number === undefined ? chronicle.turns : [turn])
      : postOf(chronicle, turn, format === "bbcode" ? bbcode : markdown, addressOf(campaign));
  if (flags.out === undefined) terminal.print(text.trimEnd());
  else new OutFile(terminal, flags.out, campaign, format).write(text);
}

export const command: Command<Flags> = {
  summary: {
    en: "Export a turn for a forum or a chat, its map, the standings, or a private backup",
    fr: "Exporter un tour pour un forum ou une discussion, sa carte, le classement, ou une sauvegarde privée",
  },
  arguments: { "[campaign]": HELP.campaign },
  flags: {
    "--format <format>": {
      en: "markdown (the default) or bbcode for a turn, png for its map, csv for the standings, backup for sources and keys",
      fr: "markdown (par défaut) ou bbcode pour un tour, png pour sa carte, csv pour le classement, backup pour les sources et les clés",
    },
    "--turn <number>": {
      en: "the last published by default; for csv, all of them",
      fr: "par défaut, le dernier publié ; pour csv, tous",
    },
    "--out <file>": {
      en: "where to write it; without this, text is printed",
      fr: "où l'écrire ; sinon, le texte est affiché",
    },
  },
  examples: [
    "export --format bbcode",
    "export border-princes --format png --turn 3",
    "export --out standings.csv",
    "export --format backup",
  ],

  async run(terminal, [given], flags) {
    const campaign = locate(terminal, given);
    const implied = FORMATS.find(extname(flags.out ?? "").slice(1)) ?? "markdown";
    const format = flags.format === undefined ? implied : spelt(FORMATS, flags.format);
    const resolved = flags.out === undefined ? flags : { ...flags, out: resolve(terminal.host.cwd, flags.out) };
    const work = (): Promise<void> =>
      format === "backup" ? backUp(terminal, campaign, resolved) : exportTurn(terminal, campaign, format, resolved);
    const isPrinted = flags.out === undefined && format !== "backup" && format !== "png";
    if (isPrinted) await work();
    else await (await import("../../node/campaigns/holding.ts")).holding(terminal, siteOf(campaign), work);
    return 0;
  },
};
