import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { campaignOf, chronicleAt, messagesOf, run, scratch, stateOf } from "../../testing/campaigns.ts";

const SETUP = `title: The Marches
rules: mighty-empires
house-rules: { seasons: false, sea: false }
players:
  elves: { capital: A1, gold: 1450 }
  orcs: { capital: C1, hexes: [C2] }
`;
const BATTLE = "battles:\n  - { attacker: elves, defender: orcs, winner: elves }\n";
const TURN = `---\ntitle: Le gué\n${BATTLE}conquest:\n  elves:\n    - raid: [3, 4]\n---\n\nA story.\n`;
const clean = {
  "campaign.yaml": SETUP,
  "map.yaml": "legend: { p: plains }\ngrid: |\n  p p p\n  p p p\n",
  "turns/1.md": TURN,
};

const everyFile = (change) => Object.fromEntries(Object.entries(clean).map(([file, text]) => [file, change(text)]));
const withKeys = (keys, setup = SETUP) => ({
  ...clean,
  "campaign.yaml": setup,
  "turns/1.md": `---\n${keys}\n${BATTLE}---\n`,
});
const published = async (files) => (await chronicleAt(campaignOf(files))).chronicle;

describe("the same chronicle as from clean files", () => {
  const { "turns/1.md": _, ...withoutTurn } = clean;
  test.each([
    ["a byte-order mark", everyFile((text) => `\ufeff${text}`)],
    ["CRLF", everyFile((text) => text.replaceAll("\n", "\r\n"))],
    ["blank lines above", everyFile((text) => `\n \n${text}`)],
    ["no last line ending", everyFile((text) => text.trimEnd())],
    ["a space before each colon", everyFile((text) => text.replaceAll(":", " :"))],
    [
      "non-breaking spaces round colons",
      everyFile((text) => text.replace(/:( ?)/g, (_, gap) => `\u00a0:${gap && "\u202f"}`)),
    ],
    [
      "non-breaking indentation",
      everyFile((text) => text.replace(/^ +/gm, (indent) => "\u00a0".repeat(indent.length))),
    ],
    ["keys in capitals", everyFile((text) => text.replace(/\b(?!elves|orcs)[a-z-]+:/g, (key) => key.toUpperCase()))],
    ["decomposed accents", everyFile((text) => text.normalize("NFD"))],
    ["a space in a number", everyFile((text) => text.replace("1450", "1 450"))],
    ["a dot in a number", everyFile((text) => text.replace("1450", "1.450"))],
    ["dice as a sum", everyFile((text) => text.replace("[3, 4]", "3+4"))],
    ["no in French", everyFile((text) => text.replace("false", "Non").replace("false", "faux"))],
    ["empty phases", everyFile((text) => text.replace("conquest:", "events:\nrumours:\nconquest:"))],
    ["another file name", { ...withoutTurn, "turns/Tour 01 - le gue\u0301.MD": TURN }],
    [
      "litter",
      {
        ...clean,
        "turns/.DS_Store": "\0",
        "turns/Thumbs.db": "\0",
        "turns/1.md~": "x",
        "turns/1.md.bak": "x",
        "turns/#1.md#": "x",
      },
    ],
  ])("%s", async (_, files) => {
    expect(await published(files)).toEqual(await published(clean));
  });
});

