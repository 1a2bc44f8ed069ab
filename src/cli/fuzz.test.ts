import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { chronicle as schema } from "../core/chronicle/chronicle.ts";
import { chronicleOf } from "../core/engine/chronicler/chronicle.ts";
import { playCampaign } from "../core/engine/replay/play-campaign.ts";
import { playTurn, turnInPlay } from "../core/engine/replay/read-turn.ts";
import { listTurns } from "../core/input/files/turns.ts";
import { attempt, hasErrors, Unreadable } from "../core/input/problem.ts";
import { offersOf } from "../core/session/offers.ts";
import { campaignAt } from "../node/campaigns/open.ts";
import { scratch } from "../testing/campaigns.ts";
import { Chance } from "../testing/chance.ts";
import { mutated, wordsIn } from "../testing/mutate.ts";
import { diagnosisOf } from "./text/problems.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 400);
const SEED = Number(process.env.FUZZ_SEED ?? 9);
const examples = readdirSync("content").filter((name) => !name.includes("."));

/** For each turn's file, a quick way to play that turn alone. */
function shortcutsOf(campaign) {
  const files = listTurns(campaign.folder, []);
  const shortcuts = new Map();
  const each = (turn) => {
    const world = structuredClone(turn.world);
    shortcuts.set(files[turn.number]?.file, (source) => playTurn(turn, source, structuredClone(world)));
  };
  playCampaign(campaign, { withDrafts: true, each });
  return shortcuts;
}

async function problemsOf(path, source, shortcut) {
  const early = [];
  const turn = shortcut && attempt(early, () => shortcut(source));
  if (hasErrors([...early, ...(turn?.problems ?? [])])) return [...early, ...(turn?.problems ?? [])];
  writeFileSync(source.path, source.text);
  try {
    const { problems, chronicle, last } = chronicleOf(await campaignAt(path), {
      withDrafts: true,
      dispatchesFor: () => true,
    });
    if (!chronicle) return problems;
    schema.parse(chronicle);
    const next = last.world.ending ? undefined : turnInPlay(last);
    for (const player of next?.world.players ?? []) offersOf(next, player);
    return problems;
  } catch (thrown) {
    if (thrown instanceof Unreadable) return thrown.problems;
    throw thrown;
  }
}

test.each(examples)(
  "%s, mutated at random, gives a chronicle or a located problem",
  { timeout: 60_000 + RUNS * 100 },
  async (name) => {
    const content = join(scratch(), "content");
    cpSync("content", content, { recursive: true });
    const path = join(content, name);
    const shortcuts = shortcutsOf(await campaignAt(path));
    const files = readdirSync(path, { recursive: true, encoding: "utf8" })
      .filter((file) => /\.(?:ya?ml|mdx?)$/.test(file))
      .sort();
    const texts = new Map(files.map((file) => [file, readFileSync(join(path, file), "utf8")]));
    const words = wordsIn([...texts.values()].map((text) => text.split("\n---\n")[0]).join("\n"));
    // Turns and the setup have the most to go wrong.
    const targets = files.flatMap((file) =>
      Array(file.startsWith("turns") ? 6 : file.endsWith(".yaml") ? 4 : 1).fill(file),
    );
    const chance = new Chance(SEED);
    const faults = new Map();
    for (let run = 0; run < RUNS / examples.length; run++) {
      const file = chance.pick(targets);
      const once = mutated(texts.get(file), words, chance);
      const source = { path: join(path, file), text: chance.oneIn(3) ? mutated(once, words, chance) : once };
      try {
        for (const problem of await problemsOf(path, source, shortcuts.get(file))) {
          const { file: where, message } = diagnosisOf(problem, content, "en");
          expect(where).toMatch(/^[\w-]+\//);
          expect(message).not.toMatch(/undefined|NaN|\[object/);
        }
      } catch (thrown) {
        const changed = source.text.split("\n").filter((line) => !texts.get(file).split("\n").includes(line));
        faults.set(`${thrown.stack}`.slice(0, 400), { file, changed });
      }
      writeFileSync(source.path, texts.get(file));
    }
    expect([...faults]).toEqual([]);
  },
);
