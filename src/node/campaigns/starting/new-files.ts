import { type Dirent, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { CampaignPlan, NewCampaign } from "../../../authoring/init/campaign.ts";
import { says } from "../../../authoring/init/messages.ts";
import { comment, fileOf, idOf, numbering, yamlText } from "../../../core/edit/writing.ts";
import { COMMON_KEYS } from "../../../core/input/messages/keys.ts";
import type { Language, Value } from "../../../core/language/phrase.ts";
import { say } from "../../../core/language/say.ts";
import { SCHEMAS } from "../../../core/session/schemas.ts";
import { folderAt } from "../../files/disk.ts";

function create(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { flag: "wx" });
}

export const hasSettings = (content: string): boolean =>
  existsSync(content) && folderAt(content).findYaml("site") !== undefined;

export function writeSettings(content: string, language: Language, url: string | undefined): void {
  const note = (text: Value): string[] => comment(say(text, { language }));
  const line = (key: string, value: string): string => `${COMMON_KEYS.written(key)[language]}: ${value}`;
  const address = url ? line("url", yamlText(url)) : `# ${line("url", "https://example.org/club/")}`;
  create(
    join(content, "site.yaml"),
    fileOf(
      [
        ...note(says.siteTitle()),
        `# ${line("title", say(says.ourClub(), { language }))}`,
        line("language", { en: "en", fr: "français" }[language]),
      ],
      [...note(says.siteUrl()), address],
    ),
  );
}

/** Undoing a campaign's start leaves its schemas, which must not keep its name from the next. */
const isUndone = (content: string, entry: Dirent): boolean =>
  entry.isDirectory() && `${readdirSync(join(content, entry.name))}` === SCHEMAS;

/** Writes a campaign in a folder of `content` whose name nothing has yet, and gives that folder. */
export function writeCampaign(
  content: string,
  { title, files }: NewCampaign,
  pictures: CampaignPlan["pictures"] = {},
): string {
  mkdirSync(content, { recursive: true });
  const unique = numbering("-");
  for (const entry of readdirSync(content, { withFileTypes: true })) if (!isUndone(content, entry)) unique(entry.name);
  const folder = join(content, unique(idOf(title) || "campaign"));
  mkdirSync(folder, { recursive: true });
  for (const [file, text] of Object.entries({ ...files, ...pictures })) create(join(folder, file), text);
  return folder;
}
