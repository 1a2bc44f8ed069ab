import type { Chronicle } from "../../../core/chronicle/chronicle.ts";
import type { Campaign } from "../../../core/engine/campaign.ts";
import { chronicleOf } from "../../../core/engine/chronicler/chronicle.ts";
import { Unreadable } from "../../../core/input/problem.ts";
import { Refusal } from "../../../core/language/refusal.ts";
import { removeArchive } from "../../archives/archive.ts";
import { isSealed } from "../locate.ts";
import { says as ofDrafts } from "../messages/archive.ts";
import { says } from "../messages/publishing.ts";
import { archiveAt, campaignAt } from "../open.ts";
import { draftsOf } from "./drafts.ts";

async function forSealing(
  campaign: Campaign,
  withPrivate: boolean,
): Promise<{ chronicle: Chronicle; isOver: boolean }> {
  await campaign.host.prepare();
  const { chronicle, problems, last } = chronicleOf(campaign, { withDrafts: false, sealing: { withPrivate } });
  if (!chronicle) throw new Unreadable(problems);
  return { chronicle, isOver: last?.world.ending !== undefined };
}

/** What `writeArchive` would be given. No archive holds a draft, and the ending is never among those left out. */
export async function planSealing(
  path: string,
  withPrivate: boolean,
): Promise<{ chronicle: Chronicle; isOver: boolean; drafts: readonly string[] }> {
  if (isSealed(path)) throw new Refusal(says.alreadySealed());
  const campaign = await campaignAt(path);
  const { chronicle, isOver } = await forSealing(campaign, withPrivate);
  const number = chronicle.turns.length;
  const { paths, ending } = draftsOf(campaign, number - 1);
  if (!isOver && ending !== undefined)
    throw new Refusal(ofDrafts.endingInDraft({ ending, number, file: paths[0] ?? "" }));
  return { chronicle, isOver, drafts: paths };
}

/** What sealing the campaign again would give, if its archive and its sources can both still be read. */
async function sealedAgain(path: string): Promise<Chronicle | undefined> {
  try {
    const { sealed } = (await archiveAt(path)).chronicle;
    return (await forSealing(await campaignAt(path), Boolean(sealed?.dispatches.length))).chronicle;
  } catch (thrown) {
    if (thrown instanceof Unreadable) return undefined;
    throw thrown;
  }
}

/** Gives the folder in which the archive was kept, if the sources would not make it again. */
export async function undoArchive(path: string): Promise<string | undefined> {
  if (!isSealed(path)) throw new Refusal(says.notSealed());
  return removeArchive(path, await sealedAgain(path));
}
