import { describe, expect, test } from "vitest";
import { PlanMemory } from "../node/build/memory/memory.ts";
import { campaignOf, chronicleAt } from "../testing/campaigns.ts";
import { sampleChronicle, sampleDispatch, sampleEdition } from "../testing/sample-chronicle.ts";
import { loadTheme } from "../testing/theme.ts";

const theme = await loadTheme();

const htmlOf = (edition, address) =>
  theme.render(theme.pagesOf(edition, new PlanMemory()).find((page) => page.address === address));
const pageOf = (chronicle, address) => htmlOf(sampleEdition(chronicle), `${chronicle.slug}/${address}index.html`);
const wordsOf = (html) =>
  html
    .replace(/<svg.*?<\/svg>/gs, "")
    .replace(/<[^>]*>/g, " ")
    .replace(/\s+/g, " ");
const cardOf = (html, slug) =>
  html.match(new RegExp(`<article class="briefing" id="realm-${slug}".*?</article>`, "s"))[0];

const played = (turns, options) =>
  chronicleAt(
    campaignOf({
      "campaign.yaml":
        "title: Realms\nrules: none\nplayers:\n  orcs: { capital: A1 }\n  elves: { capital: C2 }\n  men: { capital: A2 }\n",
      "map.yaml": "grid: |\n  plains forest mountain\n  plains plains forest\nhexes: { B1: { name: Brinemouth } }\n",
      ...Object.fromEntries(turns.map((turn, index) => [`turns/${index + 1}.yaml`, turn])),
    }),
    options,
  );
const GIVEN = "rulings: [{ why: Claimed, hex: B1, set: { owner: elves } }]";
const TAKEN = `deadline: 2026-03-01
battles: [{ attacker: orcs, defender: elves, winner: orcs }]
rulings: [{ why: Stormed, hex: B1, set: { owner: orcs } }]`;

describe("my realm", () => {
  test.each([
    ["once it is over", []],
    ["after the next has opened", ["status: open\nbattles: [{ attacker: orcs, defender: men }]"]],
  ])("tells what the last turn won and lost, %s", async (_, next) => {
    const front = await pageOf((await played([GIVEN, TAKEN, ...next])).chronicle, "");
    expect(cardOf(front, "orcs")).toContain("turns/2/battles/1/");
    expect(wordsOf(cardOf(front, "orcs"))).toMatch(/How turn 2 went .*Land won Brinemouth .*Hexes \+1/);
    expect(wordsOf(cardOf(front, "elves"))).toMatch(/Land lost Brinemouth .*Hexes −1/);
    expect(wordsOf(cardOf(front, "men"))).toContain("No battle, and no change to be seen.");
    expect(front).not.toMatch(/How turn [13]|so far|Deadline/);
  });

  test("shows a battle already fought beside one still to fight", async () => {
    const battles = "[{ attacker: orcs, defender: elves, winner: orcs }, { attacker: men, defender: orcs }]";
    const card = cardOf(await pageOf((await played([`status: open\nbattles: ${battles}`])).chronicle, ""), "orcs");
    expect(card).toMatch(/Your next battle.*battles\/2\/.*Turn 1 so far.*battles\/1\//s);
  });

  test("names the heroes who came and fell, and the gold", async () => {
    const front = await pageOf(sampleChronicle({ turns: 1 }), "");
    expect(wordsOf(cardOf(front, "orcs"))).toMatch(/New hero Grukk .*Gold \+\d/);
    expect(wordsOf(cardOf(front, "elves"))).toContain("Fallen hero Ilse");
  });

  test("never tells a player that they owe nothing, since a debt may be secret", async () => {
    const edition = sampleEdition(sampleChronicle({ open: true }));
    edition.campaigns[0].hasPost = true;
    const card = wordsOf(cardOf(await htmlOf(edition, "marches/index.html"), "orcs"));
    expect(card).toContain("Nothing that is public. If you owe anything in secret, your dispatch says so.");
  });
});

test("where an entry changes two players' figures, each is named", async () => {
  const chronicle = sampleChronicle({ turns: 1 });
  const changes = [
    { player: "orcs", figure: "hexes", by: 1 },
    { player: "elves", figure: "hexes", by: -1 },
  ];
  chronicle.turns[1].chapters[0].entries = [
    { kind: "rebels", text: ["A rising."], players: ["elves", "orcs"], changes },
  ];
  expect(wordsOf(await pageOf(chronicle, "turns/1/"))).toContain("Da Red Fangz Hexes +1 The Sylvan Court Hexes −1");
});

test("a rumour names its place, and claims no sole hearer", async () => {
  const rumours = "rumours: [{ text: Gold, about: B1 }, { text: Hush, about: B1, to: [orcs, elves] }]";
  const { chronicle, dispatches } = await played([rumours], { dispatchesFor: (id) => id === "orcs" });
  expect(wordsOf(await pageOf(chronicle, "rumours/"))).toContain("About Brinemouth (B1)");
  const letter = wordsOf(await theme.render(theme.dispatchPage(chronicle, dispatches[1])));
  expect(letter).toMatch(/About Brinemouth \(B1\) .*Told in confidence to Orcs/);
  expect(letter).not.toMatch(/only|to Orcs and/);
});

test("a campaign's card on the home page is in the campaign's language", async () => {
  const home = await htmlOf(sampleEdition(sampleChronicle({ language: "fr", open: true })), "index.html");
  expect(wordsOf(home)).toContain("Tour 3 · Tour en cours");
});

test("the rules open on what the club has changed", async () => {
  const rules = wordsOf(await pageOf(sampleChronicle(), "rules/"));
  expect(rules).toMatch(/What the club plays differently Costs To claim 2 In place of 3 .*One hex a turn/);
});

test("the 404 page asks for no stylesheet, which it could not find from a subfolder", async () => {
  expect(await htmlOf(sampleEdition(sampleChronicle()), "404.html")).not.toContain('rel="stylesheet"');
});

test.each([
  [[], "the dispatches stay secret"],
  [[sampleDispatch("orcs", 1)], "every dispatch is now open to all"],
])("a personal link to a sealed campaign says what became of the dispatches", async (dispatches, words) => {
  const ending = { winners: [], text: ["It is over."], epilogue: [] };
  expect(await pageOf(sampleChronicle({ ending, sealed: { dispatches } }), "dispatch/")).toContain(words);
});
