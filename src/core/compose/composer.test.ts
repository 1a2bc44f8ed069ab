import { describe, expect, test } from "vitest";
import { example, inPlayOf, offersAmong, offersOn, phoneOf, receiving, tap } from "../../testing/composing.ts";
import { costsAfter } from "../engine/situation/costs.ts";
import { label } from "../language/say.ts";

const said = (composer, value) => label(value, composer.voice);
const offered = (composer, phase) =>
  offersOn(composer).flatMap((offer) => (offer.phase === phase ? said(composer, offer.text) : []));
const linesOf = (composer) => composer.slip.lines.map((line) => said(composer, line));
const budgetsOf = ({ phases }, phase) =>
  phases.find(({ key }) => key === phase).budgets.map(({ left, of }) => [left, of]);
const phone = async (files, player, options?) => phoneOf(await inPlayOf(files), player, options);
const open = (setup, keys = "") => ({ ...setup, "turns/1.yaml": `status: open\n${keys}\n` });

const EMPIRES = {
  "campaign.yaml": `rules: mighty-empires
house-rules: { seasons: false, races: false, sea: false, costs: { claim: 1 } }
players:
  elves: { capital: A1, hexes: [B1], characters: { ilia: { name: Ilia } } }
  orcs: { capital: H1, hexes: [F1, G1] }
  men: { capital: I1, hexes: [J1, K1, L1] }`,
  "map.yaml": "legend: { p: plains }\ngrid: p p p p p p p p p p p p",
};
const FIXTURE = "events: pass\nmines: waived\nchallenges: { elves: orcs, orcs: pass, men: pass }";
const WON = `${FIXTURE}\nbattles: [{ attacker: elves, defender: orcs, winner: elves }]`;

describe("a chain", () => {
  test("reaches further with each order, while the budget counts down", async () => {
    const start = await phone(open(EMPIRES, WON), "elves");
    expect(offered(start, "conquest").join()).not.toContain("D1");
    const [[points]] = budgetsOf(start, "conquest");
    const both = tap(tap(start, /^Claim C1/), /^Claim D1/);
    expect(budgetsOf(both, "conquest")).toEqual([[points - 2, points]]);
    expect(offered(both, "conquest").join()).toContain("Claim E1");
    const { files } = await receiving(open(EMPIRES, WON), "elves", both);
    expect(files["turns/1.yaml"]).toMatch(/claim: C1.*claim: D1/s);
  });

  test("is undone with all that hung on it", async () => {
    const both = tap(tap(await phone(open(EMPIRES, WON), "elves"), /^Claim C1/), /^Claim D1/);
    expect(linesOf(both.undo())).toEqual([expect.stringMatching(/^Claim C1/)]);
    expect(linesOf(both.undo(0))).toEqual([]);
  });

  test("of spells can be cast before it is known who starts", async () => {
    const contest = { "campaign.yaml": "rules: wizards-of-grob\nplayers: { red: {}, blue: {} }" };
    const once = tap(await phone(contest, "red"), /^Snatchling/);
    const twice = tap(once, /^Snatchling/);
    expect(new Set(linesOf(twice)).size).toBe(2);
    expect(budgetsOf(twice, "orders")[0][0]).toBeLessThan(budgetsOf(once, "orders")[0][0]);
  });

  test("goes on though the others have written their battle", async () => {
    const marched = tap(await phone(example("le-val-des-brumes"), "ambreval"), /Ost.*march to.*C2/);
    expect(offered(marched, "moves")).toContainEqual(expect.stringMatching(/^Le Guet.*march/));
  });
});

describe("a draft", () => {
  test("survives storage, but not its turn", async () => {
    const { draft } = tap(await phone(open(EMPIRES, WON), "elves"), /^Claim C1/);
    expect(linesOf(await phone(open(EMPIRES, WON), "elves", { draft }))).toHaveLength(1);
    expect(linesOf(await phone(open(EMPIRES, WON), "elves", { draft: { ...draft, turn: 0 } }))).toEqual([]);
  });

  test("forgets what the GM has received, and marks what is no longer legal", async () => {
    const composer = tap(await phone(open(EMPIRES, WON), "elves"), /^Claim C1/).sent();
    const { files } = await receiving(open(EMPIRES, WON), "elves", composer);
    expect((await phone(files, "elves", composer)).lines).toEqual([]);
    const ruling = "rulings: [{ why: A gift, hex: C1, set: { owner: men }, before: events }]";
    const lapsed = await phone(open(EMPIRES, `${WON}\n${ruling}`), "elves", composer);
    expect([lapsed.lines.map(({ status }) => status), linesOf(lapsed)]).toEqual([["lapsed"], []]);
  });
});

describe("answers ahead", () => {
  test("rank whom to challenge", async () => {
    const first = tap(await phone(EMPIRES, "elves"), /^Challenge Orcs/);
    const second = offersAmong(first.alternativesTo(0)).find(({ text }) => /Men/.test(said(first, text)));
    const ranked = first.orElse(0, second.id);
    expect(linesOf(ranked)).toEqual([expect.stringMatching(/Orcs.*Men/)]);
    expect(ranked.slip.contents.plans.find(({ phase }) => phase === "challenges").steps[0]).toHaveLength(2);
  });

  test("take hexes if the battle is won, and send no result", async () => {
    const composer = await phone(open(EMPIRES, FIXTURE), "elves");
    const winning = composer.suppose(composer.suppositions[0].id);
    const both = tap(tap(winning, /^Claim C1/), /^Claim D1/);
    expect(both.suppose("lost").lines.map(({ status }) => status)).toEqual(["firm", "supposed"]);
    expect(both.slip.contents.accounts).toEqual([]);
    const { parts } = await receiving(open(EMPIRES, FIXTURE), "elves", both);
    expect(parts.map(({ fate }) => fate)).toEqual(["kept", "kept"]);
  });

  test("cover an advance that the battle may earn, and the choice that it may bring", async () => {
    const ahead = tap(await phone(open(EMPIRES, FIXTURE), "elves"), /advance for Ilia/).pick("advances", ["BS"]);
    expect(ahead.lines[0].status).toBe("forecast");
    expect(ahead.slip.contents.plans.find(({ phase }) => phase === "advances")).toMatchObject({ picks: ["BS"] });
  });

  test("cover whom a double agent sends a rival against", async () => {
    const { phases } = tap(await phone(EMPIRES, "elves"), /^Double Agent/, ["orcs"]);
    expect(phases.find(({ key }) => key === "events").foreseen.among).toEqual(["elves", "men"]);
  });
});

