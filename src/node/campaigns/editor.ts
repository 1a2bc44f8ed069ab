import { dirname } from "node:path";
import type { Turn } from "../../core/engine/turn.ts";
import { schemaFiles } from "../../core/session/schemas.ts";
import { ownFolder } from "../files/paths.ts";
import { replaceFile } from "../files/replace.ts";

/** Brings up to date the schemas from which editors complete a campaign's files. */
export function writeSchemas(turn: Turn): void {
  for (const [file, text] of Object.entries(schemaFiles(turn))) {
    const path = turn.campaign.folder.pathOf(file);
    ownFolder(dirname(path));
    replaceFile(path, text);
  }
}
