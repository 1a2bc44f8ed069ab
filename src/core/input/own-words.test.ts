import { describe, expect, test } from "vitest";
import { campaignOf, chronicleAt, messagesOf, run, stateOf } from "../../testing/campaigns.ts";
import { REALMS, realms } from "../../testing/realms.ts";
import { Spelling } from "./words/spelling.ts";

const turn = (text, campaign = REALMS) => ({
  "campaign.yaml": campaign,
  "map.yaml": "legend: { p: plains }\ngrid: |\n  p p p p\n  p p p p\n  p p p p\nhexes: { B2: Goose Ford, A2: Mill }\n",
  "turns/1.yaml": text,
});
const published = async (files) => (await chronicleAt(campaignOf(files))).chronicle.turns[1];

describe("names", () => {
  const SHARED = REALMS.replace("name: Wood Elves", "name: Wood Elves, played-by: [Léa, Maud]");

  test("a name that two share is an error that gives both", async () => {
    expect((await messagesOf(turn("absent: [maud]", SHARED))).join()).toContain("`maud` could mean orcs or elves.");
  });

  test("a player and a hex of one name are told apart only where either would do", async () => {
    const campaign = REALMS.replace("Red Fangs", "Mill");
    const found = await messagesOf(turn("absent: [Mill]\nrumours: [{ text: Fire, about: Mill }]", campaign));
    expect(found).toEqual([expect.stringContaining("`Mill` could mean A2 or orcs.")]);
  });

  test("a realm answers without its article", async () => {
    const files = turn(
      "rulings: [{ why: Gift, player: red fangs, add: { gold: 7 } }]",
      REALMS.replace("Red", "The Red"),
    );
    expect((await stateOf(files)).players).toMatchObject({ orcs: { gold: 107 } });
  });

  test("an id wins over a name", async () => {
    const files = turn(
      "rulings: [{ why: Gift, player: elves, add: { gold: 7 } }]",
      REALMS.replace("Red Fangs", "Elves"),
    );
    expect((await stateOf(files)).players).toMatchObject({ orcs: { gold: 100 }, elves: { gold: 7 } });
  });

  test("one player under two names is listed twice", async () => {
    const found = await messagesOf(turn("conquest: { Maud: pass, orcs: pass }"));
    expect(found.join()).toContain("orcs is listed twice");
  });

  test("dice are found under a name, and rolled into its entry", async () => {
    const tied =
      "rules: mighty-empires\nhouse-rules: { seasons: false }\nplayers:\n  orcs: { capital: A1, played-by: Maud }\n  elves: { capital: D3, name: Wood Elves }\n";
    expect((await stateOf(turn("ties: { Maud: 1, wood elves: 6 }", tied))).order).toEqual(
      (await stateOf(turn("ties: { orcs: 1, elves: 6 }", tied))).order,
    );
    const folder = campaignOf(turn("ties: { Maud: [3], Wood Elves: [3] }", tied));
    expect(await run(folder, "roll")).toMatchObject({ code: 0 });
    expect(await run(folder, "check")).toMatchObject({ code: 0 });
  });

  test("players leave and join by name", async () => {
    const text = "leave: [{ player: Maud, to: Seb }]\njoin: { men: { capital: D1, played-by: Seb } }";
    expect((await stateOf(turn(text))).hexes.A2.owner).toBe("men");
  });

  test("commands take the same names", async () => {
    const site = realms();
    expect((await site.run("dispatch", "maud")).stdout).toContain("WHISPER");
    expect((await site.run("explain", "goose ford")).stdout).toBe((await site.run("explain", "B2")).stdout);
  });
});

describe("suggestions", () => {
  const words = new Spelling("", ["nains", "ogres", "minor", "A1", "lion", "gold", "The Deep Holds"]);

  test.each(["Kévin", "orques", "reportée", "Montchamp", "blason.png", "Z1"])("%s is near nothing", (typed) => {
    expect(words.nearest(typed)).toBeUndefined();
  });

  test.each([
    ["nain", "nains"],
    ["glod", "gold"],
    ["deep", "The Deep Holds"],
  ])("%s is near %s", (typed, meant) => {
    expect(words.nearest(typed)).toBe(meant);
  });

  test.each([
    ["Kévin", "`Kévin` is not a player. The choices are orcs and elves."],
    ["Maude", "Did you mean `Maud`?"],
  ])("%s is answered", async (typed, message) => {
    expect((await messagesOf(turn(`absent: [${typed}]`))).join()).toContain(message);
  });
});

describe("a deadline", () => {
  test("falls on the weekday that it names", async () => {
    const found = await messagesOf(turn("status: open\ndeadline: mardi 7 janvier 2027"));
    expect(found).toEqual([expect.stringContaining("does not fall on that day")]);
  });

  test.each([
    ["7 janvier 2027 20h", "20:00"],
    ["7 janvier 2027 à 9 h 30", "09:30"],
    ["le jeudi 7 janvier 2027 à midi", "12:00"],
    ["Thu, 7 Jan 2027 at midnight", "23:59"],
    ["2027-01-07 20:30", "20:30"],
    ["2027-01-07T20:30:00", "20:30"],
    ["January 7, 2027 at 8.15pm", "20:15"],
    ["7 Jan 2027, 12 AM", "00:00"],
  ])("%s has an hour", async (typed, time) => {
    expect((await published(turn(`status: open\ndeadline: ${typed}`))).deadline).toBe(`2027-01-07T${time}`);
  });

  test("cannot have an hour that no day has", async () => {
    expect((await messagesOf(turn("deadline: 2027-01-07 25h"))).join()).toContain("`25h` is not an hour");
  });

  test.each([
    ["en", "1 January 2027 at 20:00"],
    ["fr", "1er janvier 2027 à 20\u00a0h"],
  ])("is shown in %s", async (language, shown) => {
    const folder = campaignOf(turn("status: open\ndeadline: 2027-01-01 20h", `${REALMS}language: ${language}\n`));
    for (const command of ["status", "export"]) expect((await run(folder, command)).stdout).toContain(shown);
  });
});

test.each([
  " [“Smoke, and fire”, “They say: run”]",
  " [\n  « Smoke, and fire »,\n  “They say: run”\n  ]",
  '\n  • Smoke, and fire\n  • "They say: run"',
  '\n  – Smoke, and fire\n  – "They say: run"',
  '\n\uf0b7\tSmoke, and fire\n\uf0b7\t"They say: run"',
  '\r\n•\tSmoke, and fire\r\n•\t"They say: run"\r\n',
  "\n  •Smoke, and fire\n  - { text: “They say: run”, truth: false }",
])("rumours pasted as %j are two", async (typed) => {
  const { rumours } = await published(turn(`rumours:${typed}\ntitle: Next`));
  expect(rumours).toEqual([{ text: "Smoke, and fire" }, { text: "They say: run" }]);
});

test.each([
  [' ["He said, “no”, and left"]', "He said, “no”, and left"],
  ["\n  - |\n    Seen:\n    • smoke", "Seen:\n• smoke"],
])("quotes and bullets inside %j stay", async (typed, text) => {
  expect((await published(turn(`rumours:${typed}`))).rumours).toEqual([{ text }]);
});
