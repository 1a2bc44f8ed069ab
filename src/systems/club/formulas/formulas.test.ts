import fc from "fast-check";
import { expect, test } from "vitest";
import { Unreadable } from "../../../core/input/problem.ts";
import { parseYaml } from "../../../core/input/yaml/parse.ts";
import { read, Slot, Spelling } from "../../../kit.ts";
import { messagesOf, problemsOf } from "../../../testing/campaigns.ts";
import { evaluate } from "./evaluate.ts";
import { formula } from "./parse.ts";
import { resolved } from "./resolve.ts";

const scope = {
  figures: new Spelling("", ["gold", "war-chest", "notes", "or"]),
  isPerPlace: () => false,
  battleNumbers: [],
  has: [],
};

/** Every name reads 7. */
function worth(text) {
  const slot = Slot.root(parseYaml({ path: "formula.yaml", text: JSON.stringify(text) }));
  return evaluate(resolved(read(formula, slot), scope).term, () => 7);
}

test.each([
  ["-7 / 2", -4],
  ["10 - 3 - 2", 5],
  ["not 1 < 0", 1],
  ["not 0 and 0", 0],
  ["not not 5", 1],
  ["1 or 1 and 0", 1],
  ["1 and not gold = 3", 1],
  ["notes + war-chest-1", 13],
  ["2 * -gold", -14],
  ["1 000 + 2 × GOLD − 4", 1010],
  ["1.450", 1450],
  ["si(non victoires ≥ 8 et tour, 1; 2)", 1],
  ["max(1, 2, gold)", 7],
  ["(gold) or (0)", 1],
  ["or * 2 + min(or, 3)", 17],
  ["non or ou or > 7 et or", 0],
])("%s is %i", (text, value) => expect(worth(text)).toBe(value));

test.each([
  ...[
    "max(2 wins)",
    "2 gold",
    "not",
    "not$",
    "1 and not",
    "1 +",
    "gold not 1",
    "1 + not 1",
    "(1, 2)",
    "1 ? 2 : 3",
    "[1]",
    "'a'",
    "this",
    "null",
    "()",
  ],
  ...[
    "constructor",
    "gold.constructor",
    "__proto__",
    "toString()",
    "gold[0]",
    "1.5",
    "1e9",
    "if(1, 2)",
    "2 % 3",
    "1D6",
  ],
])("%s is refused", (text) => expect(() => worth(text)).toThrow(Unreadable));

test("any string of signs and names is refused or gives a whole number", () => {
  const tokens =
    "gold wins places rival place min if not and or ( ) ( ) , . + - * / < = ! 0 7 999999999999999 ' [ ? é".split(" ");
  const texts = fc.oneof(
    fc.array(fc.constantFrom(...tokens, " "), { maxLength: 9 }).map((all) => all.join("")),
    fc.string(),
  );
  const outcomes = new Set();
  const property = fc.property(texts, (text) => {
    try {
      outcomes.add(Number.isSafeInteger(worth(text)) ? "whole" : text);
    } catch (thrown) {
      outcomes.add(thrown instanceof Unreadable ? "refused" : text);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
  expect(outcomes).toEqual(new Set(["whole", "refused"]));
});

test("the deepest formula that fits is read, the greatest stays finite, and a longer one is refused", () => {
  expect(worth(`${"(".repeat(249)}1${")".repeat(249)}`)).toBe(1);
  expect(worth(Array(40).fill("999999999").join("*"))).toBe(Number.MAX_SAFE_INTEGER);
  expect(() => worth("1+".repeat(250) + 1)).toThrow(Unreadable);
});

const campaignWith = (rules) => ({ "campaign.yaml": `rules: club\nhouse-rules:\n  ${rules}\nplayers: { orcs: {} }\n` });

test.each([
  ["figures: { a: { is: min(wins, 4) } }", 'is: "min(wins, 4)"'],
  ["figures: { a: { is: wins-losses } }", "is: wins - losses"],
  ["figures: { war-chest: {}, a: { is: war-chest-wins-war-chest } }", "is: war-chest - wins - war-chest"],
  ["figures: { tier-2: {}, a: { is: tier-2 + 1 } }", "is: tier_2 + 1"],
])("%s gets its corrected line", async (rules, line) => {
  expect(JSON.stringify(await problemsOf(campaignWith(rules)))).toContain(JSON.stringify(line).slice(1, -1));
});

test.each([
  ["figures: { a: { is: rank } }", "`a` depends on itself: a → rank → a."],
  ["figures: { a: { per: place, is: places } }\n  owned-by: a", "a → owned-by → a"],
  ["army: 1000 + rival.won", "`won` has no meaning in `army`"],
  ["victory: score > 3", "`score` has a meaning only in a battle"],
  ["army: min(250 * turn, 1,500)", "two numbers of `1,500`"],
  ["army: min(turn,1,500)", "two numbers of `1,500`"],
  ["army: max(wins * 1,5; 9)", "two numbers of `1,5`"],
  ["victory: touching", "`touching` is about a place"],
  ["victory: places(port)", "`port` is not a tag"],
  ["end-of-turn: [{ name: A, roll: 1D6, if: roll > 3 }]", "the rule's `if` cannot read it"],
  ["after-battle: [{ add: { score: score } }]\n  figures: { score: {} }", "`score` could mean two things"],
])("%s is an error on its line", async (rules, text) => {
  const [message, ...others] = await messagesOf(campaignWith(rules));
  expect([message.slice(0, 21), others]).toEqual(["error campaign.yaml:3", []]);
  expect(message).toContain(text);
});
