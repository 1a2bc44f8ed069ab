import { expect, test } from "vitest";
import { dispatchOf, lookingAhead } from "../../core/engine/chronicler/dispatches.ts";
import { packSituation, situationOf } from "../../core/engine/situation/situation.ts";
import { label } from "../../core/language/say.ts";
import { inPlayOf, offersOn, phoneOf, receiving, tap } from "../../testing/composing.ts";
import { sessionOf } from "../../testing/in-memory.ts";

const FILE = "turns/1.yaml";

const unit = (name, type, points = 50) => `${name}: { type: ${type}, points: ${points} }`;
const army = (id, ...more) =>
  `${id}: { reserve: 3, units: { ${[unit(`${id} chief`, "hero"), unit(`${id} pikes`, "core"), unit(`${id} bows`, "core"), ...more]} } }`;

const campaign = (empire, keys = "") => ({
  "campaign.yaml": `rules: supply-lines
house-rules: { army-points: 3000 }
players:
  empire: { capital: A1, supply: 40, armies: { ${empire} } }
  orcs: { capital: B1, supply: 9, armies: { ${army("horde")}, ${army("mob")} } }`,
  "map.yaml": "legend: { m: mountain }\ngrid: m m m m",
  [FILE]: `status: open\norder: [empire, orcs]\n${keys}`,
});

test("an army can be raised under a lord, with no hero", async () => {
  const files = campaign("");
  const rich = tap(phoneOf(await inPlayOf(files), "empire"), /into crowns/, [20]);
  const { phase, id, blanks } = offersOn(rich).find(({ action }) => /lord/i.test(label(action, rich.voice)));
  const answers = blanks.map(({ kind, isOptional }, index) =>
    isOptional ? undefined : kind === "number" ? 500 : `Unit ${index}`,
  );
  const received = await receiving(files, "empire", rich.take(phase, id, answers));
  expect(received.parts.map(({ fate }) => fate)).toEqual(["written", "written"]);
  expect(received.files[FILE].match(/lord|hero|core/g)).toEqual(["lord", "core", "core", "core"]);
});

test("units that cannot go alone are transferred together", async () => {
  // The lord makes the second army large, and it then needs a third core unit.
  const first = army("first", unit("Guns", "special", 200), unit("Levy", "core", 20), unit("Duke", "lord", 1700));
  const files = campaign(`${first}, ${army("second", unit("Knights", "special", 300))}`);
  const together = tap(phoneOf(await inPlayOf(files), "empire"), /Duke.*Levy/);
  expect((await receiving(files, "empire", together)).files[FILE]).toMatch(/transfer: \[Duke, Levy\]/);
});

test("a counter-bid tells nothing of the spy, the bid or the army spied on", async () => {
  const spiedOn = (order) => campaign(`${army("first")}, ${army("second")}`, `espionage: [{ ${order} }]`);
  const [one, other] = [spiedOn("army: first, target: horde, bid: 1"), spiedOn("army: second, target: mob, bid: 30")];
  const pageOf = async (files) => packSituation(situationOf(await inPlayOf(files), "orcs"));
  expect(await pageOf(one)).toBe(await pageOf(other));
  const countered = tap(phoneOf(await inPlayOf(one), "orcs"), /^Counter|against/i, [2]).sent();
  const { files } = await receiving(one, "orcs", countered);
  expect(files[FILE]).toContain("counter: 2");
  expect(phoneOf(await inPlayOf(files), "orcs", countered).lines).toEqual([]);
});

test("after a finished turn, the dispatch lists what the next one awaits", async () => {
  const session = await sessionOf({ ...campaign(army("first")), [FILE]: "order: [empire, orcs]\n" });
  const { last } = session;
  const dispatches = [dispatchOf(last, "empire", [], { language: "en" })];
  const debts = lookingAhead(dispatches, last).map(({ awaited }) => awaited.length);
  const owed = (await session.needs()).filter(({ players }) => players.includes("empire"));
  expect([debts, owed.length > 0]).toEqual([[owed.length], true]);
});