describe("an error that names the cause and shows the corrected line", () => {
  test.each([
    ["title: Bataille #3", "A # starts a comment", 'title: "Bataille #3"'],
    ["title: #1 of the club", "A # starts a comment", 'title: "#1 of the club"'],
    ["title: Tour 2 : la revanche", "second colon", 'title: "Tour 2 : la revanche"'],
    ["rumours:\n  - On dit : les nains creusent", "colon in this text", '  - "On dit : les nains creusent"'],
    [
      "rumours:\n  - { text: Les nains, dit-on, creusent }",
      "a comma starts the next key",
      '  - { text: "Les nains, dit-on, creusent" }',
    ],
    [
      "rumours:\n  - { text: On dit : rien, source: Un nain }",
      "holds a colon",
      '  - { text: "On dit : rien", source: Un nain }',
    ],
    ["ties: { orcs: 3,4 }", "a comma starts the next key", "ties: { orcs: [3, 4] }"],
    ["ties: { orcs:3 }", "needs a space after it", "ties: { orcs: 3 }"],
    ["ties:\n  orcs: 3 4", "go in brackets", "  orcs: [3, 4]"],
    ["title: 'L'an mil'", "apostrophe ends it", `title: "L'an mil"`],
    ["title: [CR] Le gué", "starts with [", 'title: "[CR] Le gué"'],
    ["title: [CR]", "read as a list", 'title: "[CR]"'],
    ["title: @seb", "starts with @", 'title: "@seb"'],
    ["title: *Victoire*", "starts with *", 'title: "*Victoire*"'],
    ["title: &Co et fils", "starts with &", 'title: "&Co et fils"'],
    ["events:\n\torcs: spy", "with a tab", "  orcs: spy"],
    ["events: { orcs: spy", "lacks its closing }", "events: { orcs: spy }"],
    [
      "join:\n  men: { colour: #c00000, capital: B2 }",
      "A # starts a comment",
      '  men: { colour: "#c00000", capital: B2 }',
    ],
    [
      "join: { men: { capital: B2, name: Legion #3 } }",
      "A # starts",
      'join: { men: { capital: B2, name: "Legion #3" } }',
    ],
    ["rumours:\n  - { text: [CR] Le gué, to: [orcs] }", "special", '  - { text: "[CR] Le gué", to: [orcs] }'],
    ["rumours:\n  - { text: 'L'an mil', to: orcs }", "special", `  - { text: "L'an mil", to: orcs }`],
    ["rumours:\n  - { text: On dit : oui, non }", "colon", '  - { text: "On dit : oui, non" }'],
    ["join:\n  men:\n    played-by: [@seb, Maud]", "special", '    played-by: ["@seb", Maud]'],
    ["join:\n  men:\n    capital: B2\n    played-by: #1 fan", "A # starts", '    played-by: "#1 fan"'],
    ["rumours:\n  - They dig, truth: false", "is a key", '  - { text: "They dig", truth: false }'],
    ["title:Tour 2", "needs a space after it", "title: Tour 2"],
    ["conquest:\n  elves:\n    - claim:A2", "needs a space after it", "    - claim: A2"],
    ["rumours:\n  - text: Hush\n\tsource: A dwarf", "with a tab", "    source: A dwarf"],
    ["rumours:\n  - On dit : les nains : oui", "second colon", '  - "On dit : les nains : oui"'],
    ["rumours: [On dit : rien]", "colon in this text", 'rumours: ["On dit : rien"]'],
    ["rumours: [Les nains, dit-on, creusent, Rien]", "a comma", 'rumours: ["Les nains, dit-on, creusent", Rien]'],
    ["absent: elves, orcs", "go in square brackets", "absent: [elves, orcs]"],
    ["title: - x", "starts with -", 'title: "- x"'],
    ["date: 06/10/2025", "could be 2025-10-06 or 2025-06-10", "date: 2025-10-06"],
  ])("%j", async (keys, cause, corrected) => {
    const [message, ...others] = await messagesOf(withKeys(keys));
    expect(message).toMatch(`error turns/1.md:${keys.split("\n").length + 1} `);
    expect(message).toContain(cause);
    expect(message.split("\n").at(-1)).toBe(corrected);
    expect(others).toEqual([]);
  });
});

