import { describe, expect, test } from "vitest";
import { offersAmong, phoneOf, tap } from "../../testing/composing.ts";
import { FIRST_TURN, REALMS } from "../../testing/realms.ts";
import { Club, keyOf, reporting } from "../../testing/slips.ts";
import { worded } from "../slip/message.ts";
import { GM } from "../slip/slip.ts";
import { writeSlip } from "../slip/write.ts";

const FILE = "turns/1.yaml";
const MAP = "legend: { p: plains }\ngrid: |\n  p p p p\n  p p p p\n  p p p p\n";
const FIXTURE = "status: open # Until Sunday\nbattles:\n  - { attacker: elves, defender: orcs } # At Maud's\n";
const FOUGHT = FIXTURE.replace("orcs }", "orcs, winner: orcs, result: minor }");

/** The orcs are the smaller, and so play first. */
const SETUP = REALMS.replace("[C3]", "[C3, D2, B3]");

const clubOf = (turn, hasKeys = false) => new Club({ "campaign.yaml": SETUP, "map.yaml": MAP, [FILE]: turn }, hasKeys);
const claim = (hex) => (composer) => tap(composer, new RegExp(`${hex}.*claim`));
const raid = (composer) => tap(composer, /Raid/);
const telling = (answers) => (composer) => reporting(composer, answers);
const statusesOf = ({ receipts }) => receipts.map(({ status }) => status);

describe("orders", () => {
  test("are written among the GM's comments, once however often they are pasted", async () => {
    const club = clubOf(FOUGHT);
    const slip = await club.slip("orcs", claim("B2"));
    const { told, reply } = await club.receive(`${slip}\n${slip}`);
    expect(club.files[FILE]).toBe(`${FOUGHT}conquest:\n  orcs:\n    - { claim: B2 }\n`);
    expect([told, reply]).toMatchInlineSnapshot(`
      [
        [
          "Red Fangs: slip received.",
          "Conquest · Claim B2, for 2 empire points: 2 to claim",
        ],
        "Realms, turn 1
      Red Fangs: slip received.
      Still to be heard from: Red Fangs and Wood Elves.",
      ]
    `);
    const again = await club.receive(slip);
    expect([statusesOf(again), again.changes]).toEqual([["known"], []]);
  });

  test.each([
    ["together", (first, second) => [`${second}\n${first}`]],
    ["in order", (first, second) => [first, second]],
    ["out of order", (first, second) => [second, first]],
  ])("the later slip replaces the earlier, pasted %s", async (_, pastes) => {
    const club = clubOf(FOUGHT);
    const [first, second] = [await club.slip("orcs", claim("B2")), await club.slip("orcs", claim("C1"))];
    for (const chat of pastes(first, second)) await club.receive(chat);
    expect(club.files[FILE]).toBe(`${FOUGHT}conquest:\n  orcs:\n    - { claim: C1 }\n`);
  });

  test("that have had their dice cannot be taken back", async () => {
    const club = clubOf(`${FOUGHT}events: { elves: pass, orcs: pass }\n`);
    const from = await club.turn();
    await club.receive(`${await club.slip("orcs", raid)}\n${await club.slip("elves", (one) => one.passRest(true))}`);
    await club.roll(() => 1);
    const rolled = club.files[FILE];
    expect(rolled).toContain("raid: [1, 1]");
    await club.receive(await club.slip("orcs", raid, { from }));
    expect(club.files[FILE]).toBe(rolled);
  });

  test.each(["[{ raid: [3, 4] }]", "pass"])("written by hand as %s stand until the GM deletes them", async (own) => {
    const club = clubOf(FOUGHT);
    const slip = await club.slip("orcs", claim("B2"));
    club.files[FILE] += `conquest: { orcs: ${own} }\n`;
    const { told, changes } = await club.receive(slip);
    expect([told[0], changes]).toEqual([expect.stringMatching(/^Red Fangs: slip refused/), []]);
    expect(told[1]).toContain("by hand");
    club.files[FILE] = FOUGHT;
    expect(statusesOf(await club.receive(slip))).toEqual(["received"]);
  });

  test.each([
    ["changed", (text) => text.replace("B2", "A3")],
    ["added to", (text) => `${text}    - raid: [3, 4]\n`],
    ["deleted", () => FOUGHT],
  ])("that the GM has %s stay as the GM left them", async (_, edit) => {
    const club = clubOf(FOUGHT);
    const slip = await club.slip("orcs", claim("B2"));
    await club.receive(slip);
    const edited = edit(club.files[FILE]);
    club.files[FILE] = edited;
    await club.receive(`${slip}\n${await club.slip("elves", (one) => one)}`);
    expect(club.files[FILE]).toBe(edited);
  });

  test("given ahead wait for the battle, and fall back on the second choice", async () => {
    const club = clubOf(FIXTURE);
    const ranking = (start) => {
      const composer = claim("B2")(start.suppose("won minor"));
      const other = offersAmong(composer.alternativesTo(0)).find(({ text }) =>
        /C1.*claim/.test(worded(start.turn, text)),
      );
      return composer.orElse(0, other.id);
    };
    expect((await club.receive(await club.slip("orcs", ranking))).told[1]).toMatch(/B2.*or else.*C1.*kept for later/);
    expect(club.files[FILE]).toBe(FIXTURE);
    club.files[FILE] = FOUGHT;
    club.files["campaign.yaml"] = SETUP.replace("B3]", "B3, B2]");
    const { news } = await club.roll(() => 1);
    expect(news).toMatchObject([{ player: "orcs", fate: "written" }]);
    expect(club.files[FILE]).toContain("claim: C1");
  });
});

