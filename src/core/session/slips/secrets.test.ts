import { expect, test } from "vitest";
import { readCase } from "../../../testing/cases.ts";
import { tap } from "../../../testing/composing.ts";
import { Club, reporting } from "../../../testing/slips.ts";
import { slipsIn } from "../../slip/chat.ts";

const FILE = "turns/1.yaml";
const { files } = readCase("src/systems/supply-lines/cases/19-draw.case");
const MET = `status: open\n${files[FILE].split("battles:")[0]}`;

const spearmen = (one) => reporting(one, { result: "draw", "first, spearmen: points lost": 50 });
const boyz = (one) => reporting(one, { result: "draw", "horde, boyz: points lost": 70 });

test("each side tells its own losses, and neither the slips nor the reply show them", async () => {
  const club = new Club({ ...files, [FILE]: MET }, true);
  await expect(club.slip("orcs", spearmen)).rejects.toThrow('No "first, spearmen');
  const slips = [await club.slip("empire", spearmen), await club.slip("orcs", boyz)];
  const replies = [];
  for (const slip of slips) replies.push((await club.receive(slip)).reply);
  expect(club.files[FILE]).toMatch(/result: draw.*first: { Spearmen: 50 }.*horde: { Boyz: 70 }/s);
  expect([...slips, ...replies].join()).not.toMatch(/Spearmen|Boyz|draw/);
});

test("the reply is the same, whatever secret orders a slip holds", async () => {
  const replyTo = async (compose) => {
    const club = new Club({ ...files, [FILE]: "status: open\norder: [orcs, empire]\n" }, true);
    const { reply, receipts } = await club.receive(await club.slip("orcs", compose));
    expect(receipts[0].parts).toMatchObject([{ fate: "written" }]);
    return reply;
  };
  const [converting, disbanding] = [(one) => tap(one, /into crowns/, [1]), (one) => tap(one, /disband some/, [10])];
  expect(await replyTo(converting)).toBe(await replyTo(disbanding));
});

test("orders that are hidden until all are in can be changed until then, and no later", async () => {
  const club = new Club({
    "campaign.yaml": `rules: club
players: { orcs: {}, elves: {}, men: {} }
house-rules:
  secret-orders: true
  figures: { gold: { start: 2 } }
  actions: { dig: { name: Dig, cost: { gold: 1 } }, spy: { name: Spy, cost: { gold: 1 } } }`,
    [FILE]: "status: open\n",
  });
  const from = await club.turn();
  const sealed = await new Club(club.files, true).slip("orcs", (one) => tap(one, /Spy/));
  expect([sealed.includes("Spy"), slipsIn(sealed).envelopes[0].seal]).toEqual([false, "secret"]);
  const send = async (player, words) => club.receive(await club.slip(player, (one) => tap(one, words), { from }));
  for (const player of ["orcs", "elves"]) await send(player, /Dig/);
  await send("orcs", /Spy/);
  await club.receive(await club.slip("men", (one) => tap(tap(one, /Dig/), /Dig/), { from }));
  const revealed = club.files[FILE];
  expect(revealed.match(/dig|spy/g)).toEqual(["spy", "dig", "dig", "dig"]);
  for (const player of ["men", "elves"]) {
    expect([(await send(player, /Spy/)).receipts[0].status, club.files[FILE]]).toEqual(["refused", revealed]);
  }
});
