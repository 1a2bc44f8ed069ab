import type { Campaign } from "../core/engine/campaign.ts";
import { amended, standardRules } from "../core/engine/keys/house-rules.ts";
import { namesFor } from "../core/engine/replay/read-turn.ts";
import { pageKeys, reportKeys } from "../core/input/files/reports.ts";
import { mapKeys } from "../core/input/map/map.ts";
import { attempt } from "../core/input/problem.ts";
import { Slot } from "../core/input/slot.ts";
import { Guide } from "../core/input/words/guide.ts";
import { inLanguage } from "../core/input/words/respell.ts";
import { split } from "../core/input/yaml/front-matter.ts";

/** One of a campaign's files with its keys and words in French, line for line. One that cannot be parsed stays as it is. */
export function inFrench(campaign: Campaign, path: string, text: string): string {
  const { system, setup } = campaign;
  const files = {
    campaign: system.keys.setup,
    turns: system.keys.orders,
    map: mapKeys,
    reports: reportKeys,
    pages: pageKeys,
  };
  const file = files[path.split(/[./]/)[0]];
  const standard = standardRules(system);
  const rules = attempt([], () => amended(system, standard, Slot.root(setup).at("house-rules"), 0)) ?? standard;
  const players = Slot.root(setup)
    .at("players")
    .entries()
    .map(({ key }) => `${key}`);
  const names = namesFor(campaign, rules, new Map(players.map((id) => [id, []])), players);
  const rewritten = attempt([], () => {
    const { keys } = split({ path, text });
    if (!file || !keys) return text;
    const french = inLanguage(text.slice(keys.start, keys.end), Guide.to(file, system.glossary, names), "fr");
    return text.slice(0, keys.start) + french + text.slice(keys.end);
  });
  return rewritten ?? text;
}
