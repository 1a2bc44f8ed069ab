import { dump } from "js-yaml";
import { expect, test } from "vitest";
import { Chance } from "../../testing/chance.ts";
import { Unreadable } from "../input/problem.ts";
import { Slot } from "../input/slot.ts";
import { Spelling } from "../input/words/spelling.ts";
import { split } from "../input/yaml/front-matter.ts";
import { plainOf } from "../input/yaml/node.ts";
import { parseYaml } from "../input/yaml/parse.ts";
import { applyEdits } from "./apply.ts";

const pathOf = (path) => path.split("/").map((key) => (/^\d$/.test(key) ? Number(key) : key));
const set = (path, value) => ({ op: "set", path: pathOf(path), value });
const append = (path, value) => ({ op: "append", path: pathOf(path), value });
const remove = (path) => ({ op: "remove", path: pathOf(path) });
const move = (path, to) => ({ op: "move", path: pathOf(path), to });

test.each([
  ["a key however it is spelt", "Château Fort: 1 # old\n", set("chateau-fort", 2), "Château Fort: 2 # old\n"],
  ["a list of orders", "", append("war/orcs", { claim: "B1" }), "war:\n  orcs:\n    - { claim: B1 }\n"],
  ["over a pass", "a: { b: Passe } # no\n", append("a/b", { raid: null }), "a: { b: [{ raid: }] } # no\n"],
  ["over a block", "a: # why\n- 1\n- 2\n# next\nb: 1\n", set("a", 3), "a: 3 # why\n# next\nb: 1\n"],
  ["over a paragraph", "a: |\n  one\n  two\n\nb: 1\n", set("a", "x: y"), 'a: "x: y"\n\nb: 1\n'],
  [
    "beside a lone block",
    "a:\n  b: 1 # one\n  c: 2\n",
    append("a", { b: 3 }),
    "a:\n  - b: 1 # one\n    c: 2\n  - { b: 3 }\n",
  ],
  ["beside a lone sentence", "a: yes, no\n", append("a", "so"), 'a: ["yes, no", so]\n'],
  ["within a lone item", "a: { b: 1 }\n", set("a/0/c", true), "a: { b: 1, c: true }\n"],
  ["beside a key with no braces", "a: [b: 1, c: [2, 3]]\n", set("a/1/d", 4), "a: [b: 1, { c: [2, 3], d: 4 }]\n"],
  ["over an item with no braces", "a: [b: 1, c: 2]\nd: 3\n", set("a/0", { e: 4 }), "a: [{ e: 4 }, c: 2]\nd: 3\n"],
  ["without an item with no braces", "a: [b: 1, c: 2]\nd: 3\n", remove("a/0"), "a: [c: 2]\nd: 3\n"],
  ["without the first key of an item", "a:\n- b: 1\n  c: 2\n", remove("a/0/b"), "a:\n- c: 2\n"],
  ["without an item in brackets", "a: [1, # one\n  2, # two\n  3]\n", remove("a/1"), "a: [1, # one\n  # two\n  3]\n"],
  ["no empty list, which would pass for all", "a: [1]\n", remove("a/0"), "a:\n"],
  [
    "an item with its comments",
    "a:\n  - 1 # one\n  # two\n  - 2\n",
    move("a/1", 0),
    "a:\n  # two\n  - 2\n  - 1 # one\n",
  ],
])("writes %s", (_, text, edit, after) => {
  expect(applyEdits({ path: "1.yaml", text }, [edit])).toBe(after);
});

test("knows shorthands and other names from the rules' reading, and without it writes over nothing", () => {
  const source = { path: "1.yaml", text: "Tour: 9\n" };
  const read = Slot.root(parseYaml(source), "fr", { building: new Spelling("", ["tower"], () => ["tour"]) });
  read.at("tour").standFor("roll");
  expect(applyEdits(source, [set("tower/effect", 4)], { read })).toBe("Tour: { roll: 9, effect: 4 }\n");
  expect(() => applyEdits(source, [set("tour/effect", 4)])).toThrow(Unreadable);
});