test.each([
  [
    "events: { orcs: spy }\nEvents: { elves: spy }",
    "error turns/1.md:3 `Events` is written twice. Move what stands here under the first, on line 2.",
  ],
  ["conqest: {}", "error turns/1.md:2 `conqest` is not a key that belongs here. Did you mean `conquest`?"],
  ["draft: maybe", "error turns/1.md:2 `maybe` is neither yes nor no."],
  ["draft:", "error turns/1.md:2 This is empty. Write yes or no."],
  ["rumours: [{ text: Hush, to: [] }]", "error turns/1.md:2 This is empty. Write a player."],
  ["ties: { orcs: 2.5 }", "error turns/1.md:2 `2.5` is not a whole number."],
  ["date: 2026-02-30", "error turns/1.md:2 `2026-02-30` is not a date. Write it like 2026-03-14."],
  [
    "rulings: [{ wyh: Late }]",
    "error turns/1.md:2 `wyh` is not a key that belongs here. Did you mean `why`? The choices are why, player, hex, character, add, set, transfer and before.",
  ],
])("%j is refused", async (keys, message) => {
  expect(await messagesOf(withKeys(keys))).toEqual([message]);
});

test("a French campaign reads the day first, and is answered in French", async () => {
  const french = `language: fr\n${SETUP}`;
  expect((await published(withKeys("date: 06/10/2025", french))).turns[1].date).toBe("2025-10-06");
  expect((await published(withKeys("date: 1er août 2025", french))).turns[1].date).toBe("2025-08-01");
  expect(await messagesOf({ ...clean, "campaign.yaml": `${french}\ttitre: x\n` })).toEqual([
    expect.stringContaining("tabulation"),
  ]);
});

test("a minus may stand apart from its number, and a legend may use ~", async () => {
  const files = withKeys("rulings: [{ why: Late, player: elves, add: { gold: - 50 } }]");
  expect(
    await stateOf({ ...files, "map.yaml": "legend: { p: plains, ~: sea }\ngrid: |\n  p ~ p\n  p p p\n" }),
  ).toMatchObject({
    players: { elves: { gold: 1400 } },
    hexes: { B1: { terrain: "sea" } },
  });
});

test("a colour needs no quotes, a minus may be typographic, and a profile may be French", async () => {
  const setup = `${SETUP}  men:\n    colour: #C00000\n    capital: B2\n    characters:\n      karl: { profile: { M: 4, CC: 5, E: 4, PV: 2, Cd: 8 } }\n`;
  const files = withKeys("ties: waived\nrulings: [{ why: Late, player: elves, add: { gold: −50 } }]", setup);
  expect((await published(files)).players[2].colour).toBe("#c00000");
  expect(await stateOf(files)).toMatchObject({
    players: { elves: { gold: 1400 } },
    characters: { karl: { profile: { M: 4, WS: 5, T: 4, W: 2, Ld: 8 } } },
  });
});

test.each([
  ["no dashes at all", BATTLE, 1],
  ["no opening dashes", `# A comment\n${BATTLE}---\nA story.`, 2],
  ["dashes that an editor joined", `—\n${BATTLE}—\n`, 2],
  ["dashes closed too early", `---\ntitle: x\n---\n\n${BATTLE}`, 5],
])("orders are never published as a story: %s", async (_, text, line) => {
  expect(await messagesOf({ ...clean, "turns/1.md": text })).toEqual([
    expect.stringContaining(`error turns/1.md:${line} The story opens with the key`),
  ]);
});

