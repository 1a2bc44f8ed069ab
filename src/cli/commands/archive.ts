import { join } from "node:path";
import type { Chronicle } from "../../core/chronicle/chronicle.ts";
import { ARCHIVE } from "../../core/chronicle/site.ts";
import { Refusal } from "../../core/language/refusal.ts";
import { writeArchive } from "../../node/archives/archive.ts";
import { zipAddress } from "../../node/build/plan.ts";
import { planSealing, undoArchive } from "../../node/campaigns/exporting/sealing.ts";
import { rootAround } from "../../node/campaigns/locate.ts";
import { says as ofDrafts } from "../../node/campaigns/messages/archive.ts";
import { says } from "../../node/campaigns/messages/publishing.ts";
import { build } from "../../node/campaigns/publishing/building.ts";
import type { Command } from "../command.ts";
import { HELP } from "../messages/program.ts";
import { locate } from "../opening.ts";
import type { Terminal } from "../terminal.ts";
import { reportingTo } from "../text/building.ts";

type Flags = { yes?: boolean; withPrivate?: boolean; undo?: boolean };

async function agreesToEnd(terminal: Terminal, { title, turns }: Chronicle): Promise<boolean> {
  if (!terminal.host.isInteractive) return false;
  const { confirm } = await import("@clack/prompts");
  const message = terminal.words(says.endIt({ title, turn: turns.length - 1 }));
  const [active, inactive] = [terminal.words({ en: "Yes", fr: "Oui" }), terminal.words({ en: "No", fr: "Non" })];
  return (await confirm({ message, active, inactive, initialValue: false })) === true;
}

async function seal(terminal: Terminal, path: string, { yes, withPrivate = false }: Flags): Promise<void> {
  const { chronicle, isOver, drafts } = await planSealing(path, withPrivate);
  const { title, slug, turns } = chronicle;
  if (drafts.length > 0) terminal.print(ofDrafts.draftsLeftOut({ files: drafts }));
  if (!isOver && !yes && !(await agreesToEnd(terminal, chronicle))) {
    throw new Refusal(
      says.notOver({
        title,
        example: { en: "end: { winners: […], why: … }", fr: "fin: { vainqueurs: […], motif: … }" },
      }),
    );
  }
  await writeArchive(path, chronicle);
  terminal.print(says.sealed({ title, turn: turns.length - 1, folder: terminal.path(join(path, ARCHIVE)) }));
  terminal.print(withPrivate ? says.allTold() : says.truthsTold());
  const root = rootAround(path);
  if (!root) return;
  const { folder } = await build(root, {}, reportingTo(terminal));
  terminal.print(says.zipAt({ file: terminal.path(join(folder, zipAddress(slug))) }));
}

async function undo(terminal: Terminal, path: string): Promise<void> {
  const kept = await undoArchive(path);
  terminal.print(says.unsealed());
  if (kept) terminal.print(says.archiveKept({ folder: terminal.path(kept) }));
}

export const command: Command<Flags> = {
  summary: {
    en: "Seal a finished campaign, so that its pages never depend on the rules again",
    fr: "Sceller une campagne finie, pour que ses pages ne dépendent plus jamais des règles",
  },
  arguments: { "[campaign]": HELP.campaign },
  flags: {
    "-y, --yes": {
      en: "end an unfinished campaign without asking",
      fr: "arrêter une campagne inachevée sans demander",
    },
    "--with-private": {
      en: "also reveal private rumours, army lists and all else in the dispatches",
      fr: "révéler aussi les rumeurs privées, les listes d'armée et tout le reste des dépêches",
    },
    "--undo": { en: "go back to the turn files", fr: "revenir aux fichiers des tours" },
  },
  examples: ["archive border-princes", "archive border-princes --with-private", "archive border-princes --undo"],

  async run(terminal, [given], flags) {
    const path = locate(terminal, given);
    await (flags.undo ? undo(terminal, path) : seal(terminal, path, flags));
    return 0;
  },
};
