import { idOf, section } from "../../core/edit/writing.ts";
import { standardRules } from "../../core/engine/keys/house-rules.ts";
import { peopleIn } from "../../core/engine/players/peoples.ts";
import type { Peoples } from "../../core/engine/starter.ts";
import type { System } from "../../core/engine/system.ts";
import type { Language, Value } from "../../core/language/phrase.ts";
import { says } from "./messages.ts";

export interface Casting {
  /** Each player's race or faction. */
  readonly seated: readonly (string | undefined)[];
  /** Those that the rules lack, as YAML. */
  readonly houseRules: readonly string[];
  /** All that the GM did not choose, and so must be told. */
  readonly notices: readonly Value[];
}

export const NO_CASTING: Casting = { seated: [], houseRules: [], notices: [] };

/** Gives each player the people chosen for them, else the one that their name speaks of, else the next spare one. */
export function cast(
  system: System,
  peoples: Peoples,
  names: readonly string[],
  language: Language,
  chosen: readonly (string | undefined)[] = [],
): Casting {
  const { key, table, standard, nicknames, spare } = peoples;
  const named = names.map((name, seat) => chosen[seat] ?? peopleIn(name, nicknames));
  const free = [...spare.filter((people) => !named.includes(people)), ...spare];
  let taken = 0;
  const seated = named.map((people) => people ?? free[taken++ % free.length]);
  const spelling = standardRules(system).names[key];
  const written = (people = ""): string => {
    const newcomer = peoples.newcomers[people];
    return language === "en" ? people : newcomer ? idOf(newcomer.fr) : (spelling?.inFrench(people) ?? people);
  };
  const guesses = names.flatMap((name, seat) => (named[seat] ? [] : [`${name} (${written(seated[seat])})`]));
  const newcomers = Object.entries(peoples.newcomers).filter(([id]) => named.includes(id));
  const entries = newcomers.map(
    ([id, newcomer]) => `${written(id)}: { name: ${newcomer[language]}, ${newcomer.keys} }`,
  );
  const added = newcomers.map(([, newcomer]) => newcomer[language]);
  return {
    seated: seated.map((people) => (people && people in peoples.newcomers ? written(people) : people)),
    houseRules: section(table, entries),
    notices: [
      ...(added.length > 0 ? [says.added({ added, table: system.glossary.written(table) })] : []),
      ...(guesses.length > 0
        ? [
            says.unrecognised({
              guesses,
              key: system.glossary.written(key),
              table: system.glossary.written(table),
              standard: standard.map(written),
            }),
          ]
        : []),
    ],
  };
}
