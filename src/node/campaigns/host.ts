import { dirname, join } from "node:path";
import { slugOf } from "../../core/engine/campaign.ts";
import { isWord } from "../../core/input/file-names.ts";
import type { Folder } from "../../core/input/folder.ts";
import { LIMITS } from "../../core/input/limits.ts";
import { attempt, error, Unreadable } from "../../core/input/problem.ts";
import type { Host, WordDocument } from "../../core/input/story/host.ts";
import { Refusal } from "../../core/language/refusal.ts";
import { folderAt } from "../files/disk.ts";
import { stampedFileIn } from "../files/paths.ts";

/** What lies around a campaign on disk. */
export function hostOf(folder: Folder): Host {
  const content = dirname(folder.path);
  const documents = new Map<string, WordDocument | Refusal>();
  let published: Folder | undefined;

  /** A fault matters only if a published battle names the file. */
  async function documentOf(file: string): Promise<WordDocument | Refusal> {
    try {
      const { wordFileAt } = await import("../documents/word-files.ts");
      return await wordFileAt(stampedFileIn(folder.path, file, LIMITS.illustratedBytes / 1e6));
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
    wordDocument(file) {
      const document = documents.get(file);
      if (!document) throw new Error(`${file} was asked for before \`prepare\``);
      if (document instanceof Refusal) throw new Unreadable(error(folder.topOf(file), document.reason));
      return document;
    },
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
