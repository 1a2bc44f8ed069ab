import { join } from "node:path";
import type { Chronicle } from "../../core/chronicle/chronicle.ts";
import { ARCHIVE } from "../../core/chronicle/site.ts";
import type { Campaign } from "../../core/engine/campaign.ts";
import { chronicleOf } from "../../core/engine/chronicler/chronicle.ts";
import { Unreadable } from "../../core/input/problem.ts";
import { Refusal } from "../../core/language/refusal.ts";
import { removeArchive, writeArchive } from "../../node/archives/archive.ts";
import { zipAddress } from "../../node/build/plan.ts";
import { build } from "../../node/campaigns/building.ts";
import { draftsOf } from "../../node/campaigns/drafts.ts";
import { isSealed, rootAround } from "../../node/campaigns/locate.ts";
import { says as ofDrafts } from "../../node/campaigns/messages/archive.ts";
import { says } from "../../node/campaigns/messages/publishing.ts";
import { archiveAt, campaignAt, locate } from "../../node/campaigns/open.ts";
import type { Command } from "../command.ts";
import { HELP } from "../messages/program.ts";
import type { Terminal } from "../terminal.ts";

type Flags = { yes?: boolean; withPrivate?: boolean; undo?: boolean };

function forSealing(campaign: Campaign, withPrivate: boolean): { chronicle: Chronicle; isOver: boolean } {
  const { chronicle, problems, last } = chronicleOf(campaign, { withDrafts: false, sealing: { withPrivate } });
  if (!chronicle) throw new Unreadable(problems);
  return { chronicle, isOver: last?.world.ending !== undefined };
}

/** No archive holds a draft. The GM is told which are left out, and the ending is never one of them. */
function accountForDrafts(terminal: Terminal, campaign: Campaign, last: number, isOver: boolean): void {
  const { paths, ending } = draftsOf(campaign, last);
  const files = paths.map((path) => terminal.path(path));
  if (!isOver && ending !== undefined) {
    throw new Refusal(ofDrafts.endingInDraft({ ending, number: last + 1, file: files[0] ?? "" }));
  }
  if (files.length > 0) terminal.print(ofDrafts.draftsLeftOut({ files }));
}

async function agreesToEnd(terminal: Terminal, { title, turns }: Chronicle): Promise<boolean> {
  if (!terminal.host.isInteractive) return false;
  const { confirm } = await import("@clack/prompts");
  const message = terminal.words(says.endIt({ title, turn: turns.length - 1 }));
  const [active, inactive] = [terminal.words({ en: "Yes", fr: "Oui" }), terminal.words({ en: "No", fr: "Non" })];
  return (await confirm({ message, active, inactive, initialValue: false })) === true;
}

async function seal(terminal: Terminal, path: string, { yes, withPrivate = false }: Flags): Promise<void> {
  if (isSealed(path)) throw new Refusal(says.alreadySealed());
  const campaign = await campaignAt(path);
  const { chronicle, isOver } = forSealing(campaign, withPrivate);
  const { title, slug, turns } = chronicle;
  accountForDrafts(terminal, campaign, turns.length - 1, isOver);
  if (!isOver && !yes && !(await agreesToEnd(terminal, chronicle))) {
    throw new Refusal(says.notOver({ title, example: "end: { winners: […], why: … }" }));
  }
  await writeArchive(path, chronicle);
  terminal.print(says.sealed({ title, turn: turns.length - 1, folder: terminal.path(join(path, ARCHIVE)) }));
  terminal.print(withPrivate ? says.allTold() : says.truthsTold());
  const root = rootAround(path);
  if (!root) return;
  const { folder } = await build(terminal, root, {});
  terminal.print(says.zipAt({ file: terminal.path(join(folder, zipAddress(slug))) }));
}

/** What sealing the campaign again would give, if its archive and its sources can both still be read. */
async function sealedAgain(path: string): Promise<Chronicle | undefined> {
  try {
    const { sealed } = (await archiveAt(path)).chronicle;
    return forSealing(await campaignAt(path), Boolean(sealed?.dispatches.length)).chronicle;
  } catch (thrown) {
    if (thrown instanceof Unreadable) return undefined;
    throw thrown;
  }
}

async function unseal(terminal: Terminal, path: string): Promise<void> {
  if (!isSealed(path)) throw new Refusal(says.notSealed());
  const kept = await removeArchive(path, await sealedAgain(path));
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
    await (flags.undo ? unseal(terminal, path) : seal(terminal, path, flags));
    return 0;
  },
};
