import { type Slot, Spelling, type Value } from "../../../kit.ts";
import { namesIn, ownName } from "../formulas/terms.ts";
import { rulesOf, type Turn } from "../game.ts";
import { isTerrain, RAZED, tagAmong, tagsOf } from "../land.ts";
import { kinds, type Word } from "../messages/terms.ts";
import type { Effects, Rules } from "./model.ts";

const effectsIn = ({ actions, afterBattle, endOfTurn }: Rules): Effects[] =>
  [...actions.values(), ...afterBattle, ...endOfTurn].flatMap((rule) => [rule, ...rule.table]);

/** A tag or number is known if the map, a player or a `mark` gives it. Only a campaign can say, and not its tables. */
export function checkTags(turn: Turn): void {
  const rules = rulesOf(turn);
  const features = [...turn.map.features.values()];
  const effects = effectsIn(rules);
  const tags = [
    RAZED,
    ...features.flatMap(({ tags }) => tags),
    ...turn.map.ids.flatMap((at) => tagsOf(turn, at)),
    ...effects.flatMap(({ mark }) => mark),
  ];
  const numbers = features.flatMap(({ numbers }) => [...numbers.keys()]);
  const traits = [...turn.state.members.values()].flatMap(({ tags, numbers }) => [...tags, ...numbers.keys()]);
  const spelling = (what: Value, all: readonly string[]): Spelling => new Spelling(what, new Set(all));
  const [tag, number] = [spelling(kinds.tag, tags), spelling(kinds.number, numbers)];
  const expected: Partial<Record<Word, Spelling>> = {
    player: spelling(kinds.trait, traits),
    place: spelling(kinds.feature, [...tags, ...numbers]),
    places: tag,
    linked: tag,
    total: number,
    touching: number,
  };

  function check(slot: Slot, typed: string | undefined, known: Spelling | undefined): void {
    if (typed && known && !tagAmong(known.words, typed)) turn.reject(slot, known.unknown(typed));
  }

  for (const { slot, term } of rules.formulas) {
    for (const name of namesIn(term).map(ownName)) if (name.kind === "word") check(slot, name.of, expected[name.word]);
  }
  for (const { slot, of } of rules.endOfTurn) check(slot.at("of"), of, tag);
  for (const { slot, unmark } of effects) for (const typed of unmark) check(slot.at("unmark"), typed, tag);
  // Rules that call marshes rough suit a map that has none.
  for (const typed of rules.banners?.rough.filter((rough) => !isTerrain(rough)) ?? []) {
    check(turn.tables.slot.at("banners").at("rough"), typed, tag);
  }
}