describe("a refusal names its slip, and the others still count", () => {
  const flipped = (text, at) => `${text.slice(0, at)}${text[at] === "A" ? "B" : "A"}${text.slice(at + 1)}`;

  test("wherever it is cut or altered", async () => {
    const club = clubOf(FOUGHT, true);
    const [slip, other] = [await club.slip("elves", raid), await club.slip("orcs", claim("B2"))];
    await club.receive(other);
    for (let at = slip.indexOf("CCSLIP") + 20; at < slip.length; at += 7) {
      for (const damaged of [slip.slice(0, at), flipped(slip, at)]) {
        const { told } = await club.receive(`${other}\n${damaged}`);
        expect(told).toContain(
          "Wood Elves: slip refused, as it was cut short or altered, and must be sent again whole.",
        );
        expect(told).toContain("Red Fangs: slip already received.");
      }
    }
  });

  const NOTHING = { plans: [], accounts: [], leavesToChance: false };
  const plan = (phase, steps = []) => ({ phase, steps, picks: [], passes: false });

  test.each([
    [{ turn: 2 }, "it is for turn 2, and turn 1 is being played"],
    [{ campaign: "other" }, "it is for another campaign, other"],
    [{ player: "dwarfs" }, "nobody of that name is playing"],
    [{ key: keyOf("elves") }, "not this player's current one"],
    [{ plans: [plan("rulings")] }, "something other than its author's orders"],
    [{ player: GM, key: undefined, plans: [plan("conquest")] }, "something other than its author's orders"],
    [{ plans: [plan("conquest", [[{ offer: "allow", answers: [{ raid: 12 }] }]])] }, "nothing in it can be played"],
  ])("%j", async (change, reason) => {
    const club = clubOf(FOUGHT, true);
    const { key, ...slip } = {
      campaign: "campaign",
      turn: 1,
      player: "orcs",
      moment: 1,
      key: keyOf("orcs"),
      ...NOTHING,
      ...change,
    };
    const { told, changes } = await club.receive(await writeSlip(slip, { title: "", lines: [], key }));
    expect([told[0], changes]).toEqual([expect.stringContaining(reason), []]);
  });

  test("last week's slips, in an export, call for no word to the players", async () => {
    const club = clubOf(FOUGHT);
    const old = await club.slip("orcs", claim("B2"));
    await club.receive(old);
    club.files[FILE] = FIRST_TURN.split("---\n")[1];
    const { past, receipts, changes } = await club.receive(
      `${old}\n${await club.slip("elves", (one) => one.passRest(true))}`,
    );
    expect([past, receipts]).toMatchObject([[{ player: "orcs", turn: 1 }], [{ status: "received" }]]);
    expect(changes.map(({ file }) => file)).toEqual(["turns/2.yaml", "slips/2.json"]);
  });
});

describe("the GM's word", () => {
  test("is awaited for an unsigned slip, which replaces nothing meanwhile", async () => {
    const club = clubOf(FOUGHT, true);
    const [signed, unsigned] = [
      await club.slip("orcs", claim("B2")),
      await club.slip("orcs", claim("C1"), { isSigned: false }),
    ];
    expect(statusesOf(await club.receive(`${signed}\n${unsigned}`))).toEqual(["received", "waits"]);
    expect(club.files[FILE]).toContain("B2");
    const [{ id, parts }] = (await club.receive("")).receipts;
    expect(parts).toMatchObject([{ words: expect.stringContaining("C1"), fate: "written" }]);
    await club.receive("", { accept: [id] });
    expect(club.files[FILE]).toBe(`${FOUGHT}conquest:\n  orcs:\n    - { claim: C1 }\n`);
  });

  test("can decline any slip, for good", async () => {
    const club = clubOf(FOUGHT);
    const slip = await club.slip("orcs", claim("B2"));
    const [{ id }] = (await club.receive(slip)).receipts;
    await club.receive("", { decline: [id] });
    const again = await club.receive(slip);
    expect([statusesOf(again), again.changes, again.turn.orders.conquest]).toEqual([["declined"], [], undefined]);
  });

  test.each([
    ["two winners", { winner: "elves" }],
    ["two grades", { winner: "orcs", result: "massacre" }],
    ["a winner and a score", { "wood elves, victory points": 900, "red fangs, victory points": 0 }],
  ])("settles accounts that disagree: %s", async (_, answers) => {
    const club = clubOf(FIXTURE);
    const orcs = await club.slip("orcs", telling({ winner: "orcs", result: "minor" }));
    const elves = await club.slip("elves", telling(answers));
    await club.receive(orcs);
    expect(club.files[FILE]).toBe(FOUGHT);
    const { disputes, reply } = await club.receive(elves);
    expect([club.files[FILE], reply]).toEqual([FIXTURE, expect.stringContaining("the accounts disagree")]);
    const believed = await club.receive("", { accept: [disputes[0].accounts[0].id] });
    expect([believed.disputes, club.files[FILE]]).toEqual([[], FOUGHT]);
  });
});

