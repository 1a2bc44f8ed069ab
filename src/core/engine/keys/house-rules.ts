import { read, refuse } from "../../input/fields/field.ts";
import { says, things } from "../../input/messages/values.ts";
import type { Source } from "../../input/problem.ts";
import { Slot } from "../../input/slot.ts";
import { Guide } from "../../input/words/guide.ts";
import { inEnglish } from "../../input/words/respell.ts";
import type { Names } from "../../input/words/spelling.ts";
import { merged, type Node } from "../../input/yaml/node.ts";
import { parseYaml } from "../../input/yaml/parse.ts";
import type { Game } from "../context.ts";
import type { System } from "../system.ts";

/** The tables in force. */
export interface HouseRules<Tables = Game["tables"]> {
  readonly tables: Tables;
  readonly names: Names;
  /** The same as written: the defaults, with each of the club's changes merged over them. */
  readonly node: Node;
  readonly standard: Node;
  /** The turn of each file that changed them. */
  readonly since: ReadonlyMap<Source, number>;
}

const parseDefaults = (text: string): Node => parseYaml({ path: "defaults", text });

export function inForce(system: System, node: Node): Pick<HouseRules, "node" | "tables" | "names"> {
  const tables = read(system.keys.tables, Slot.root(node));
  return { node, tables, names: system.names?.(tables) ?? {} };
}

export function standardRules(system: System): HouseRules {
  const standard = merged(parseDefaults("turns: none"), parseDefaults(system.defaults));
  return { ...inForce(system, standard), standard, since: new Map() };
}

/** The rules after a file's `house-rules`, if it has any. */
export function amended(system: System, rules: HouseRules, changes: Slot, turn: number): HouseRules {
  if (!changes.node || !changes.isWritten) return rules;
  if (changes.node.kind !== "mapping") refuse(changes, says.expected({ what: things.mapping }));
  const since = new Map(rules.since).set(changes.source, turn);
  const node = inEnglish(changes.node, rules.node, Guide.to(system.keys.tables, system.glossary));
  return { ...inForce(system, merged(rules.node, node)), standard: rules.standard, since };
}
