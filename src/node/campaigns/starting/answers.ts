import { type CampaignPlan, fewestPlayers, mostPlayers, type Rules } from "../../../authoring/init/campaign.ts";
import { oneLine } from "../../../core/edit/writing.ts";
import { siteUrl } from "../../../core/input/files/settings.ts";
import { says as valueSays } from "../../../core/input/messages/values.ts";
import { fold } from "../../../core/language/fold.ts";
import { Refusal } from "../../../core/language/refusal.ts";
import { says } from "../messages/start.ts";

/** What `init` is told, by flags or in answer to its questions, as it was typed. */
export type InitAnswers = Partial<
  Record<"rules" | "like" | "language" | "title" | "players" | "url" | "size" | "seed", string>
>;

export const USUAL_PLAYERS = "4";

/** A number, or names between commas. */
export function playersFrom(typed: string, rules: Rules): CampaignPlan["players"] {
  const isNumber = /^\s*[-+]?\d+\s*$/.test(typed);
  const names = typed.split(/[,;]/).map(oneLine).filter(Boolean);
  const count = isNumber ? Number(typed) : names.length;
  const [least, most] = [fewestPlayers(rules), mostPlayers(rules)];
  if (count < least || count > most) throw new Refusal(says.playerCount({ least, most }));
  const twin = names.find((name, seat) => names.findIndex((other) => fold(other) === fold(name)) < seat);
  if (twin) throw new Refusal(says.namesake({ name: twin }));
  return isNumber ? Array.from({ length: count }, () => undefined) : names;
}

export function urlFrom(typed: string): string | undefined {
  if (typed.trim() === "") return undefined;
  const url = siteUrl(typed.trim());
  if (!url) throw new Refusal(valueSays.notAUrl({ typed }));
  return url;
}