describe("an account", () => {
  test("sent alone withdraws no order", async () => {
    const club = clubOf(FIXTURE);
    await club.receive(await club.slip("orcs", (one) => claim("B2")(one.suppose("won minor"))));
    await club.receive(await club.slip("orcs", telling({ winner: "orcs", result: "minor" })));
    expect(club.files[FILE]).toBe(`${FOUGHT}conquest:\n  orcs:\n    - { claim: B2 }\n`);
  });

  test("never changes a result that the GM has typed", async () => {
    const club = clubOf(FIXTURE);
    const slip = await club.slip("elves", telling({ winner: "elves" }));
    club.files[FILE] = FOUGHT;
    expect(await club.receive(slip)).toMatchObject({ receipts: [{ status: "refused" }], changes: [] });
  });

  test("of a postponed battle waits for the phases before it, which it would close", async () => {
    const club = clubOf("battles: [{ attacker: elves, defender: orcs, result: postponed }]");
    expect((await club.receive(await club.slip(GM, telling({ winner: "orcs" })))).told[1]).toContain("kept for later");
    for (const player of ["elves", "orcs"]) await club.receive(await club.slip(player, (one) => one.passRest(true)));
    expect((await club.turn()).battles).toMatchObject([{ winners: ["orcs"], resumes: { turn: 1 } }]);
  });

  const THREE = { "campaign.yaml": "rules: none\nplayers: { elves: {}, orcs: {}, men: {} }", [FILE]: "status: open\n" };

  test("of a game that nothing called for is one battle, whoever tells it", async () => {
    const club = new Club(THREE);
    const slips = [];
    for (const author of ["elves", "orcs", GM]) slips.push(await club.slip(author, telling({ winner: "orcs" })));
    for (const slip of slips) await club.receive(slip);
    expect((await club.turn()).battles).toMatchObject([{ winners: ["orcs"], losers: ["elves"] }]);
  });

  test("of other players' battle is refused", async () => {
    const club = new Club(THREE);
    const borrowed = telling({ winner: "orcs" })(phoneOf(await club.turn(), "orcs"));
    const { told, changes } = await club.receive(await club.slip("men", () => borrowed));
    expect([told[1], changes]).toEqual([expect.stringContaining("only their own battles"), []]);
  });
});

test("the file of kept slips keeps its format", async () => {
  const club = clubOf(FIXTURE);
  await club.receive(await club.slip("orcs", (one) => claim("B2")(telling({ winner: "orcs", result: "minor" })(one))));
  expect(club.files["slips/1.json"]).toMatchInlineSnapshot(`
    "{"format": 1, "time": 1700000000002, "verdicts": {},
    "slips": [
    {"campaign":"campaign","turn":1,"player":"orcs","moment":1700000000001,"contents":[[["events",[],[],0,0],["battles",[],[],0,"7452B7G"],["conquest",[[["EKYA3V8"]]],[],0,0],["advances",[],[],0,0]],[["034WB4R",{"PNZ5JZG":"orcs","5KZ8SQ0":"minor"}]],0],"standing":"counts","words":[[],[],["Claim B2, for 2 empire points: 2 to claim"],[]]}
    ],
    "entries": [
    {"player":"","moment":1700000000001,"phase":"battles","subject":"034WB4R","answers":{"PNZ5JZG":"orcs","5KZ8SQ0":"minor"},"words":"Wood Elves against Red Fangs (winner: Red Fangs, result: minor victory)","difference":{"path":["battles",0],"before":{"attacker":"elves","defender":"orcs"},"after":{"attacker":"elves","defender":"orcs","winner":"orcs","result":"minor"}},"time":1700000000002,"dice":"EGB3H98"},
    {"player":"orcs","moment":1700000000001,"phase":"conquest","step":0,"subject":"EKYA3V8","answers":[],"words":"Claim B2, for 2 empire points: 2 to claim","difference":{"path":["conquest","orcs",0],"after":{"claim":"B2"}},"time":1700000000002,"dice":"EGB3H98"}
    ]}
    "
  `);
  club.files["slips/1.json"] = "{";
  await expect(club.receive("")).rejects.toMatchObject({ problems: [{ message: { kind: "damagedLedger" } }] });
});
