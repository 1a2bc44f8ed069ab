import { type Battle, everyoneIn, LIMITS, type Question, type Value } from "../../kit.ts";
import type { Turn } from "./game.ts";
import { says } from "./messages/account.ts";
import { RESULTS } from "./messages/terms.ts";
import { heroesOf } from "./phases/characters.ts";

const MOST_DEEDS = 99;

const count = (group: Value, path: Question["path"], label: Value, max = MOST_DEEDS): Question => ({
  kind: "number",
  group,
  path,
  label,
  min: 0,
  max,
});

function deedsOf(id: string, name: string): Question[] {
  const counts = ["kills", "duels", "irresistible", "failed-casts"] as const;
  const flags = ["unscathed", "fled-charge", "fled-table", "killed"] as const;
  return [
    ...counts.map((deed) => count(name, ["characters", id, deed], says[deed]())),
    ...flags.map(
      (deed): Question => ({ kind: "flag", group: name, path: ["characters", id, deed], label: says[deed]() }),
    ),
  ];
}

/** Rules 12 and 23: the grade or the score, the trophies, and the deeds of each character who is fit to fight. */
export function questions(turn: Turn, battle: Battle): Question[] {
  const fighters = everyoneIn(battle);
  const scores = [battle.attackers, battle.defenders].flatMap((side, index) => [
    count(says.side({ player: side }), ["score", index], says.score(), LIMITS.number),
    ...side.flatMap((player) =>
      (["general", "standards", "battle-standard"] as const).map((trophy) =>
        count(says.side({ player }), ["captured", player, trophy], says[trophy]()),
      ),
    ),
  ]);
  const heroes = heroesOf(turn).filter(
    ({ character: { player, died, misses } }) => fighters.includes(player) && died === undefined && misses === 0,
  );
  return [
    { kind: "word", path: ["result"], label: says.result(), among: Object.keys(RESULTS), names: RESULTS },
    ...scores,
    ...heroes.flatMap(({ id, character }) => deedsOf(id, character.name)),
  ];
}
