import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Folder } from "../../input/files.ts";
import type { Language, Value } from "../../language/phrase.ts";
import { say } from "../../language/say.ts";
import { comment, fileOf, idOf, numbering, yamlText } from "../writing.ts";
import type { NewCampaign } from "./campaign.ts";
import { says } from "./messages.ts";

/** The players' keys are secret; the rest can be made again. */
const IGNORED = ["keys.yaml", "dist/", ".chronicle/", "node_modules/"];

function create(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { flag: "wx" });
}

/** Adds the lines that .gitignore lacks, and keeps every byte that it has. */
export function ignoreInGit(root: string): void {
  const path = join(root, ".gitignore");
  const text = existsSync(path) ? readFileSync(path, "utf8") : "";
  const lines = text.split("\n").map((line) => line.trim());
  const missing = IGNORED.filter((pattern) => !lines.includes(pattern) && !lines.includes(pattern.replace("/", "")));
  if (missing.length === 0) return;
  const ending = text.includes("\r\n") ? "\r\n" : "\n";
  appendFileSync(path, [...(/(?:^|\n)$/.test(text) ? [] : [""]), ...missing, ""].join(ending));
}

export const hasSettings = (content: string): boolean =>
  existsSync(content) && new Folder(content).findYaml("site") !== undefined;

export function writeSettings(content: string, language: Language, url: string | undefined): void {
  const note = (text: Value): string[] => comment(say(text, { language }));
  const address = url ? `url: ${yamlText(url)}` : "# url: https://example.org/club/";
  create(
    join(content, "site.yaml"),
    fileOf(
      [...note(says.siteTitle()), `# title: ${say(says.ourClub(), { language })}`, `language: ${language}`],
      [...note(says.siteUrl()), address],
    ),
  );
}

/** Writes a campaign in a folder of `content` whose name nothing has yet, and gives that folder. */
export function writeCampaign(content: string, { title, files }: NewCampaign): string {
  mkdirSync(content, { recursive: true });
  const unique = numbering("-");
  for (const name of readdirSync(content)) unique(name);
  const folder = join(content, unique(idOf(title) || "campaign"));
  mkdirSync(folder);
  for (const [file, text] of Object.entries(files)) create(join(folder, file), text);
  return folder;
}