test.each([
  ["a title above the dashes", "Turn 1\n---\ngm: A trap\n---\n", 3],
  ["a comment above the dashes", "<!-- To do -->\n---\ntitle: x\n---\n", 3],
  ["a code fence round them", `\`\`\`yaml\n---\n${BATTLE}---\n\`\`\`\n`, 3],
  ["a misspelt key first", "titel: x\nrumours: Hush\n", 2],
  ["capitals under a heading", "# Turn 1\nTitle: x\nGM: A trap\n---\n", 3],
  ["a draft's mark below the story", "---\ntitle: x\n---\nA story.\n\nDraft: Yes\n", 6],
  ["notes below the story", "---\ntitle: x\n---\nA story.\n\ngm: A trap\n", 6],
  ["a draft's mark under the notes", "---\ngm: |\n  A trap\n  draft: true\n---\n", 4],
  ["a truth indented too far", "---\nrumours:\n  - text: >\n      They dig\n      truth: false\n---\n", 5],
  ["a listener indented too far", "---\nrumours:\n  - text: Hush\n    truth: |\n      A lie\n      to: orcs\n---\n", 6],
  ["a key without its space", "---\nrumours:\n  - They dig, to:orcs\n---\n", 3],
])("a slip that would publish a secret is refused: %s", async (_, text, line) => {
  expect(await messagesOf({ ...clean, "turns/1.md": text })).toEqual([
    expect.stringMatching(new RegExp(`^error turns/1.md:${line} .*(published as text|nothing secret)`)),
  ]);
});

test("prose may have colons, and a comment may hold keys or be retouched by a word processor", async () => {
  const story = "# Snow\nWinter: it came.\n\nTruth: none.\n\nGM: Roll!\n<!--\ngm: A trap\n-->\n<\u00a0!– A trap –>\n";
  const { turns } = await published({ ...clean, "turns/1.md": `---\n${BATTLE}---\n${story}` });
  expect(JSON.stringify(turns[1].story)).toContain("GM: Roll!");
  expect(JSON.stringify(turns)).not.toContain("A trap");
});

test.each([
  ["Latin-1", Buffer.from(TURN, "latin1"), "not saved as UTF-8"],
  ["UTF-16", Buffer.from(`\ufeff${TURN}`, "utf16le"), "not saved as UTF-8"],
  ["Mac OS 9 line endings", TURN.replaceAll("\n", "\r"), "line endings of Mac OS 9"],
  ["a pasted code fence", `---\n\`\`\`yaml\n${BATTLE}\`\`\`\n---\n`, "These backticks were copied"],
  ["a huge file", TURN + "x".repeat(1_000_000), "larger than the limit of 1 MB"],
  ["deep nesting", `---\ngm: ${"[".repeat(5000)}\n---\n`, "nested at most 32 deep"],
  [
    "an alias bomb",
    `---\ngm:\n  - &a0 [x, x]\n${Array.from({ length: 30 }, (_, i) => `  - &a${i + 1} [*a${i}, *a${i}]\n`).join("")}  - *a30\n---\n`,
    "at most 200000 values",
  ],
])("%s is refused", async (_, content, cause) => {
  expect(await messagesOf({ ...clean, "turns/1.md": content })).toEqual([expect.stringContaining(cause)]);
});

test.each([
  ["grid: |\n  plains swmp\n", "error map.yaml:2 `swmp`, at B1, is neither in the legend nor a terrain."],
  ["grid:\n  plains plains\n  plains plains\n", "error map.yaml:1 Write `grid: |`, with the bar"],
  [
    `${clean["map.yaml"]}rivers:\n  Arle: [A1, C1]\n`,
    "error map.yaml:6 The river Arle jumps from A1 to C1, which do not touch. A1 touches A2 and B1.",
  ],
  [`grid: |\n${`  ${"sea ".repeat(101)}\n`.repeat(100)}`, "error map.yaml:1 A map can have at most 10000 hexes."],
])("a faulty map is explained (%#)", async (map, message) => {
  expect(await messagesOf({ ...clean, "map.yaml": map })).toEqual([expect.stringContaining(message)]);
});

test("a link that leads out of the campaign is not followed", async () => {
  const campaign = campaignOf(clean);
  symlinkSync(join(scratch({ "private.md": "Not ours." }), "private.md"), join(campaign, "turns/2.md"));
  const { code, stdout } = await run(campaign, "check");
  expect(code).toBe(1);
  expect(stdout).toContain("This is a link that leads out of campaign/");
});
