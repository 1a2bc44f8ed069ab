/** Whole turns, from phones to a finished file, with no order typed by the GM. */
import { load } from "js-yaml";
import { describe, expect, test } from "vitest";
import { readCase } from "../../../testing/cases.ts";
import { Chance } from "../../../testing/chance.ts";
import { sessionOf } from "../../../testing/in-memory.ts";
import { playCampaign as playClub } from "../../../testing/players/club.ts";
import { playCampaign as mightyEmpires } from "../../../testing/players/mighty-empires.ts";
import { ordering, slipsTo } from "../../../testing/players/phones.ts";
import { playCampaign as planetaryEmpires } from "../../../testing/players/planetary-empires.ts";
import { playCampaign as supplyLines } from "../../../testing/players/supply-lines.ts";
import { playCampaign as grob } from "../../../testing/players/wizards-of-grob.ts";
import { answering, Club } from "../../../testing/slips.ts";
import { everyoneIn } from "../../engine/battles/battles.ts";

function club({ seed, turns }) {
  const { files } = readCase("src/systems/club/cases/long-2-banners-on-the-border.case");
  const setup = Object.entries(files).filter(([path]) => !path.startsWith("turns/"));
  return playClub(Object.fromEntries(setup), { seed, turns });
}

const SEEDS = [...Array(Number(process.env.FUZZ_RUNS ?? 1)).keys()];
const FILE = "turns/3.md";

const keysIn = ({ files }) => load(files[FILE].split("---\n")[1]);

async function opened(play, seed) {
  const size = play === grob ? 9 : 5;
  const files = await play({ seed, turns: 2, players: 4, columns: size, rows: size });
  const setup = files["campaign.yaml"].replace(/\bturns: 2/, "turns: 9");
  const table = new Club(
    { ...files, "campaign.yaml": setup, [FILE]: "---\n# Mine\nstatus: open\n---\nA story.\n" },
    true,
  );
  const chance = new Chance(seed);
  await table.roll(chance.die);
  return { table, chance };
}

/** Every fighter tells the same story: the first of them won. */
const withReports = (start) =>
  start.forms
    .filter(({ isOptional }) => !isOptional)
    .reduce((composer, form) => {
      const { answers } = answering(composer.turn, form, { winner: everyoneIn(form.battle)[0] });
      return composer.report(form.id, answers);
    }, start);

/** The GM pastes the chat, and rolls. */
async function sitting(table, chance, compose) {
  const slips = await slipsTo(table, chance, compose);
  const chat = slips.join("\nsee you Thursday\n");
  const { receipts, disputes } = await table.receive(chat);
  expect([receipts.map(({ status }) => status), disputes]).toEqual([slips.map(() => "received"), []]);
  expect((await table.receive(chat)).changes).toEqual([]);
  const rolled = await table.roll(chance.die);
  expect(rolled.faults).toEqual([]);
  expect((await table.receive(chat)).changes).toEqual([]);
  return rolled;
}

async function expectFinished({ files }) {
  expect(files[FILE]).toMatch(/^---\n# Mine\nstatus: open\n.+---\nA story.\n$/s);
  const { last } = await sessionOf({ ...files, [FILE]: files[FILE].replace("status: open\n", "") });
  expect([last.number, last.isOpen]).toEqual([3, false]);
  return last;
}

describe.each(Object.entries({ mightyEmpires, planetaryEmpires, supplyLines, grob, club }))("%s", (_, play) => {
  test.each(SEEDS)("slips and dice alone finish a turn (seed %i)", async (seed) => {
    const { table, chance } = await opened(play, seed);
    let rolled = await sitting(table, chance, (composer) => ordering(composer, chance));
    for (let left = 3; left > 0 && rolled.owed.length > 0; left--)
      rolled = await sitting(table, chance, (composer) => withReports(composer).passRest(true));
    expect(rolled.owed.map(({ kind, slot }) => `${kind} ${slot.path} ${table.files[FILE]}`)).toEqual([]);
    await expectFinished(table);
  });

  test.each(SEEDS)("slips pasted one by one, in any order, write what they do together (seed %i)", async (seed) => {
    const { table, chance } = await opened(play, seed);
    const slips = await slipsTo(table, chance, (composer) => ordering(composer, chance));
    const piecemeal = Object.assign(new Club(table.files, true), { now: table.now });
    const { receipts } = await table.receive(slips.join("\n"));
    for (const slip of chance.shuffled(slips)) await piecemeal.receive(slip);
    expect(receipts.flatMap(({ parts }) => parts).some(({ fate }) => fate === "written")).toBe(true);
    expect(keysIn(piecemeal)).toEqual(keysIn(table));
  });
});

test.each(SEEDS)("a Mighty Empires year, with every rule on, takes two sittings (seed %i)", async (seed) => {
  const { table, chance } = await opened(mightyEmpires, seed);
  // A war in winter is a second evening of games, which no slip can foresee.
  const isWanted = ({ edit }) => edit.path[0] !== "winter-battles" && edit.value !== "pass";
  const planning = (composer) => ordering(composer, chance, isWanted);
  const first = await sitting(table, chance, (composer) => planning(composer.suppose(composer.suppositions[0]?.id)));
  expect(first.turn.tables).toMatchObject({ seasons: true, races: true, sea: true, characters: true });
  expect(first.turn.battles.map(({ outcome }) => outcome)).toContain("awaited");
  const second = await sitting(table, chance, (composer) => planning(withReports(composer)));
  expect([...second.owed, ...second.held].map(({ kind, slot }) => `${kind} ${slot.path} ${table.files[FILE]}`)).toEqual(
    [],
  );
  expect((await expectFinished(table)).orders.conquest.size).toBeGreaterThan(0);
});
