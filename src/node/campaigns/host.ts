import { dirname, join } from "node:path";
import { slugOf } from "../../core/engine/campaign.ts";
import type { Folder } from "../../core/input/files/folder.ts";
import { isWord } from "../../core/input/files/names.ts";
import { LIMITS } from "../../core/input/limits.ts";
import { attempt, error, Unreadable } from "../../core/input/problem.ts";
import type { StoryHost, WordDocument } from "../../core/input/story/host.ts";
import { disk } from "../../core/language/messages/disk.ts";
import { Refusal } from "../../core/language/refusal.ts";
import { digest } from "../build/memory/digest.ts";
import type { Shelf } from "../build/memory/shelf.ts";
import { folderAt } from "../files/disk.ts";
import { type StampedFile, stampedFileIn } from "../files/paths.ts";
import { shelfOf } from "./bookmarks.ts";

/** A Word file takes longer to read than a turn to play, and a campaign gathers them. */
async function readOnce(file: StampedFile, shelf: Shelf | undefined): Promise<WordDocument> {
  const name = `word-${digest(file.path)}`;
  const kept = shelf?.get<WordDocument, undefined, Record<string, never>>(name);
  if (kept?.version === file.stamp) return kept.front;
  const { pictures: _, ...document } = await (await import("../documents/word-files.ts")).wordFileAt(file);
  shelf?.put(name, { version: file.stamp, front: document, back: undefined, records: {} });
  return document;
}

/** What lies around a campaign on disk. */
export function hostOf(folder: Folder): StoryHost {
  const content = dirname(folder.path);
  const documents = new Map<string, WordDocument | Refusal>();
  const shelf = shelfOf(folder.path);
  let published: Folder | undefined;

  /** A fault matters only if a published battle names the file. */
  async function documentOf(file: string): Promise<WordDocument | Refusal> {
    try {
      return await readOnce(stampedFileIn(folder.path, file, LIMITS.illustratedBytes / 1e6), shelf);
    } catch (thrown) {
      if (thrown instanceof Refusal) return thrown;
      throw thrown;
    }
  }

  return {
    async prepare() {
      const reports = folder.find("reports") ?? "reports";
      for (const name of attempt([], () => folder.list(reports).filter(isWord)) ?? [])
        documents.set(`${reports}/${name}`, await documentOf(`${reports}/${name}`));
    },
    wordDocument: folder.lookups.noting("word", (file: string) => {
      const document = documents.get(file) ?? new Refusal(disk.missing());
      if (document instanceof Refusal) throw new Unreadable(error(folder.topOf(file), document.reason));
      return document;
    }),
    hasFile: folder.lookups.noting("public", (address: string) => {
      const file = address.replace(/\/$/, "/index.html").slice(1);
      published ??= attempt([], () => folderAt(join(dirname(content), "public")));
      return [file, file.replace(/\.jpg$/, ".heic")].some((name) => attempt([], () => published?.find(name)));
    }),
    hasCampaign: (slug) =>
      folderAt(content)
        .list()
        .some((name) => slugOf(name) === slug),
  };
}