test("a spell counts against the gold before its die is rolled", async () => {
  const cast = tap(await phone(example("the-salt-marches"), "thorn"), /^Cast a spell/);
  const [[left, of]] = budgetsOf(cast, "autumn");
  expect(of - left).toBe(100);
});

test("a name that is taken is refused, and why", async () => {
  const composer = await phone(EMPIRES, "elves");
  expect(() => tap(composer, /^Recruit/, ["ILIA"])).toThrow(
    expect.objectContaining({ reason: expect.objectContaining({ kind: "nameTaken" }) }),
  );
});

const army = (id, more = "") =>
  `${id}: { reserve: 3, units: { Chief: { type: hero, points: 50 }, Pikes: { type: core, points: 50 }, Bows: { type: core, points: 50 }${more} } }`;
const LINES = {
  "campaign.yaml": `rules: supply-lines
players:
  empire: { capital: A1, hexes: [B1], supply: 9, armies: { ${army("first")} } }
  orcs: { capital: D1, hexes: [C1], supply: 9, armies: { ${army("horde")} } }`,
  "map.yaml": "legend: { m: mountain }\ngrid: m m m m",
};
const QUEUED = "order: [empire, orcs]\nmoves: { orcs: [{ army: horde, path: [C1] }] }";

describe("a player who is queued behind another", () => {
  test("composes a whole march all the same", async () => {
    const composer = await phone(open(LINES, "order: [empire, orcs]"), "orcs");
    expect(linesOf(tap(tap(composer, /march to C1/), /march to D1/))).toHaveLength(2);
  });

  test("is asked for nothing once their moves are in, and can only replace them", async () => {
    const { asked, phases } = await phone(open(LINES, QUEUED), "orcs");
    expect(asked).toEqual([]);
    expect(phases.map(({ key, isWaiting }) => [key, isWaiting])).toEqual([["moves", true]]);
  });
});

test("provisions are asked for, and passed, under their own phase", async () => {
  const composer = await phone(open(LINES), "empire");
  const isOfProvisions = ({ text }) => /provisions/.test(said(composer, text));
  for (const all of [composer.asked, offersOn(composer)])
    expect(all.filter(isOfProvisions).map(({ phase }) => phase)).toEqual(["provision"]);
  const { parts } = await receiving(open(LINES), "empire", tap(composer, /provisions/));
  expect(parts.map(({ fate }) => fate)).toEqual(["written"]);
});

test("a late player spies on armies where they stood before the marches", async () => {
  const marched = "order: [empire, orcs]\nmoves: { empire: [{ army: first, path: [B1, C1] }] }";
  expect(offered(await phone(open(LINES, marched), "orcs"), "espionage").join()).not.toContain("First");
});

test("the map's costs are those of the moves that anyone can see are on offer", async () => {
  const costsIn = async (files) =>
    costsAfter(await inPlayOf(files)).map(
      ({ player, at, text }) => `${player} ${at} ${label(text, { language: "en" })}`,
    );
  const first = expect.stringMatching(/^empire B1 First: \d supply, to march in$/);
  expect(await costsIn(open(LINES))).toEqual([first, expect.stringMatching(/^orcs C1/)]);
  expect(await costsIn(open(LINES, QUEUED))).toEqual([first]);
  expect(await costsIn(open(EMPIRES, WON))).toContain("elves C1 1 empire point: 1 to claim");
  expect((await costsIn(open(EMPIRES, `${WON}\nconquest: { elves: pass }`))).join()).not.toContain("elves");
});

describe("a club's banners", () => {
  const BANNERS = {
    "campaign.yaml": `rules: club
house-rules: { banners: { allowed: 2 } }
players:
  orcs: { capital: A1, places: [B1] }
  elves: { capital: D1 }`,
    "map.yaml": "legend: { p: plains }\ngrid: p p p p",
  };
  // The orcs have raised a second banner, and leave it idle.
  const after = (others) => ({
    ...BANNERS,
    "turns/1.yaml": "orders: { orcs: [{ banner: A1, move: B1 }], elves: pass }",
    "turns/2.yaml": `status: open\norders: { orcs: [{ banner: B1, do: hold }]${others} }`,
  });

  test("are ordered in a sealed slip, unlike an empire's conquests", async () => {
    const slips = [await phone(BANNERS, "orcs"), await phone(EMPIRES, "elves")].map(({ slip }) => slip.isSecret);
    expect(slips).toEqual([true, false]);
  });

  test("take new orders while they are secret, and none once the others' are shown", async () => {
    expect(offered(await phone(after(""), "orcs"), "orders")).toContain("At A1, hold");
    expect(offered(await phone(after(", elves: pass"), "orcs"), "orders")).toEqual([]);
  });
});
