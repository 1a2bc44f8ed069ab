import { label, plainText } from "../../../core/language/say.ts";
import { says } from "../../../core/session/messages/status.ts";
import { type Status, statusOf } from "../../../core/session/status.ts";
import { defused } from "../../exports/forum/defused.ts";
import { isSealed } from "../locate.ts";
import { archiveAt, sessionAt } from "../open.ts";
import { campaignUrl } from "../site.ts";

async function statusAt(path: string, withSecrets: boolean): Promise<Status> {
  if (!isSealed(path)) return statusOf((await sessionAt(path)).replayed({ withDrafts: false }), withSecrets);
  const { title, language, ending } = (await archiveAt(path)).chronicle;
  return { lines: [label(says.over({ title }), { language }), plainText(ending?.text ?? [])] };
}

/** A campaign's status and its address, safe to paste into a chat. */
export async function reminderAt(path: string, withSecrets: boolean): Promise<Status> {
  const [status, address] = [await statusAt(path, withSecrets), campaignUrl(path)];
  return { ...status, lines: [...status.lines.map(defused), ...(address ? [address] : [])] };
}
