import { load } from "js-yaml";
import { describe, expect, test } from "vitest";
import { readCase } from "../../testing/cases.ts";
import { Chance } from "../../testing/chance.ts";
import { inPlayOf, offersOn, phoneOf } from "../../testing/composing.ts";
import { playCampaign as playClub } from "../../testing/players/club.ts";
import { playCampaign as mightyEmpires } from "../../testing/players/mighty-empires.ts";
import { playCampaign as planetaryEmpires } from "../../testing/players/planetary-empires.ts";
import { answersTo, anyOf, isFirm } from "../../testing/players/random.ts";
import { playCampaign as supplyLines } from "../../testing/players/supply-lines.ts";
import { playCampaign as grob } from "../../testing/players/wizards-of-grob.ts";
import { applyEdits } from "../edit/apply.ts";
import { packSituation, situationOf } from "../engine/situation/situation.ts";
import { allows, filled, offersIn } from "../session/offers.ts";
import { faultsOf } from "../session/roll.ts";
import { identityOf } from "../slip/identity.ts";
import { Composer } from "./composer.ts";

function club({ seed, turns }) {
  const { files } = readCase("src/systems/club/cases/long-2-banners-on-the-border.case");
  return playClub(Object.fromEntries(Object.entries(files).filter(([path]) => !path.startsWith("turns/"))), {
    seed,
    turns,
  });
}

const PLAYERS = { mightyEmpires, planetaryEmpires, supplyLines, grob, club };
const SEEDS = [...Array(Number(process.env.FUZZ_RUNS ?? 4)).keys()];
const LAST = "turns/3.md";

const keysIn = (text) => load(text.split("---\n")[1]);
const fileOf = (keys, story = "") => `---\n${JSON.stringify(keys, null, 1)}\n---\n${story}\n`;

/** A random campaign whose last turn is open, and written up to a phase, in which some players have yet to send theirs. */
async function halfPlayed(play, seed) {
  const chance = new Chance(seed);
  const files = await play({ seed, turns: 3, players: 3, columns: play === grob ? 9 : 4, rows: play === grob ? 9 : 4 });
  const whole = keysIn(files[LAST]);
  const { system, world } = await inPlayOf({ ...files, [LAST]: "---\nstatus: open\n---\n" });
  const written = system.phases.map(({ keys }) => keys.filter((key) => key in whole)).filter((keys) => keys.length > 0);
  const kept = written.slice(0, written.length - (seed % 2 ? chance.die(written.length) - 1 : 0));
  const keys = { status: "open", ...Object.fromEntries(kept.flat().map((key) => [key, whole[key]])) };
  const late = chance.pick(world.players);
  const without = (key) => ({ ...keys, [key]: { ...keys[key], [late]: undefined } });
  const ofLast = kept.at(-1)?.find((key) => keys[key][late] !== undefined);
  // A later player's orders may need the missing ones.
  for (const tried of [...(ofLast ? [without(ofLast)] : []), keys]) {
    const opened = { ...files, [LAST]: fileOf(tried) };
    const turn = await inPlayOf(opened).catch(() => undefined);
    if (turn) return { files: opened, turn, chance };
  }
  throw new Error("The turn does not play");
}

function withSecretsOfTheGm(files, player) {
  const rumours = [{ text: "zzWhisper", to: [player], truth: "zzTruth" }];
  const keys = { ...keysIn(files[LAST]), gm: "zzNote", rumours };
  return {
    ...files,
    "campaign.yaml": `${files["campaign.yaml"]}\n# zzComment\ngm: zzPlan\n`,
    [LAST]: fileOf(keys, "<!-- zzAside -->").replace("---\n", "---\n# zzComment\n"),
  };
}

/** The same, but that the other players' orders which wait are passes. */
function withOthersPassing(files, { waiting, system }, player) {
  const keys = keysIn(files[LAST]);
  for (const go of waiting) if (go.player !== player) keys[system.phases[go.phase].keys[0]][go.player] = "pass";
  return { ...files, [LAST]: fileOf(keys) };
}

/** Writes a slip's steps as the GM's command does, and gives the errors. */
async function received(files, player, { plans }) {
  let text = files[LAST];
  let turn = await inPlayOf(files);
  for (const { phase: key, steps } of plans) {
    const phase = turn.system.phases.find(({ keys }) => keys[0] === key);
    for (const [{ offer: id, answers: given }] of steps) {
      const answers = given.map((answer) => answer ?? undefined);
      const offer = offersIn(turn, player, phase).find((one) => identityOf(one) === id && allows(one, answers));
      if (!offer) return [`not offered: ${key} ${JSON.stringify(steps)}`];
      text = applyEdits({ path: LAST, text }, [filled(offer, answers)], { read: turn.orders.slot });
      turn = await inPlayOf({ ...files, [LAST]: text });
    }
  }
  return faultsOf(turn);
}

const gistOf = (composer) =>
  offersOn(composer).map(({ id, phase, blanks, cost, odds, isForecast }) => ({
    id,
    phase,
    blanks,
    cost,
    odds,
    isForecast,
  }));

describe.each(Object.entries(PLAYERS))("%s", (_, play) => {
  test.each(SEEDS)("what a player may not know changes no byte of their situation (seed %i)", async (seed) => {
    const { files, turn } = await halfPlayed(play, seed);
    for (const player of turn.world.players) {
      const twin = await inPlayOf(withSecretsOfTheGm(withOthersPassing(files, turn, player), player));
      expect(packSituation(situationOf(twin, player))).toBe(packSituation(situationOf(turn, player)));
      expect(packSituation(situationOf(twin))).toBe(packSituation(situationOf(turn)));
    }
  });

  test.each(SEEDS)("a phone offers what the GM's files do, and they take what it composes (seed %i)", async (seed) => {
    const { files, turn, chance } = await halfPlayed(play, seed);
    for (const player of turn.world.players.filter((id) => !turn.waiting.some((go) => go.player === id))) {
      let composer = phoneOf(turn, player);
      expect(gistOf(composer)).toEqual(gistOf(Composer.on(turn, player)));
      // One phase, since what follows it is received only once the others have played.
      const phase = chance.pick(offersOn(composer).filter(isFirm))?.phase;
      for (let step = 0; step < 4; step++) {
        const offer = anyOf(
          offersOn(composer).filter((one) => isFirm(one) && one.phase === phase),
          chance,
        );
        if (offer) composer = composer.take(phase, offer.id, answersTo(offer, chance));
      }
      expect(await received(withOthersPassing(files, turn, player), player, composer.slip.contents)).toEqual([]);
    }
  });
});
