import { expect, test } from "vitest";
import { sessionOf } from "../../testing/in-memory.ts";
import { answering, questionsIn } from "../../testing/slips.ts";
import { worded } from "../slip/message.ts";
import { GM } from "../slip/slip.ts";
import { accountEdits, answersForm, awaitedBattlesOf, battlesOf } from "./accounts.ts";
import { faultsOf } from "./roll.ts";

const LAND = "players: { elves: { capital: A1 }, orcs: { capital: B1 }, men: { capital: C1 } }";
const THREE = "players: { elves: {}, orcs: {}, men: {} }";
const MAP = { "map.yaml": "grid: plains plains plains" };
const EMPIRES = {
  ...MAP,
  "campaign.yaml": `rules: mighty-empires\nhouse-rules: { seasons: false, characters: true }
${LAND.replace("A1", "A1, characters: { ael: { name: Ael } }")}`,
};
const CLUB = { "campaign.yaml": `rules: club\nhouse-rules: { results: [rout], battle-numbers: [relics] }\n${THREE}` };
const NONE = { "campaign.yaml": `rules: none\n${THREE}` };

const open = (files, keys = "") => ({ ...files, "turns/1.yaml": `status: open\n${keys}\n` });

/** The battle as it plays once its first form is filled in. */
async function reported(files, author, answers) {
  const session = await sessionOf(files);
  const [form] = awaitedBattlesOf(session.inPlay, author);
  const account = answering(session.inPlay, form, answers);
  expect(answersForm(form, account)).toBe(true);
  const [{ file, after }] = await session.apply(accountEdits(form, account));
  const { inPlay } = await sessionOf({ ...files, [file]: after });
  expect(faultsOf(inPlay)).toEqual([]);
  return { text: after, ...battlesOf(inPlay, author).find(({ id }) => id === form.id).battle };
}

test("a Mighty Empires account gives the score, the trophies and the heroes' deeds", async () => {
  const files = open(EMPIRES, "battles: [{ attacker: elves, defender: orcs, characters: { ael: { duels: 1 } } }]");
  const { winners, text } = await reported(files, "orcs", {
    "elves, victory points": 1500,
    "orcs, victory points": 200,
    "elves, standards captured": 1,
    "ael, characters or monsters killed": 2,
    "ael, duels won": 5,
  });
  expect(winners).toEqual(["elves"]);
  expect(text).toContain("ael: { duels: 1, kills: 2 } }, score: [1500, 200], captured: { elves: { standards: 1 } }");
});

test("a club's account has its own grades and numbers, for any number of sides", async () => {
  const files = open(CLUB, "battles: [{ between: [elves, orcs, men] }]");
  const { winners, text } = await reported(files, "men", { winner: "men", result: "rout", "orcs, relics": 2 });
  expect(winners).toEqual(["men"]);
  expect(text).toContain("winner: men, result: rout, numbers: { relics: { orcs: 2 } }");
});

test.each([CLUB, NONE])("where battles are free, any two players who have not met can report one", async (files) => {
  const { inPlay } = await sessionOf(open(files, "battles: [{ attacker: men, defender: elves, winner: men }]"));
  const titlesFor = (author) => awaitedBattlesOf(inPlay, author).map(({ title }) => worded(inPlay, title));
  expect([titlesFor("elves"), titlesFor(GM)]).toEqual([
    ["Elves against Orcs"],
    ["Elves against Orcs", "Orcs against Men"],
  ]);
  expect(await reported(open(files), GM, { "elves, score": 3, "orcs, score": 17 })).toMatchObject({
    winners: ["orcs"],
  });
});

test("a battle that was postponed can be reported in a later turn", async () => {
  const files = {
    ...MAP,
    "campaign.yaml": `rules: mighty-empires\nhouse-rules: { seasons: false }\n${LAND}`,
    "turns/1.yaml": "order: [elves, orcs, men]\nbattles: [{ attacker: elves, defender: orcs, result: postponed }]",
  };
  const { inPlay } = await sessionOf(files);
  expect(awaitedBattlesOf(inPlay, "orcs").map(({ title, isOptional }) => [worded(inPlay, title), isOptional])).toEqual([
    ["Elves against Orcs (postponed in turn 1)", true],
  ]);
  expect(await reported(files, "orcs", { winner: "orcs" })).toMatchObject({ winners: ["orcs"], resumes: { turn: 1 } });
});

test("a form takes only its own questions, and only its fighters have it", async () => {
  const { inPlay } = await sessionOf(open(EMPIRES, "battles: [{ attacker: elves, defender: orcs }]"));
  const [form] = awaitedBattlesOf(inPlay, "orcs");
  const winner = questionsIn(inPlay, form).get("winner").id;
  const takes = (answers) => answersForm(form, { battle: form.id, answers });
  expect([{ [winner]: "orcs" }, { [winner]: "men" }, { allow: "all" }].map(takes)).toEqual([true, false, false]);
  expect(awaitedBattlesOf(inPlay, "men")).toEqual([]);
});
