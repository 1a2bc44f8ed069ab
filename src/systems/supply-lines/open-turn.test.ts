import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { plainText } from "../../core/language/say.ts";
import { campaignOf, chronicleAt, logOf, run } from "../../testing/campaigns.ts";

const UNITS =
  "{ Chief: { type: hero, points: 50 }, Pikes: { type: core, points: 20 }, Bows: { type: core, points: 20 } }";
const army = `{ reserve: 6, units: ${UNITS} }`;

/** The empire plays first, then the orcs, then the dwarfs. The horde and the throng touch. */
const open = (turn: string) =>
  campaignOf({
    "campaign.yaml": `rules: supply-lines
players:
  empire: { capital: A1, hexes: [B1], supply: 5, armies: { first: ${army} } }
  orcs: { capital: D1, hexes: [C1], supply: 5, armies: { horde: ${army}, mob: ${army} } }
  dwarfs: { capital: D2, hexes: [C2], supply: 5, armies: { throng: ${army} } }`,
    "map.yaml": "grid: |\n  valley mountain valley mountain unknown\n  unknown desert mountain village valley\n",
    "turns/1.yaml": `status: open\n${turn}\n`,
  });

const seenBy = async (player: string, turn: string) => {
  const { chronicle, dispatches } = await chronicleAt(open(turn), { dispatchesFor: (id) => id === player });
  return { chronicle, dispatches };
};
const awaitedOf = async (player: string, turn: string) =>
  (await seenBy(player, turn)).dispatches[1].awaited.map(plainText).join("\n");

async function rolled(turn: string) {
  const campaign = open(turn);
  const { stdout, stderr } = await run(campaign, "roll");
  expect(stderr).toBe("");
  return { stdout, text: readFileSync(join(campaign, "turns/1.yaml"), "utf8") };
}

describe("while an earlier player owes orders", () => {
  const moves = (orders: string, more = "") => `moves: { orcs: [${orders}] }\n${more}`;
  const ATTACK = "{ army: horde, path: [D2] }";

  test.each([
    ["march", moves("{ army: horde, path: [C1, B1], notes: Onward }")],
    ["exploration", moves("{ army: horde, explore: E1, roll: 6 }")],
    ["awaited die", moves("{ army: horde, explore: E1 }")],
    ["merger", moves("{ army: mob, merge: horde }")],
    ["stance", "moves: { orcs: pass }\nstances: { horde: share }"],
    ["meeting", moves(ATTACK)],
    ["battle", moves(ATTACK, "battles: [{ attacker: orcs, defender: dwarfs, winner: orcs }]")],
    ["new army", moves("", `troops: { orcs: [{ convert: 1 }, { raise: levy, units: ${UNITS} }] }`)],
  ])("a later player's %s shows neither on the site nor in another's dispatch", async (_, turn) => {
    for (const player of ["empire", "dwarfs"])
      expect(await seenBy(player, turn)).toEqual(await seenBy(player, "moves: { orcs: pass }"));
  });

  test("the GM still has it checked, and sees its effect", async () => {
    const { stdout, stderr } = await run(open(moves("{ army: horde, path: [A1] }")), "check");
    expect(stdout + stderr).toContain("D1 does not touch A1");
    expect(JSON.parse((await run(open(moves(ATTACK)), "state", "--json")).stdout).armies.horde.at).toBe("D2");
  });

  test.each([`moves: { empire: pass, orcs: [${ATTACK}] }`, moves(ATTACK, "absent: [empire]")])(
    "it is published with %s",
    async (turn) => {
      expect(logOf((await seenBy("", turn)).chronicle.turns[1])).toContain("Horde (Orcs) marched from D1 to D2.");
    },
  );
});

describe("a spy's die", () => {
  const spying = (more = "") => `espionage: [{ army: horde, target: throng, bid: 2${more} }]\nmoves: pass`;

  test("waits for a counter-bid, which only the target is asked for", async () => {
    const { stdout, text } = await rolled(spying());
    expect(text).not.toContain("roll");
    expect(stdout).toContain("a counter-bid against a spy");
    expect(await awaitedOf("dwarfs", spying())).toBe("Orders for a counter-bid against a spy");
    expect(await seenBy("empire", spying())).toEqual(await seenBy("empire", "moves: pass"));
  });

  test.each(["1", "0", "pass"])("is rolled after `counter: %s`", async (counter) => {
    expect((await rolled(spying(`, counter: ${counter}`))).text).toMatch(/roll: \d/);
  });
});

test("the deserters' die waits for the choice to disband", async () => {
  const hungry = "rulings: [{ why: Rot, army: first, set: { at: C1, reserve: 0, upkeep: 20 }, before: order }]";
  expect((await rolled(hungry)).text).not.toContain("desertion");
  expect((await rolled(`${hungry}\ndisband: { first: pass }`)).text).toContain("desertion");
});

test.each(["", "espionage: [{ army: throng, target: horde, bid: 2 }]", "moves: { empire: pass }"])(
  "a dispatch lists all that `status --secrets` asks of its player, and no more (%s)",
  async (turn) => {
    const { stdout } = await run(open(turn), "status", "--secrets");
    for (const player of ["orcs", "dwarfs"]) {
      const line = stdout
        .toLowerCase()
        .split("\n")
        .find((one) => one.startsWith(`• ${player}:`));
      const owed = (await awaitedOf(player, turn)).toLowerCase().split("\n");
      expect(line).toBe(`• ${player}: ${owed.slice(0, -1).join(", ")} and ${owed.at(-1)}.`);
    }
  },
);

test("provisions and spies are awaited until given or passed", async () => {
  expect(await awaitedOf("orcs", "")).toMatch(/provisions, if any\n.*spying, if any/);
  expect(await awaitedOf("orcs", "provision: { mob: pass }\nespionage: [orcs: pass]")).not.toContain("if any");
});

test("an army raised this turn is not asked for provisions, which come first", async () => {
  const raising = `[{ convert: 1 }, { raise: second, units: ${UNITS} }]`;
  expect(await awaitedOf("empire", `disband: { first: all }\ntroops: { empire: ${raising} }`)).not.toContain(
    "provisions",
  );
});

test("a player's options say nothing of the others' secret orders, nor of who spies on them", async () => {
  const options = async (turn: string) => (await run(open(turn), "options", "orcs")).stdout;
  const secrets = `provision: { first: 2 }\ntroops: { dwarfs: [{ convert: 1 }, { raise: host, units: ${UNITS} }] }`;
  expect(await options(secrets)).toBe(await options(""));
  const spying = (target: string, bid: number) =>
    options(`espionage: [{ army: throng, target: ${target}, bid: ${bid} }]`);
  expect(await spying("horde", 1)).toContain("Bid against a spy");
  expect(await spying("horde", 1)).toBe(await spying("mob", 4));
});

test("the weather is not refused while the missing votes could carry it", async () => {
  const status = async (more: string) => (await run(open(`weather: { approved-by: [orcs]${more} }`), "status")).stdout;
  expect((await status(", refused-by: [empire]")).match(/.*vote.*/g)).toEqual([expect.stringContaining("Dwarfs")]);
  expect(await status(", refused-by: [empire, dwarfs]")).not.toContain("vote");
});
