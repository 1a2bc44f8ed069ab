import { beforeAll, describe, expect, test } from "vitest";
import { Chance } from "../../testing/chance.ts";
import { inPlayOf, offersOn, phoneOf, receiving } from "../../testing/composing.ts";
import { sessionOf } from "../../testing/in-memory.ts";
import { CAMPAIGNS, filling, offersToTry, tried, withOneOf } from "../../testing/players/open-turns.ts";
import { answersTo, anyOf, Draft, isFirm } from "../../testing/players/random.ts";
import { copyOf } from "../engine/copy.ts";
import { isKnownTo } from "../engine/events.ts";
import { packSituation, situationOf } from "../engine/situation/situation.ts";
import { label } from "../language/say.ts";
import { faultsOf } from "../session/roll.ts";
import { Composer } from "./composer.ts";

const SEEDS = [...Array(Number(process.env.FUZZ_RUNS ?? 2)).keys()];
const STAGES = 8;

/** Random campaigns, each with its next turn at some stages of being filled. */
async function stagesOf(campaign) {
  const stages = [];
  for (const seed of SEEDS) {
    const [files, chance] = [await campaign(seed), new Chance(seed)];
    const start = new Draft((await sessionOf(files)).last);
    for (const draft of chance.shuffled([...filling(start, chance, 40)]).slice(0, STAGES)) {
      const opened = { ...files, [`turns/${draft.turn.number}.yaml`]: draft.text };
      stages.push({ draft, files: opened, chance: new Chance(stages.length) });
    }
  }
  return stages;
}

/** A phone has nothing else to go by, so the same bytes give the same page and the same offers. */
const packed = ({ turn }, player?) => packSituation(situationOf(turn, player));

/** What the site and a player's dispatch say of a turn. */
function toldOf({ turn }, player) {
  const isTold = ({ audience }) => isKnownTo(player, audience);
  return JSON.stringify([
    turn.chapters.flatMap(({ events }) => events.filter(isTold).map(({ text, dice }) => [text, dice])),
    turn.needs.filter(isTold).map(({ what, players }) => [what, players]),
    turn.battles.map(({ attackers, defenders, at, armies = [], terms }) => [
      attackers,
      defenders,
      at,
      [...armies],
      terms,
    ]),
    turn.system.view.scene(turn),
    player && turn.system.view.dispatch?.(turn, player),
  ]);
}

/** Those who are told the same of both, the public included, must be given the same. Says how many they were. */
function expectAlikeFor(players, one, other) {
  const unaware = [undefined, ...players].filter((player) => toldOf(one, player) === toldOf(other, player));
  for (const player of unaware) expect(packed(other, player), other.text).toBe(packed(one, player));
  return unaware.length;
}

const othersThan = (player, { turn }) => turn.world.players.filter((other) => other !== player);

/** A stance is public, but one that changes nothing goes untold. */
const withoutStance = (offer) => ({ ...offer, blanks: offer.blanks.filter(({ path }) => `${path}` !== "stance") });

const gistOf = (composer) =>
  offersOn(composer).map(({ id, phase, text, blanks, cost, odds, isForecast }) => {
    return { id, phase, text: label(text, composer.voice), blanks, cost, odds, isForecast };
  });

/** Up to three orders of one phase, since what follows it is received only once the others have played. */
function composed(turn, player, chance, due?) {
  let composer = phoneOf(turn, player);
  const phase = due ?? chance.pick(offersOn(composer).filter(isFirm))?.phase;
  for (let step = 0; step < 3; step++) {
    const offers = offersOn(composer).filter((one) => isFirm(one) && one.phase === phase);
    const offer = anyOf(offers, chance);
    if (offer) composer = composer.take(phase, offer.id, answersTo(offer, chance));
  }
  return composer;
}

