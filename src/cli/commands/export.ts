import { extname, resolve } from "node:path";
import { spellingOf, wordMeant } from "../../core/input/words/spelling.ts";
import { Refusal } from "../../core/language/refusal.ts";
import { backUp, exportTurn } from "../../node/campaigns/exporting/exporting.ts";
import { siteOf } from "../../node/campaigns/locate.ts";
import { says } from "../../node/campaigns/messages/export.ts";
import { MESSAGE_LENGTH } from "../../node/exports/chat.ts";
import { locked } from "../alone.ts";
import type { Command } from "../command.ts";
import { wholeNumber } from "../flags.ts";
import { HELP } from "../messages/program.ts";
import { locate } from "../opening.ts";
import type { Terminal } from "../terminal.ts";

type Flags = { format?: string; turn?: string; out?: string };

const FORMATS = spellingOf(says.aFormat(), {
  markdown: { en: "md", fr: "md" },
  discord: { en: "chat", fr: "discussion" },
  digest: { en: "summary", fr: "résumé" },
  bbcode: { en: "forum", fr: "forum", also: ["phpbb"] },
  png: { en: "map", fr: "carte" },
  csv: { en: "standings", fr: "classement" },
  backup: { en: "backup", fr: "sauvegarde", also: ["zip"] },
});

async function reportBackup(terminal: Terminal, campaign: string, { turn, out }: Flags): Promise<void> {
  if (turn !== undefined) throw new Refusal(says.wholeBackup());
  const { file, earlier } = await backUp(campaign, out);
  terminal.print(says.written({ file }));
  if (earlier.length > 0) terminal.print(says.withPredecessors({ names: earlier }));
  terminal.print(says.keepPrivate());
}

export const command: Command<Flags> = {
  summary: {
    en: "Export a turn for a forum or a chat, its map, the standings, or a private backup",
    fr: "Exporter un tour pour un forum ou une discussion, sa carte, le classement, ou une sauvegarde privée",
  },
  arguments: { "[campaign]": HELP.campaign },
  flags: {
    "--format <format>": {
      en: "markdown (the default) or bbcode for a turn, discord for it cut into messages, digest for one message, png for its map, csv for the standings, backup for sources and keys",
      fr: "markdown (par défaut) ou bbcode pour un tour, discord pour le découper en messages, résumé pour un seul message, png pour sa carte, csv pour le classement, backup pour les sources et les clés",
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
    "export --format discord",
    "export --format bbcode",
    "export border-princes --format png --turn 3",
    "export --out standings.csv",
    "export --format backup",
  ],

  async run(terminal, [given], flags) {
    const campaign = locate(terminal, given);
    const implied = FORMATS.find(extname(flags.out ?? "").slice(1)) ?? "markdown";
    const format = flags.format === undefined ? implied : wordMeant(FORMATS, flags.format);
    const { cwd } = terminal.host;
    const out = flags.out === undefined ? undefined : resolve(cwd, flags.out);
    const work = async (): Promise<void> => {
      if (format === "backup") return reportBackup(terminal, campaign, { ...flags, out });
      const done = await exportTurn(campaign, format, { number: wholeNumber("--turn", flags.turn), out, cwd });
      terminal.print("text" in done ? done.text.trimEnd() : says.written(done));
      const isLong = "text" in done && done.text.trimEnd().length > MESSAGE_LENGTH;
      if (isLong && flags.format === undefined) terminal.note(says.tooLongForChat());
    };
    const isPrinted = out === undefined && format !== "backup" && format !== "png";
    await (isPrinted ? work() : locked(terminal, siteOf(campaign), work));
    return 0;
  },
};
