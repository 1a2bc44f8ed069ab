import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Composer } from "../../../core/compose/composer.ts";
import { unpackSituation } from "../../../core/engine/situation/situation.ts";
import { listsOf } from "../../../core/slip/contents.ts";
import { SYSTEMS } from "../../../systems/index.ts";
import { example, tap } from "../../../testing/composing.ts";
import { deskOn } from "../../../testing/desk.ts";
import { loadDice, slipFrom } from "../../../testing/desk-week.ts";
import { reporting } from "../../../testing/slips.ts";

const CAMPAIGN = `title: Realms
rules: mighty-empires
house-rules: { seasons: false, sea: false }
players:
  orcs: { name: Orcs, capital: A1 }
  elves: { name: Elves, capital: D2, hexes: [D1] }
buildings: {}
`;
const MAP = "grid: |\n  plains plains plains plains\n  plains mountain plains plains\n";
const CHALLENGED = "status: open\nevents: pass\nchallenges: { orcs: elves }\n";
const FOUGHT = `${CHALLENGED}battles:\n  - { attacker: orcs, defender: elves, winner: orcs, result: massacre }\n`;

async function deskWith(turns: string[], campaign = CAMPAIGN) {
  const files = Object.fromEntries(turns.map((text, index) => [`content/realms/turns/${index + 1}.yaml`, text]));
  const desk = await deskOn({ "content/realms/campaign.yaml": campaign, "content/realms/map.yaml": MAP, ...files });
  return {
    ...desk,
    week: (turn?: number) => desk.call("week.turn", { turn }),
    text: (turn = 1) => desk.read(`content/realms/turns/${turn}.yaml`),
    slip: (player, compose) => slipFrom(join(desk.root, "content/realms"), player, compose),
    async composer(player, path?, turn = 1) {
      const situation = unpackSituation(await desk.call("orders.situation", { turn, player, path }));
      return Composer.in(situation, await SYSTEMS[situation.rules](), player);
    },
  };
}

const owed = ({ seats }) => Object.fromEntries(seats.map(({ id, owes }) => [id, owes]));

describe("who owes what", () => {
  test("a phase awaits a result for as long as one of its battles does", async () => {
    const awaiting = async (turn) =>
      (await (await deskWith([turn])).week()).sections
        .filter(({ awaitsResult }) => awaitsResult)
        .map(({ title }) => title);
    expect(await awaiting(`${CHALLENGED}battles: [{ attacker: orcs, defender: elves }]\n`)).toEqual(["Battles"]);
    expect(await awaiting(FOUGHT)).toEqual([]);
  });

  test("a player whose slip waits for its turn is neither listed nor reminded", async () => {
    const desk = await deskWith(["status: open\ndeadline: 2027-03-04\n"]);
    await desk.call("orders.receive", { chat: await desk.slip("elves", (composer) => tap(composer, /^Spy/)) });
    const week = await desk.week();
    expect(owed(week)).toEqual({ orcs: ["Orders for the event"], elves: [] });
    expect(week.seats[1].kept).toEqual([expect.stringContaining("Spy")]);
    expect(week.reminder).toMatch(/Deadline: 4 March 2027.\nAwaited:\n• Orcs: orders for the event.$/);
  });

  test("going on without a player lets the kept slips through, and leaves them their later phases", async () => {
    const desk = await deskWith(["status: open\n"]);
    await desk.call("orders.receive", { chat: await desk.slip("elves", (composer) => tap(composer, /^Spy/)) });
    await desk.call("week.pass", { turn: 1, players: ["orcs"] });
    expect(desk.text()).toBe("status: open\nevents:\n  orcs: pass\n  elves: spy\n");
    expect(owed(await desk.week()).orcs).toEqual(["Orders for the challenge"]);
  });

  test("reading a chat writes nothing", async () => {
    const desk = await deskWith(["status: open\n"]);
    const reading = await desk.call("orders.read", {
      chat: await desk.slip("orcs", (composer) => tap(composer, /^Spy/)),
    });
    expect(reading.slips).toMatchObject([{ text: "Orcs: slip received.", lines: [{ text: "Events · Spy" }] }]);
    expect(desk.text()).toBe("status: open\n");
  });
});

