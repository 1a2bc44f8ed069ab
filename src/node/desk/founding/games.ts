import { fewestPlayers, mostPlayers, type Rules } from "../../../authoring/init/campaign.ts";
import { standardRules } from "../../../core/engine/keys/house-rules.ts";
import { capitalised } from "../../../core/language/grammar.ts";
import type { Language, Value } from "../../../core/language/phrase.ts";
import { label } from "../../../core/language/say.ts";
import { choiceOf, type FormChoice } from "../../../core/session/forms/form.ts";
import { allRules } from "../../campaigns/starting/starters.ts";

/** A rule system, or one of the ready campaigns of a system that has some. */
export interface Game {
  /** The system's, then that of a ready campaign after a slash. */
  readonly id: string;
  readonly name: string;
  readonly pitch: string;
  /** The system of a ready campaign. */
  readonly family: string | undefined;
  readonly fewest: number;
  readonly most: number;
  readonly peoples: { readonly label: string; readonly choices: readonly FormChoice[] } | undefined;
  /** Whether its map is one of hexes made to order, which has a size and changes with the seed. */
  readonly isRolled: boolean;
}

function peoplesOf({ system, starter: { peoples } }: Rules, language: Language): Game["peoples"] {
  if (!peoples) return undefined;
  const labels = { ...system.labels, ...peoples.newcomers };
  const standard = standardRules(system).names[peoples.key]?.shown ?? [];
  const words = [
    ...standard.filter(({ en }) => peoples.standard.includes(en)),
    ...Object.keys(peoples.newcomers).map((id) => ({ en: id, fr: id })),
  ];
  const choices = words.map((word) => choiceOf(word, { language, labels }));
  return {
    label: capitalised(system.glossary.written(peoples.key)[language]),
    choices: choices.sort((a, b) => a.label.localeCompare(b.label, language)),
  };
}

export async function gamesIn(language: Language): Promise<Game[]> {
  const words = (value: Value): string => capitalised(label(value, { language }));
  const gameOf = (rules: Rules, id: string, name: Value, family?: Value): Game => ({
    id,
    name: words(name),
    pitch: words(rules.starter.pitch),
    family: family === undefined ? undefined : words(family),
    fewest: fewestPlayers(rules),
    most: mostPlayers(rules),
    peoples: peoplesOf(rules, language),
    isRolled: rules.starter.country !== undefined,
  });
  return (await allRules()).flatMap((rules) => {
    const { id, system, starter } = rules;
    if (!starter.ready) return gameOf(rules, id, system.name);
    return Object.entries(starter.ready).map(([like, ready]) =>
      gameOf({ ...rules, starter: ready }, `${id}/${like}`, ready.name, system.name),
    );
  });
}
