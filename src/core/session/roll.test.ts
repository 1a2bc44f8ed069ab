import fc from "fast-check";
import { dump } from "js-yaml";
import { describe, expect, test } from "vitest";
import { campaignAt } from "../../node/campaigns/open.ts";
import { campaignOf, chronicleAt, entriesOf, logOf } from "../../testing/campaigns.ts";
import { awaitedText } from "../engine/orders/needs.ts";
import { playSetup } from "../engine/replay/read-turn.ts";
import { Unreadable } from "../input/problem.ts";
import { say } from "../language/say.ts";
import { rollTurn } from "./roll.ts";

const filesWith = (rules: string) => ({
  "campaign.yaml": `rules: mighty-empires
house-rules: ${rules}
players:
  orcs: { capital: A1, hexes: [A2, B1], gold: 500 }
  elves: { capital: D3, hexes: [C2, C3], gold: 500 }
buildings: { A2: castle, C3: castle }
`,
  "map.yaml": "legend: { p: plains, m: mountain }\ngrid: |\n  p p p m\n  p p p p\n  m p p p\n",
});
const [SUMMER, YEAR] = [filesWith("{ seasons: false }"), filesWith("{ seasons: true }")];
const english = (value) => say(value, { language: "en" });

async function rolled(files, text: string, faces: number[], path = "1.yaml") {
  const setup = playSetup(await campaignAt(campaignOf(files)));
  return rollTurn(setup, { path, text }, () => faces.shift() ?? 3);
}

async function refusal(text: string): Promise<string> {
  const thrown = await rolled(SUMMER, text, [1, 2]).catch((error) => error);
  expect(thrown).toBeInstanceOf(Unreadable);
  return english(thrown.problems[0].message);
}