describe("battles", () => {
  async function report(desk, answers) {
    const [{ id }] = (await desk.week()).battles;
    const { questions } = await desk.call("week.battle", { turn: 1, id });
    const given = questions.flatMap(({ id, path }) => (`${path}` in answers ? [[id, answers[`${path}`]]] : []));
    return desk.call("week.report", { turn: 1, id, answers: Object.fromEntries(given) });
  }

  test("a result lets through what a slip kept for it", async () => {
    const desk = await deskWith([CHALLENGED]);
    const chat = await desk.slip("orcs", (composer) => tap(composer.suppose("won minor"), /^Claim A2/));
    await desk.call("orders.receive", { chat });
    await report(desk, { winner: "orcs" });
    expect(desk.text()).toContain("{ claim: A2 }");
  });

  test("mending one changes its answers, and nothing else", async () => {
    const before = `${CHALLENGED}battles:\n  - { attacker: orcs, defender: elves, title: The ford, score: [900, 100] } # wet\n`;
    const desk = await deskWith([before]);
    await report(desk, { "score,0": 900, "score,1": 880 });
    expect(desk.text()).toBe(before.replace("100", "880"));
    await report(desk, { winner: "elves" });
    expect(desk.text()).toBe(before.replace("score: [900, 100]", "winner: elves"));
  });

  test("one that is postponed can be fought in a later turn", async () => {
    const desk = await deskWith([CHALLENGED]);
    await desk.call("week.postpone", { turn: 1, id: (await desk.week()).battles[0].id });
    expect((await desk.week()).step.kind).toBe("close");
    await desk.call("week.close", { turn: 1 });
    await desk.call("week.open", {});
    expect((await desk.week()).battles).toMatchObject([{ title: expect.stringContaining("turn 1") }]);
  });

  test("accounts that disagree await the GM's word", async () => {
    const desk = await deskWith([CHALLENGED]);
    const claims = ["orcs", "elves"].map((winner) => desk.slip(winner, (composer) => reporting(composer, { winner })));
    const { disputes } = await desk.call("orders.receive", { chat: (await Promise.all(claims)).join("\n") });
    expect((await desk.week()).step.kind).toBe("judge");
    await desk.call("orders.receive", {
      chat: "",
      accept: [disputes[0].accounts.find(({ who }) => who === "Elves").id],
    });
    expect(desk.text()).toContain("winner: elves");
  });
});

describe("dice", () => {
  const RAIDING = `${FOUGHT}conquest:\n  orcs: [raid]\n  elves: pass\n`;

  test("those typed are not marked as the machine's, and an impossible one is not written", async () => {
    const desk = await deskWith([RAIDING]);
    const [{ id, dice }] = (await desk.week()).due;
    expect(dice).toEqual({ count: 2, sides: 6 });
    const objection = await desk.call("week.type", { turn: 1, dice: [{ id, dice: [7, 1] }] });
    expect(objection.troubles[0].text).toMatch(/^No die shows a 7/);
    expect(desk.text()).toBe(RAIDING);
    await desk.call("week.type", { turn: 1, dice: [{ id, dice: [6, 1] }] });
    expect(desk.text()).toBe(RAIDING.replace("[raid]", "[{ raid: [6, 1] }]"));
  });

  test("a closed turn that lacks some is rolled at once, with no look at the result first", async () => {
    loadDice(1);
    const desk = await deskWith([RAIDING.replace("status: open\n", ""), "status: open\n"]);
    expect(await desk.week()).toMatchObject({ number: 1, step: { kind: "roll" }, troubles: [] });
    await desk.call("week.roll", {});
    expect((await desk.week()).number).toBe(2);
  });

  test("one at fault can be waived", async () => {
    const desk = await deskWith([RAIDING.replace("[raid]", "[{ raid: [7, 1] }]")]);
    const [{ dice }] = (await desk.week()).troubles;
    await desk.call("week.write", { turn: 1, path: dice, value: "waived" });
    expect((await desk.week()).step.kind).toBe("close");
  });
});

