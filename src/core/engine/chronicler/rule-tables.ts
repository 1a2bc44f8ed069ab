import type { RuleTable } from "../../chronicle/chronicle.ts";
import { yesOrNo } from "../../input/fields/values.ts";
import { Guide } from "../../input/words/guide.ts";
import { keysIn } from "../../input/words/respell.ts";
import type { Node } from "../../input/yaml/node.ts";
import { fold } from "../../language/fold.ts";
import type { Language, Value, Wording } from "../../language/phrase.ts";
import { label } from "../../language/say.ts";
import type { HouseRules } from "../keys/house-rules.ts";
import { words } from "../messages/words.ts";
import type { System } from "../system.ts";

/** What a club calls an entry of its own, such as a faction. */
function nameOf(node: Node): string | undefined {
  const name = node.kind === "mapping" ? node.entries.get("name")?.value : undefined;
  return name?.kind === "scalar" ? name.text : undefined;
}

/** The tables in force, a row for each value, with the club's changes marked. */
export function ruleTablesOf(system: System, rules: HouseRules, language: Language): RuleTable[] {
  const own = Object.entries({ turns: words.turns, none: words.nothing, ...system.labels });
  const labels = new Map<string, Wording>([
    // A value may be written in French.
    ...own.map(([, wording]) => [fold(wording.fr), wording] as const),
    ...own.map(([key, wording]) => [fold(key), wording] as const),
  ]);
  const wordFor = (key: string): Value => labels.get(fold(key)) ?? key;
  const plainWord = (value: Value): string => (typeof value === "string" ? value : (value as Wording)[language]);

  function shown(node: Node): string {
    if (node.kind === "list") return node.items.map(shown).join(", ") || words.nothing[language];
    if (node.kind === "mapping") {
      const pairs = Array.from(
        node.entries.values(),
        ({ key, value }) => `${plainWord(wordFor(key.text))} ${shown(value)}`,
      );
      return pairs.length > 0 ? `(${pairs.join(", ")})` : words.nothing[language];
    }
    const text = node.kind === "scalar" ? node.text : "none";
    const flag = yesOrNo(text);
    if (flag !== undefined) return plainWord(flag ? words.yes : words.no);
    return plainWord(wordFor(text.replace(/(d\d+)x(?=\d+$)/i, "$1×")));
  }

  function rowsOf(path: string[], node: Node, standard: Node | undefined, steps: string[]): RuleTable["rows"] {
    if (node.kind === "mapping" && node.entries.size > 0) {
      return [...node.entries].flatMap(([folded, { key, value }]) => {
        const usual = standard?.kind === "mapping" ? standard.entries.get(folded) : undefined;
        const { text } = usual?.key ?? key;
        const step = nameOf(value) ?? label(labels.get(fold(`${path[0]}.${text}`)) ?? wordFor(text), { language });
        return rowsOf([...path, text], value, usual?.value, [...steps, step]);
      });
    }
    const [value, was] = [shown(node), standard && shown(standard)];
    const since = rules.since.get(node.source);
    const house = since !== undefined && value !== was ? { since, standard: was } : undefined;
    return [{ name: path.join("."), label: steps.slice(1).join(" › "), value, house }];
  }

  const { guide } = Guide.to(system.keys.setup, system.glossary).step("house-rules");
  const tables = new Map<string, RuleTable>();
  for (const row of rowsOf([], rules.node, rules.standard, [])) {
    const [key = ""] = row.name.split(".");
    const table = tables.get(key) ?? { title: label(wordFor(key), { language }), rows: [] };
    table.rows.push({ ...row, name: keysIn(row.name.split("."), guide, language).join(".") });
    tables.set(key, table);
  }
  return [...tables.values()];
}
