import { flowText, scalarText } from "../core/edit/yaml-text.ts";
import { ruleTablesOf } from "../core/engine/chronicler/rule-tables.ts";
import type { HouseRules } from "../core/engine/keys/house-rules.ts";
import type { System } from "../core/engine/system.ts";
import { Guide } from "../core/input/words/guide.ts";
import { valueIn } from "../core/input/words/respell.ts";
import { type Node, plainOf } from "../core/input/yaml/node.ts";
import { fold } from "../core/language/fold.ts";
import type { Language } from "../core/language/phrase.ts";
import { say } from "../core/language/say.ts";
import { says } from "./messages/tables.ts";

const COMMENT_COLUMN = 36;

/** The tables in force as YAML, each line with its label. It is indented, ready to go under `house-rules:`. */
export function tablesYaml(system: System, rules: HouseRules, language: Language): string {
  const voice = { language };
  // The site's rows come in the order of the values that they show.
  const rows = ruleTablesOf(system, rules, language).flatMap(({ title, rows: own }) =>
    own.map(({ label, house }) => ({ labels: [title, ...label.split(" › ")], house })),
  );
  let next = 0;

  function remarkOn(house: (typeof rows)[number]["house"]): string[] {
    if (!house) return [];
    const what = house.standard === undefined ? says.added() : says.changed({ standard: house.standard });
    return [`(${say(house.since > 0 ? says.since({ what, number: house.since }) : what, voice)})`];
  }

  function linesOf(english: string, node: Node, depth: number, above: Guide): string[] {
    const { french, guide } = above.step(english);
    const key = language === "fr" ? (french ?? english) : english;
    const label = rows[next]?.labels[depth] ?? key;
    const line = (value: string, remarks: string[]): string => {
      const text = `${"  ".repeat(depth + 1)}${scalarText(key)}:${value}`;
      const comment = [...(fold(label) === fold(key) ? [] : [label]), ...remarks].join(" ").replace(/\s+/g, " ");
      return comment ? `${text.padEnd(COMMENT_COLUMN)} # ${comment}` : text;
    };
    if (node.kind === "mapping" && node.entries.size > 0) return [line("", []), ...entriesOf(node, depth + 1, guide)];
    return [line(` ${flowText(valueIn(plainOf(node), guide, language))}`, remarkOn(rows[next++]?.house))];
  }

  function entriesOf(node: Node, depth: number, guide: Guide): string[] {
    const entries = node.kind === "mapping" ? [...node.entries.values()] : [];
    return entries.flatMap(({ key, value }) => linesOf(key.text, value, depth, guide));
  }

  return [
    `  # ${say(says.heading({ game: system.name }), voice)}`,
    ...entriesOf(rules.node, 0, Guide.to(system.keys.setup, system.glossary).step("house-rules").guide),
  ].join("\n");
}