const KEYS = ["orcs", "elves", "at", "l'an 2", "a: b"];
const TEXTS = [
  "B1",
  "7",
  "",
  "null",
  "a, b",
  "x: - 5, y",
  "l'an # }",
  'a "b"\\',
  "two\nlines\n",
  "*é\u00a0!\u2028",
  "---",
];

function sample(chance, depth, texts = TEXTS) {
  if (depth === 0 || chance.oneIn(4)) return chance.pick(texts);
  const keys = chance.shuffled(KEYS).slice(0, chance.die(3));
  const pairs = keys.map((key) => [key, sample(chance, depth - 1, texts)]);
  return chance.oneIn(2) ? Object.fromEntries(pairs) : pairs.map(([, value]) => value);
}

/** Makes a random edit to plain data, and gives it. */
function editOf(chance, holder, name, path = []) {
  const here = holder[name];
  const isList = Array.isArray(here);
  const keys = isList ? [...here.keys()] : Object.keys(here ?? {});
  const [key, value] = [chance.pick(keys), sample(chance, 2)];
  const op = key === undefined ? "add" : chance.pick(["add", "set", "append", "remove", "move"]);
  if (here?.[key] && typeof here[key] === "object" && !chance.oneIn(3))
    return editOf(chance, here, key, [...path, key]);
  if (op === "add") {
    const added = isList ? here.length : chance.pick(KEYS);
    holder[name] = Object.assign(here ?? {}, { [added]: value });
    return { op: "set", path: [...path, added], value: structuredClone(value) };
  }
  const to = chance.die(keys.length) - 1;
  if (op === "set" || op === "append") here[key] = op === "set" ? value : [here[key] ?? [], [value]].flat();
  else {
    const kept = keys.filter((other) => other !== key);
    if (op === "move") kept.splice(to, 0, key);
    const pairs = kept.map((one) => [one, here[one]]);
    holder[name] = kept.length === 0 ? null : isList ? pairs.map(([, item]) => item) : Object.fromEntries(pairs);
  }
  return {
    op,
    path: [...path, key],
    ...(op === "move" ? { to } : op !== "remove" && { value: structuredClone(value) }),
  };
}

test("in any style, edits do what they do to plain data, and leave the rest of the file alone", () => {
  for (let seed = 0; seed < 600; seed++) {
    const chance = new Chance(seed);
    const model = {
      keys: { orcs: sample(chance, 3, TEXTS.slice(0, 9).toSpliced(5, 1)), at: sample(chance, 1, ["7"]) },
    };
    const yaml = dump(model.keys, { flowLevel: chance.pick([-1, 1, 2, 3]), indent: chance.die(3) + 1 });
    const [mark, newline] = [chance.pick(["", "\ufeff"]), chance.pick(["\n", "\r\n"])];
    const [head, tail] = [`${mark}---\n# Top\ngm:   'kept'  # too\n`, "---\nA story.\n"].map((part) =>
      part.replaceAll("\n", newline),
    );
    const before = head + `${yaml}# The end\n`.replaceAll("\n", newline) + tail;
    const edits = Array.from({ length: chance.die(4) }, () => editOf(chance, model, "keys"));
    for (const edit of edits) if (edit.op === "move" && edit.path.length === 1) edit.to++;
    const context = `${before}${JSON.stringify(edits)}`;
    const source = { path: "1.md", text: before };
    expect(() => (source.text = applyEdits(source, edits)), context).not.toThrow();
    const { start, end } = split(source).keys;
    expect(plainOf(parseYaml(source, start, end)), context).toEqual({ gm: "kept", ...model.keys });
    expect([source.text.slice(0, head.length), source.text.slice(-tail.length)], context).toEqual([head, tail]);
    expect(source.text, context).toContain("# The end");
    expect(source.text.replaceAll(newline, ""), context).not.toMatch(/[\r\n]/);
  }
});
