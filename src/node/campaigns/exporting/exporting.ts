import { basename, dirname, join } from "node:path";
import type { Chronicle } from "../../../core/chronicle/chronicle.ts";
import { ARCHIVE } from "../../../core/chronicle/site.ts";
import type { PublishedTurn } from "../../../core/chronicle/turn.ts";
import { slugOf } from "../../../core/engine/campaign.ts";
import { Refusal } from "../../../core/language/refusal.ts";
import { backupOf, wouldBePublished } from "../../backups/backup.ts";
import { cutForChat } from "../../exports/chat.ts";
import { standingsCsv } from "../../exports/csv.ts";
import { bbcode, markdown } from "../../exports/forum/dialects.ts";
import { Post, postTitle } from "../../exports/forum/post.ts";
import { isSealed, rootAround } from "../locate.ts";
import { says } from "../messages/export.ts";
import { publicChronicle } from "../public-view.ts";
import { campaignUrl } from "../site.ts";
import { backupFileFor, hideFromGit } from "./backup.ts";
import { withPredecessors } from "./lineage.ts";
import { OutFile } from "./out-file.ts";

type PostFormat = "markdown" | "discord" | "digest" | "bbcode";
export type TurnFormat = PostFormat | "png" | "csv";

/** A campaign with those that it follows, which are named. */
export async function backupZipOf(campaign: string): Promise<{ zip(): AsyncIterable<Uint8Array>; earlier: string[] }> {
  const [content, names] = [dirname(campaign), withPredecessors(campaign).map((each) => basename(each))];
  const entries = backupOf(content, names, rootAround(content));
  const { zipOf } = await import("../../files/zip.ts");
  return { zip: () => zipOf(slugOf(basename(campaign)), entries), earlier: names.slice(1) };
}

/** Gives the zip's path, and the names of the earlier campaigns that it also holds. */
export async function backUp(campaign: string, out: string | undefined): Promise<{ file: string; earlier: string[] }> {
  const path = out ?? backupFileFor(campaign);
  if (wouldBePublished(path)) throw new Refusal(says.wouldBePublished({ file: path }));
  const file = new OutFile(path, campaign, "backup");
  const { zip, earlier } = await backupZipOf(campaign);
  await file.stream(() => {
    if (out !== undefined) hideFromGit(path);
    return zip();
  });
  return { file: path, earlier };
}

async function mapOf(campaign: string, chronicle: Chronicle, turn: PublishedTurn): Promise<Uint8Array> {
  if (turn.board.tiles.length === 0) throw new Refusal(says.noMap());
  const { illustrated, NO_CACHE } = await import("../../build/pictures/illustrated.ts");
  const { Inliner } = await import("../../build/pictures/inliner.ts");
  const folder = isSealed(campaign) ? join(campaign, ARCHIVE) : campaign;
  const { chronicle: shown, files } = await illustrated({ chronicle, folder, only: turn.board }, NO_CACHE);
  const { players, look, language, turns } = shown;
  const { placeMapOf } = await import("../../../drawing/layout/place-map.ts");
  const map = {
    board: (turns[turn.number] ?? turn).board,
    placeMap: placeMapOf(shown),
    players,
    look,
    language,
    title: postTitle(chronicle, turn),
  };
  const { drawMapPng } = await import("../../../drawing/picture.ts");
  return drawMapPng(await new Inliner(files, Infinity).subject(map));
}

function postOf(chronicle: Chronicle, turn: PublishedTurn, format: PostFormat, address: string | undefined): string {
  const post = new Post(chronicle, turn, format === "bbcode" ? bbcode : markdown, address);
  if (format === "digest") return post.digest();
  return format === "discord" ? cutForChat(post.whole(), chronicle.language) : post.whole();
}

/** A text is returned, unless `out` is given. A picture always goes to a file: outside any site, in `cwd`. */
export async function exportTurn(
  campaign: string,
  format: TurnFormat,
  { number, out, cwd }: { number: number | undefined; out: string | undefined; cwd: string },
): Promise<{ text: string } | { file: string }> {
  const chronicle = await publicChronicle(campaign, { withoutStories: format === "png" || format === "csv" });
  const turn = chronicle.turns.at(number ?? -1);
  if (!turn) throw new Refusal(says.unpublished({ number: number ?? 0, last: chronicle.turns.length - 1 }));
  if (format === "png") {
    const file = out ?? join(rootAround(dirname(campaign)) ?? cwd, `${chronicle.slug}-${turn.number}.png`);
    new OutFile(file, campaign, format).write(await mapOf(campaign, chronicle, turn));
    return { file };
  }
  const text =
    format === "csv"
      ? standingsCsv(chronicle, number === undefined ? chronicle.turns : [turn])
      : postOf(chronicle, turn, format, campaignUrl(campaign));
  if (out === undefined) return { text };
  new OutFile(out, campaign, format).write(text);
  return { file: out };
}