describe("writes in the file's own style", () => {
  test.each([
    ["a new key", "title: x", "title: x\nties:\n  orcs: 5\n  elves: 2\n"],
    ["an empty key", "ties: # later\ntitle: x\n", "ties: # later\n  orcs: 5\n  elves: 2\ntitle: x\n"],
    ["empty values", "ties:\n    orcs:  # Max\n    elves: ~\n", "ties:\n    orcs: 5  # Max\n    elves: 2\n"],
    ["empty braces", "ties: {}\n", "ties: { orcs: 5, elves: 2 }\n"],
    ["a trailing comma", "ties: {\n  Orcs: 1, # ]}\n }\n", "ties: {\n  Orcs: 1, elves: 5 # ]}\n }\n"],
    ["a block", "ties:\n   orcs: 1\n# next\ntitle: x\n", "ties:\n   orcs: 1\n   elves: 5\n# next\ntitle: x\n"],
    ["a tie", "ties: { orcs: 4, elves: [4] }\n", "ties: { orcs: [4, 5], elves: [4, 2] }\n"],
    ["a sum", "ties: { orcs: 4+4, elves: [4, 4, 1] }\n", "ties: { orcs: [4, 4, 5], elves: [4, 4, 1] }\n"],
    ["a block list", "ties:\n  elves: 4\n  orcs:\n  - 4\n", "ties:\n  elves: [4, 2]\n  orcs:\n  - 4\n  - 5\n"],
  ])("%s", async (_, before, after) => {
    const { text } = await rolled(SUMMER, before, [5, 2]);
    expect(text.split("machine-rolled:")[0]).toBe(after);
  });

  test("a story with no front matter gains one, after its byte-order mark", async () => {
    const { text } = await rolled(SUMMER, "\ufeffIt rained.\r\n", [5, 2], "1.md");
    const lines = ["ties:", "  orcs: 5", "  elves: 2", "machine-rolled:", "  ties/orcs: 5", "  ties/elves: 2"];
    expect(text).toBe(`\ufeff---\r\n${lines.join("\r\n")}\r\n---\r\nIt rained.\r\n`);
  });

  test("a lone roll grows into a mapping", async () => {
    const { text } = await rolled(YEAR, "order: [orcs, elves]\nwinter:\n  orcs: 6 # ouch\n  elves: 8\n", []);
    expect(text).toMatch(/^ {2}orcs: \{ roll: 6, effect: .* \} # ouch$/m);
  });

  test("so do dice in a block list", async () => {
    const { text } = await rolled(YEAR, "order: [orcs, elves]\nwinter:\n  orcs:\n  - 4\n  - 5\n  elves: 8\n", [1, 2]);
    expect(text).toContain("  orcs:\n    roll:\n    - 4\n    - 5\n    effect: [1, 2]\n  elves: 8\n");
  });

  test("a mark that no longer matches is replaced", async () => {
    const { text } = await rolled(SUMMER, "ties: { orcs: 1 }\nmachine-rolled:\n  ties/elves: [6, 6]\n", [5]);
    expect(text).toBe("ties: { orcs: 1, elves: 5 }\nmachine-rolled:\n  ties/elves: 5\n");
  });
});

test("refuses a turn with another error, or to write through an alias", async () => {
  expect(await refusal("ties: { orcs: 7 }")).toContain("No die shows a 7");
  expect(await refusal("ties: { orcs: &a [4], elves: *a }")).toContain("every copy would change");
});

describe("waits", () => {
  const owedIn = ({ owed }) => owed.map((need) => `${need.players}: ${english(awaitedText(need))}`);

  test("for a spell's target before rolling anything after it", async () => {
    const result = await rolled(YEAR, "order: [orcs, elves]\nspring: { orcs: { roll: } }\n", [4]);
    expect(result.draws.map(({ values }) => values)).toEqual([["4"]]);
    expect(owedIn(result)).toEqual([expect.stringMatching(/^orcs: a decision on the target/)]);
  });

  test("for unsent orders in an open turn", async () => {
    const result = await rolled(YEAR, "status: open\n", [5, 2]);
    expect(result.draws.map(({ need }) => need.slot.path.join())).toEqual(["ties,orcs", "ties,elves"]);
    expect(owedIn(result)).toHaveLength(2);
  });
});

test("a wizard's dice wait for those who play earlier, and not for those who play later", async () => {
  const files = { "campaign.yaml": "rules: wizards-of-grob\nplayers: { red: {}, blue: {} }\n" };
  const drawsIf = async (first: string) => {
    const orders = "orders: { red: { cast: [{ land: forest, at: [F2, F3] }] } }";
    return (await rolled(files, `status: open\ninitiative: { ${first} }\n${orders}`, [1])).draws.length;
  };
  expect([await drawsIf("red: 9, blue: 1"), await drawsIf("red: 1, blue: 9")]).toEqual([1, 0]);
});

describe("publishes as machine-rolled", () => {
  const turnOf = async (files, text) =>
    (await chronicleAt(campaignOf({ ...files, "turns/1.yaml": text }))).chronicle.turns[1];
  const marksOf = (turn) => entriesOf(turn).flatMap(({ dice = [] }) => dice.map(({ byMachine }) => byMachine ?? false));

  test("only the dice that it added to a tie", async () => {
    const { text } = await rolled(SUMMER, "ties: { orcs: 4, elves: 4 }", [2, 2, 6, 1]);
    expect(text).toContain("  ties/orcs: [2, 6]\n");
    expect(marksOf(await turnOf(SUMMER, text))).toEqual([false, true, true, false, true, true]);
  });

  test("only the landings that it added to the dragons' flight", async () => {
    const winter = "order: [orcs, elves]\nwinter:\n  orcs: 8\n  elves: { roll: 2, dragons: 3, lair: D1, land: D2 }\n";
    const { text } = await rolled(YEAR, winter, [1, 1]);
    expect(text).toMatch(/land: \[D2, (\w+, \w+)\][\s\S]*winter\/elves\/land: \[\1\]/);
    expect(logOf(await turnOf(YEAR, text)).filter((line) => line.includes("drew lots"))).toHaveLength(2);
  });

  test("every step of a hurricane", async () => {
    const files = filesWith(`{ seasons: true, spells: { spring: [${Array(6).fill("hurricane")}] } }`);
    const spring = "order: [orcs, elves]\nstatus: open\nspring:\n  orcs: { roll: 4, target: B2, range: 12 }\n";
    const { text } = await rolled(files, spring, [6, 1, 6, 1, 1]);
    expect(text).toMatch(/effect: \[\{ B2: 6 \}, \{ \w+: 6 \}, \{ \w+: 1 \}\]/);
    expect(marksOf(await turnOf(files, text))).toEqual([false, false, true, true, true]);
  });
});

test("whatever the dice and the style, it only inserts, leaves no die missing or unused, and then rests", async () => {
  const setup = playSetup(await campaignAt(campaignOf(YEAR)));
  const die = fc.integer({ min: 1, max: 6 });
  const winter = fc.oneof(fc.tuple(die, die), fc.integer({ min: 2, max: 12 }), fc.record({ roll: fc.tuple(die, die) }));
  const some = (value) => fc.record({ orcs: value, elves: value }, { requiredKeys: [], noNullPrototype: true });
  const keys = { ties: some(die), winter: some(winter), gm: fc.constantFrom("l'an # }", "two\n# lines\n") };
  const style = fc.record({ flowLevel: fc.integer({ min: -1, max: 3 }), indent: fc.integer({ min: 2, max: 4 }) });
  const dress = fc.record({ mark: fc.constantFrom("", "\ufeff"), newline: fc.constantFrom("\n", "\r\n") });
  const turns = fc.record(keys, { requiredKeys: [] });
  await fc.assert(
    fc.asyncProperty(
      turns,
      style,
      dress,
      fc.infiniteStream(fc.noBias(fc.nat())),
      async (turn, options, look, stream) => {
        const yaml = dump(JSON.parse(JSON.stringify(turn)), options);
        const before = `${look.mark}---\n${yaml}# The end\n---\nA story.\n`.replaceAll("\n", look.newline);
        const random = (sides) => (stream.next().value % sides) + 1;
        const { text, owed, held, faults, turn: after } = rollTurn(setup, { path: "1.md", text: before }, random);
        let kept = 0;
        for (const character of text) if (character === before[kept]) kept++;
        expect(kept).toBe(before.length);
        expect(text.replaceAll(look.newline, "")).not.toMatch(/[\r\n]/);
        expect(faults).toEqual([]);
        if (owed.length === 0)
          expect([...held, ...after.problems.filter(({ message }) => message.kind !== "idle")]).toEqual([]);
        expect(rollTurn(setup, { path: "1.md", text }, random).text).toBe(text);
      },
    ),
    { seed: 7, numRuns: 150 },
  );
});
