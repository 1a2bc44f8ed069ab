import { type Rules, starterOf } from "../../../authoring/init/campaign.ts";
import { ruleSystems } from "../../../core/engine/campaign.ts";
import type { ReadyCampaign } from "../../../core/engine/starter.ts";
import type { Systems } from "../../../core/engine/system.ts";
import { spellingOf, wordMeant } from "../../../core/input/words/spelling.ts";
import { Refusal } from "../../../core/language/refusal.ts";
import { SYSTEMS } from "../../../systems/index.ts";
import { says } from "../messages/start.ts";

export const RULES_FLAG = {
  en: `the rule system: ${Object.keys(SYSTEMS).join(", ")}`,
  fr: `le système de règles : ${Object.keys(SYSTEMS).join(", ")}`,
};

/** The id of the system that `--rules` names. */
export const rulesId = (typed: string): string => wordMeant(ruleSystems(SYSTEMS), typed);

export const systemOf = (id: string): ReturnType<Systems[string]> => (SYSTEMS[id] as Systems[string])();

/** Every system in which a campaign can be started. */
export async function allRules(): Promise<Rules[]> {
  const all = Object.keys(SYSTEMS).map(async (id) => {
    const system = await systemOf(id);
    const starter = await starterOf(system);
    return starter ? [{ id, system, starter }] : [];
  });
  return (await Promise.all(all)).flat();
}

export function rulesAmong(all: readonly Rules[], typed: string | undefined): Rules {
  const rules = typed === undefined ? undefined : all.find(({ id }) => id === rulesId(typed));
  if (!rules) throw new Refusal(says.needsRules({ choices: all.map(({ id }) => id) }));
  return rules;
}

/** The rules with the ready campaign that `--like` names, where they have any. */
export function rulesLike(rules: Rules, typed: string | undefined): Rules {
  const { ready } = rules.starter;
  if (!ready) {
    if (typed !== undefined) throw new Refusal(says.noReady());
    return rules;
  }
  const all = Object.entries(ready);
  if (typed === undefined) {
    throw new Refusal(
      all.reduce((before, [, { name, pitch }]) => says.thenLike({ before, name, pitch }), says.needsLike()),
    );
  }
  const names = spellingOf(says.aReady(), Object.fromEntries(all.map(([id, { name }]) => [id, name])));
  return { ...rules, starter: ready[wordMeant(names, typed)] as ReadyCampaign };
}
