import { describe, expect, test } from "vitest";
import { phoneOf, tap } from "../../../testing/composing.ts";
import { REALMS } from "../../../testing/realms.ts";
import { Club, reporting } from "../../../testing/slips.ts";

const FILE = "turns/1.yaml";
const MAP = "legend: { p: plains }\ngrid: |\n  p p p p\n  p p p p\n  p p p p\n";
const FIXTURE = "status: open\nbattles:\n  - { attacker: elves, defender: orcs }\n";
const WON = "status: open\nbattles: [{ attacker: elves, defender: orcs, winner: orcs, result: massacre }]\n";
const empires = (turn) =>
  new Club({ "campaign.yaml": REALMS.replace("[C3]", "[C3, D2, B3]"), "map.yaml": MAP, [FILE]: turn });

const diggers = (turn = "status: open\n") =>
  new Club({
    "campaign.yaml": `rules: club
players: { orcs: { capital: A1 }, elves: { capital: D1 }, men: { capital: D3 } }
house-rules:
  figures: { gold: { start: 9 } }
  actions: { dig: { name: Dig, cost: { gold: 1 } }, spy: { name: Spy, cost: { gold: 1 } } }
  after-battle: [{ who: winners, if: attacking, take: true }]`,
    "map.yaml": MAP,
    [FILE]: turn,
  });

/** Sends a composer's slip, and gives the composer as the phone then has it. */
async function sends(club, player, composer) {
  await club.receive(await club.slip(player, () => composer));
  return composer.sent();
}

const phone = async (club, player, former?) => phoneOf(await club.turn(), player, { draft: former?.draft });

describe("a second slip", () => {
  test("replaces the first, though both go on from orders that the site shows", async () => {
    const club = diggers("status: open\nactions: { orcs: [{ do: dig }] }\n");
    const first = await sends(club, "orcs", tap(await phone(club, "orcs"), /Dig/));
    await sends(club, "orcs", first);
    expect(club.files[FILE].match(/dig|spy/g)).toEqual(["dig", "dig"]);
    const second = await sends(club, "orcs", tap(first.undo(), /Spy/));
    expect(club.files[FILE].match(/dig|spy/g)).toEqual(["dig", "spy"]);
    await sends(club, "orcs", tap(await phone(club, "orcs", second), /Dig/));
    expect(club.files[FILE].match(/dig|spy/g)).toEqual(["dig", "spy", "dig"]);
  });

  test("withdraws an order, though it still holds a result", async () => {
    const club = empires(FIXTURE);
    const won = reporting(await phone(club, "orcs"), { winner: "orcs", result: "minor" });
    const first = await sends(club, "orcs", tap(won, /B2.*claim/));
    expect(club.files[FILE]).toContain("B2");
    await sends(club, "orcs", first.undo());
    expect(club.files[FILE]).toContain("winner: orcs");
    expect(club.files[FILE]).not.toContain("B2");
  });

  test("withdraws a pass on the rest, in phases that offer nothing yet too", async () => {
    const club = empires(FIXTURE);
    const first = await sends(club, "orcs", (await phone(club, "orcs")).passRest(true));
    const phasesOf = ({ slip }) => slip.contents.plans.map(({ phase }) => phase);
    expect(phasesOf(first.passRest(false))).toEqual(phasesOf(first));
  });

  test("withdraws the account of the wrong battle", async () => {
    const club = diggers();
    const first = await sends(club, "orcs", reporting(await phone(club, "orcs"), { winner: "orcs" }));
    const [wrong, right] = first.forms;
    await sends(club, "orcs", first.report(wrong.id).report(right.id, first.draft.accounts[0].answers));
    expect((await club.turn()).battles).toMatchObject([{ winners: ["orcs"], losers: ["men"] }]);
  });

  test("leaves alone a pass that the site has shown, which the draft forgets", async () => {
    const club = empires(WON);
    const first = await sends(club, "orcs", tap(await phone(club, "orcs"), /no orders for the conquest/));
    expect(club.files[FILE]).toContain("orcs: pass");
    const later = await phone(club, "orcs", first);
    expect(later.lines).toEqual([]);
    await sends(club, "orcs", later);
    expect(club.files[FILE]).toContain("orcs: pass");
  });

  test("cannot trade on the GM's having believed the first", async () => {
    const club = empires(FIXTURE);
    const from = await club.turn();
    const tells = (player, answers) => club.slip(player, (one) => reporting(one, answers), { from });
    const chat = [await tells("orcs", { winner: "orcs", result: "minor" }), await tells("elves", { winner: "elves" })];
    const { disputes } = await club.receive(chat.join("\n"));
    await club.receive("", { accept: [disputes[0].accounts[0].id] });
    expect((await club.receive(await tells("orcs", { winner: "orcs", result: "minor" }))).disputes).toEqual([]);
    expect((await club.receive(await tells("orcs", { winner: "orcs", result: "massacre" }))).disputes).toHaveLength(1);
  });
});

test("a quotation that cuts short a slip already received says that it still counts", async () => {
  const club = diggers();
  const slip = await club.slip("orcs", (one) => tap(one, /Dig/));
  await club.receive(slip);
  expect((await club.receive(slip.slice(0, -20))).reply).toContain("the one received earlier still counts");
});

test("a chain goes on, though the GM has written a later phase by hand", async () => {
  const club = empires(`${WON}advances: { elves: pass }\n`);
  await sends(club, "orcs", tap(tap(await phone(club, "orcs"), /B2.*claim/), /C1.*claim/));
  expect(club.files[FILE]).toMatch(/claim: B2.*claim: C1/s);
});

test("a half-filled account survives a reload, and is not sent", async () => {
  const club = empires(FIXTURE);
  const half = await phone(club, "orcs", reporting(await phone(club, "orcs"), { "red fangs, standards captured": 1 }));
  expect([half.draft.accounts.length, half.slip.contents.accounts]).toEqual([1, []]);
  expect(half.faultInAccountOf(half.forms[0].id)).toBeDefined();
});

describe("a club's free battle", () => {
  const SCORES = { "elves, score": 15, "orcs, score": 5 };

  test("is fought for a place, by an attacker, whoever tells it", async () => {
    const club = diggers();
    const slips = [
      await club.slip("elves", (one) => reporting(one, { attacker: "elves", "place at stake": "B2", ...SCORES })),
      await club.slip("orcs", (one) => reporting(one, SCORES)),
    ];
    for (const slip of slips) expect((await club.receive(slip)).receipts[0].parts).toMatchObject([{ fate: "written" }]);
    expect(club.files[FILE]).toContain("- { attacker: elves, defender: orcs, at: B2, score: [15, 5] }");
    expect((await club.turn()).world.land.get("B2").owner).toBe("elves");
  });

  test.each([
    [/^Attack.*Orcs/, []],
    [/^Attack.*A1/, ["orcs"]],
  ])("is the one that its attacker has declared: %s", async (attack, answers) => {
    const club = diggers();
    const told = await club.slip("orcs", (one) => reporting(one, SCORES));
    await club.receive(`${await club.slip("elves", (one) => tap(one, attack, answers))}\n${told}`);
    club.files[FILE] = `actions: { orcs: pass, elves: pass, men: pass }\n${club.files[FILE]}`;
    await club.roll(() => 1);
    expect(club.files[FILE]).toMatch(/battles:\s+- { attacker: elves, defender: orcs.*score: \[15, 5\] }\n$/);
  });
});
