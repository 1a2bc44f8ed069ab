import { expect, test } from "vitest";
import { tablesYaml } from "../../authoring/tables.ts";
import { ruleTablesOf } from "../../core/engine/chronicler/rule-tables.ts";
import { amended, standardRules } from "../../core/engine/keys/house-rules.ts";
import { Slot } from "../../core/input/slot.ts";
import { parseYaml } from "../../core/input/yaml/parse.ts";
import { LANGUAGES } from "../../core/language/phrase.ts";
import { SYSTEMS } from "../../systems/index.ts";
import { realms } from "../../testing/realms.ts";

/** Tables without the slots where they were written, and with one spelling for the entries that they name. */
function valuesOf({ tables, names }): string {
  const named = ({ text = "" }) => Object.values(names).flatMap((spelling) => spelling.find(text) ?? [])[0] ?? text;
  return JSON.stringify(tables, (key, value) =>
    value instanceof Map ? [...value] : value instanceof Slot ? (key === "slot" ? undefined : named(value)) : value,
  );
}

test.each(Object.keys(SYSTEMS))("the tables of %s, pasted under house-rules, change nothing", async (id) => {
  const system = await SYSTEMS[id]();
  const standard = standardRules(system);
  for (const language of LANGUAGES) {
    const text = `house-rules:\n${tablesYaml(system, standard, language)}`;
    const pasted = Slot.root(parseYaml({ path: "campaign.yaml", text })).at("house-rules");
    const rules = amended(system, standard, pasted, 0);
    expect(
      pasted
        .entries()
        .map(({ key }) => system.keys.tables.keys.find(key))
        .sort(),
    ).toEqual(system.keys.tables.keys.words.toSorted());
    expect(valuesOf(rules)).toBe(valuesOf(standard));
    expect(ruleTablesOf(system, rules, language)).toEqual(ruleTablesOf(system, standard, language));
  }
});

test("the club's changes are marked, and survive being pasted", async () => {
  const change =
    'house-rules:\n  costs: { claim: 1 }\n  events: { fair: { name: "Fair: #1", text: "L\'an,\\nmil" } }\n';
  const site = realms({ "turns/2.yaml": change });
  const { stdout } = await site.run("rules");
  expect(stdout).toMatch(/^ {4}claim: 1 +# \(house rule, instead of 2, since turn 2\)$/m);
  expect((await site.run("rules", "--turn", "1")).stdout).toMatch(/^ {4}claim: 2$/m);
  site.write("turns/2.yaml", `house-rules:\n${stdout}`);
  const bare = (text: string): string => text.replace(/ +# .*/g, "");
  expect(bare((await site.run("rules")).stdout)).toBe(bare(stdout));
});
