import type { Imported } from "../../../authoring/import/map.ts";
import type { Language } from "../../../core/language/phrase.ts";
import { Refusal } from "../../../core/language/refusal.ts";
import { SYSTEMS } from "../../../systems/index.ts";
import { says } from "../messages/start.ts";
import { allRules, rulesId, systemOf } from "./starters.ts";

export async function mapAt(path: string, rules: string | undefined, language: Language): Promise<Imported> {
  if (rules === undefined) throw new Refusal(says.needsRules({ choices: Object.keys(SYSTEMS) }));
  const { terrains } = await systemOf(rulesId(rules));
  const { importMap, mapSourceAt } = await import("../../../authoring/import/map.ts");
  return importMap(mapSourceAt(path), Object.keys(terrains), language);
}

export async function rosterAt(path: string, rules: string | undefined, language: Language): Promise<Imported> {
  const wanted = rules && rulesId(rules);
  const [rosterRules] = (await allRules()).flatMap(
    ({ id, starter }) => ((wanted ?? id) === id && starter.rosterRules) || [],
  );
  if (!rosterRules) throw new Refusal(says.noArmies());
  return (await import("../../../authoring/import/roster.ts")).importRoster(path, rosterRules, language);
}