describe("mending", () => {
  const CLAIMS = `${FOUGHT}conquest:\n  orcs:\n    - claim: A2\n    - raid: [3, 4] # lucky\n  elves: pass\n`;

  test("an illegal order is written only if the GM insists, and can then be allowed", async () => {
    const desk = await deskWith([CLAIMS]);
    const far = { turn: 1, path: ["conquest", "orcs", 0], value: { claim: "C1" } };
    expect(await desk.call("week.write", far)).toMatchObject({
      mayInsist: true,
      troubles: [{ text: "C1 touches no hex of Orcs." }],
    });
    expect(desk.text()).toBe(CLAIMS);
    await desk.call("week.write", { ...far, insists: true });
    const { step, troubles } = await desk.week();
    expect([step.kind, troubles[0].hexes, (await desk.call("shell.campaign")).breaksRules]).toEqual([
      "mend",
      ["C1"],
      true,
    ]);
    await desk.call("week.write", { turn: 1, path: troubles[0].allow, keys: ["allow"], value: { allow: "A ferry" } });
    expect((await desk.week()).troubles).toEqual([]);
  });

  test("an order that was typed without braces can be allowed too", async () => {
    const desk = await deskWith([`${FOUGHT}conquest:\n  orcs: [claim: C1]\n  elves: pass\n`]);
    const [{ allow }] = (await desk.week()).troubles;
    await desk.call("week.write", { turn: 1, path: allow, keys: ["allow"], value: { allow: "A ferry" } });
    expect(desk.text()).toContain("orcs: [{ claim: C1, allow: A ferry }]");
  });

  test("an order of a slip that is no longer legal names the rule that refuses it", async () => {
    const campaign = CAMPAIGN.replace("capital: A1", "capital: A1, hexes: [A2, B1]");
    const drawn = FOUGHT.replace("winner: orcs, result: massacre", "result: draw");
    const desk = await deskWith([drawn], campaign);
    const claim = (composer) => tap(composer, /^Claim.*C1/);
    const chat = `${await desk.slip("orcs", claim)}\n${await desk.slip("elves", claim)}`;
    const { slips } = await desk.call("orders.read", { chat });
    expect(slips.map(({ status }) => status)).toEqual(["refused", "received"]);
    expect(slips[0].lines[0].text).toContain("not written: C1 belongs to Elves by now, so it cannot be claimed");
  });

  test("nonsense is never written", async () => {
    const desk = await deskWith([CLAIMS]);
    const objection = await desk.call("week.write", { turn: 1, path: ["date"], value: "soon", insists: true });
    expect([objection.mayInsist, desk.text()]).toEqual([false, CLAIMS]);
  });

  test("an old turn's order is given again with the composer, once the GM has seen what that changes", async () => {
    const closed = CLAIMS.replace("status: open\n", "");
    const desk = await deskWith([closed, "status: open\n"]);
    const path = ["conquest", "orcs", 0];
    const contents = listsOf(tap(await desk.composer("orcs", path), /^Claim B1/).slip.contents);
    await expect(desk.call("orders.redo", { turn: 1, path, contents })).rejects.toMatchObject({ kind: "rewrites" });
    await desk.call("orders.redo", { turn: 1, path, contents }, { agreed: "yes" });
    expect(desk.text()).toBe(closed.replace("A2", "B1"));
  });

  test("what the GM enters for a player leaves the rest of their slip alone", async () => {
    const desk = await deskWith(["status: open\n"]);
    await desk.call("orders.receive", { chat: await desk.slip("orcs", (composer) => tap(composer, /^Challenge/)) });
    const contents = listsOf(tap(await desk.composer("orcs"), /^Spy/).slip.contents);
    await desk.call("orders.dictate", { turn: 1, player: "orcs", contents });
    await desk.call("week.pass", { turn: 1, players: ["elves"] });
    expect(desk.text()).toMatch(/orcs: spy.*challenges:\s+orcs: elves/s);
  });

  test("a French turn is written in French, whatever the form sends", async () => {
    const desk = await deskWith(["statut: en cours\n"], `${CAMPAIGN}language: fr\n`);
    const write = (path, value) => desk.call("week.write", { turn: 1, path, isNew: true, value });
    await write(["rulings"], { why: "Oubli", hex: "B1", set: { owner: "orcs" } });
    await write(["rumours"], { text: "On arme : ça chauffe", truth: "false" });
    await write(["join"], { name: "Les Nains", capital: "C1" });
    expect(desk.text()).toMatch(/arbitrages:.*motif: Oubli.*propriétaire: orcs.*vérité: non.*arrivées:\s+nains:/s);
    expect((await desk.week()).items.map(({ text }) => text)).toEqual([
      "Motif\u00a0: Oubli · Hexagone\u00a0: B1 · Fixer (Propriétaire\u00a0: Orcs)",
      expect.stringContaining("Vérité\u00a0: Non"),
      expect.stringContaining("Les Nains"),
    ]);
  });

  test("ending the campaign closes its turn, and reopening takes the ending back", async () => {
    const desk = await deskWith([CLAIMS]);
    await desk.call("week.write", { turn: 1, path: ["end"], value: { why: "Summer", winners: ["orcs"] } });
    expect((await desk.week()).step.kind).toBe("over");
    await desk.call("week.reopen", { turn: 1 }, { agreed: "yes" });
    expect((await desk.week()).step.kind).toBe("close");
  });
});

