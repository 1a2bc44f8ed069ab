import type { RuleTable } from "../../core/chronicle/chronicle.ts";
import { RULES } from "../messages/campaign.ts";
import type { PageWriter } from "../page-writer.ts";

type House = NonNullable<RuleTable["rows"][number]["house"]>;

/** What a house rule replaced, and since when. */
export const originOf = (writer: PageWriter, { standard, since }: House): string[] => [
  ...(standard ? [writer.say(RULES.standard({ value: standard }))] : []),
  ...(since > 0 ? [writer.say(RULES.since({ number: since }))] : []),
];