describe.each(Object.entries(CAMPAIGNS))("%s", (name, campaign) => {
  let stages = [];
  beforeAll(async () => {
    stages = await stagesOf(campaign);
  }, 120_000);

  test("nothing that the GM keeps to himself changes a situation", async () => {
    const { draft, files } = stages.at(-1);
    const { number, world } = draft.turn;
    const rumours = `rumours: [{ text: A whisper, to: ${world.players[0]}, truth: A lie }]`;
    const turn = await inPlayOf({
      ...files,
      "campaign.yaml": `${files["campaign.yaml"]}\n# A remark\ngm: A plan\n`,
      [`turns/${number}.yaml`]: `# A remark\ngm: A note\n${rumours}\n${draft.text}`,
    });
    const plain = { turn: await inPlayOf(files) };
    for (const player of [undefined, ...world.players]) expect(packed({ turn }, player)).toBe(packed(plain, player));
  });

  // In these two, an order is public as soon as it is written.
  test.skipIf(["Mighty Empires", "a club's actions"].includes(name))(
    "nor does an order of which a player is not told",
    async () => {
      let twins = 0;
      for (const { draft, chance } of stages) {
        for (const actor of draft.turn.world.players) {
          const offers = offersToTry(draft, actor, chance).map(withoutStance);
          const [one, other] = [withOneOf(draft, offers, chance), withOneOf(draft, offers, chance) ?? draft];
          if (one && one.text !== other.text) twins += expectAlikeFor(othersThan(actor, draft), one, other);
        }
      }
      expect(twins).toBeGreaterThan(0);
    },
  );

  test.runIf(name === "Supply Lines")(
    "nor does what lies under the fog, or in another's purses and lists",
    async () => {
      let twins = 0;
      for (const { draft, chance } of stages) {
        const world = copyOf(draft.previous.world);
        const { explored, treasuries, armies } = world.state;
        const rich = chance.pick(world.players);
        for (const hex of world.land.values())
          if (!explored.has(hex.at) && !draft.text.includes(hex.at)) hex.terrain = chance.pick(["desert", "village"]);
        for (const purse of Object.values(treasuries.get(rich))) purse.held += chance.die(50);
        for (const { units, reserve } of armies.filter(({ owner }) => owner === rich)) {
          reserve.held += chance.die(5);
          for (const [key, unit] of units) units.set(key, { ...unit, items: ["A sword"] });
        }
        const twin = tried(() => new Draft(draft.previous.over(world), draft.text));
        if (twin) twins += expectAlikeFor(othersThan(rich, draft), draft, twin);
      }
      expect(twins).toBeGreaterThan(SEEDS.length * STAGES);
    },
  );

  test("while no order waits unseen, a phone offers what the GM's files do", async () => {
    const plain = stages.filter(({ draft }) => draft.turn.waiting.length === 0);
    expect(plain.length).toBeGreaterThan(0);
    for (const { draft, chance } of plain) {
      const player = chance.pick(draft.turn.world.players);
      const { system, tables, orders } = draft.turn;
      // The GM alone may add to orders that were secret, and have been shown.
      const shown = system.phases.flatMap(({ keys: [key], isSimultaneous }) =>
        isSimultaneous?.(tables) && orders[key]?.has(player) ? key : [],
      );
      const atTheDesk = gistOf(Composer.on(draft.turn, player)).filter(({ phase }) => !shown.includes(phase));
      expect(gistOf(phoneOf(draft.turn, player)), draft.text).toEqual(atTheDesk);
    }
  });

  test("what a phone composes is written or kept, and lapses only for an order that waits unseen", async () => {
    const fates = [];
    for (const { draft, files, chance } of stages) {
      const { needs, world, system } = draft.turn;
      const due = needs[0]?.kind === "orders" && !chance.oneIn(3) ? needs[0] : undefined;
      const player = chance.pick(due?.players ?? world.players);
      const composer = composed(draft.turn, player, chance, system.phases[due?.phase]?.keys[0]);
      const { turn, parts } = await receiving(files, player, composer);
      expect(faultsOf(turn)).toEqual([]);
      const allowed = ["written", "kept", ...(draft.turn.waiting.length > 0 ? ["lapsed"] : [])];
      for (const { fate, words } of parts) expect(allowed, `${words}\n${draft.text}`).toContain(fate);
      fates.push(...parts.map(({ fate }) => fate));
    }
    expect(fates).toContain("written");
  });
});