describe("a GM who plays", () => {
  const at = (name) =>
    Object.fromEntries(Object.entries(example(name)).map(([file, text]) => [`content/${name}/${file}`, text]));

  test("is shown no other player's secret, nor what a rumour hides, until they ask", async () => {
    const desk = await deskOn(at("le-val-des-brumes"));
    await desk.call("shell.chooseRole", { role: { plays: "ambreval" } });
    const seen = async (circumstances) => {
      const week = await desk.call("week.turn", {}, circumstances);
      const forms = week.battles.map(({ id }) => desk.call("week.battle", { turn: week.number, id }, circumstances));
      return JSON.stringify([week, await Promise.all(forms)]);
    };
    const secrets = ["Haleurs", "Pénitents", "Apprentis", "Inès ne le sait pas", "votre crypte", "Contre mise"];
    const [hidden, shown] = [await seen({}), await seen({ peeking: "yes" })];
    expect(secrets.filter((secret) => hidden.includes(secret))).toEqual([]);
    expect(secrets.filter((secret) => !shown.includes(secret))).toEqual([]);
    const turn = JSON.parse(hidden)[0].number;
    for (const path of [[], ["desertion"], ["battles", 0], ["rumours", 0], ["gm"], ["machine-rolled"], ["mj"]])
      await expect(desk.call("week.form", { turn, path })).rejects.toEqual({ kind: "secret" });
    await expect(desk.call("orders.situation", { turn, player: "nains" })).rejects.toEqual({ kind: "secret" });
  });

  test("is not told which secret phase the turn waits on", async () => {
    const desk = await deskOn();
    await desk.call("start.begin", { game: "supply-lines", language: "en", players: [{}, {}], seed: 1 });
    await desk.call("week.open");
    const phaseIn = async (circumstances) => (await desk.call("week.turn", {}, circumstances)).step.title.en;
    expect([await phaseIn({}), await phaseIn({ peeking: "yes" })]).toEqual(["Marches", "Troops"]);
  });

  test("does not read the slip of a rival who plays after them", async () => {
    const desk = await deskWith(["status: open\n"]);
    await desk.call("shell.chooseRole", { role: { plays: "orcs" } });
    const reading = await desk.call("orders.receive", {
      chat: await desk.slip("elves", (composer) => tap(composer, /^Spy/)),
    });
    expect(reading).toMatchObject({ isVeiled: true, slips: [{ text: "Elves: slip received.", lines: [] }] });
    expect(JSON.stringify(await desk.week())).not.toMatch(/spy/i);
  });
});
