import type { Edit, Written } from "../edit/edit.ts";
import { type Battle, everyoneIn, UNDECIDED } from "../engine/battles.ts";
import type { Question } from "../engine/offers.ts";
import type { Turn } from "../engine/turn.ts";
import type { PlayerId } from "../engine/world.ts";
import type { Slot } from "../input/slot.ts";
import type { Value } from "../language/phrase.ts";
import { tagOf } from "../slip/letters.ts";
import { type Account, type Answer, GM } from "../slip/slip.ts";
import { says } from "./messages/accounts.ts";
import { fits } from "./offers.ts";

/** All that a page needs to ask how a battle went. */
export interface BattleForm {
  readonly id: string;
  readonly title: Value;
  readonly battle: Battle;
  /** The battle's own, or that of the list which it is to join. */
  readonly slot: Slot;
  readonly questions: readonly (Question & { readonly id: string })[];
}

/** A system's own question takes the place of the one with the same path. */
function questionsOn(turn: Turn, battle: Battle, author: PlayerId): BattleForm["questions"] {
  const sides = [battle.attackers, battle.defenders].filter((side) => side.length > 0);
  const names = Object.fromEntries(sides.map((side) => [side[0], says.side({ player: side })]));
  const questions: Question[] = [
    { kind: "player", path: ["winner"], label: says.winner(), among: Object.keys(names), names },
    { kind: "word", path: ["result"], label: says.result(), among: Object.keys(UNDECIDED), names: UNDECIDED },
    { kind: "flag", path: ["forfeit"], label: says.forfeit() },
    ...(turn.system.questions?.(turn, battle, author === GM ? everyoneIn(battle) : [author]) ?? []),
  ];
  return [...new Map(questions.map((one) => [tagOf(one.path), one]))].map(([id, one]) => ({ ...one, id }));
}

function slotOf({ needs, orders }: Turn, battle: Battle): Slot {
  const fighters = `${everyoneIn(battle)}`;
  const isIts = needs.find(
    ({ kind, slot, players }) => kind === "result" && slot.path.length === 1 && `${players}` === fighters,
  );
  return battle.keys?.slot ?? isIts?.slot ?? orders.slot.at("battles");
}

/** The turn's battles that a player, or the `GM`, may speak of, whether they are played or not. */
export function battlesOf(turn: Turn, author: PlayerId): BattleForm[] {
  const names: string[] = [];
  return turn.battles.flatMap((battle) => {
    const { attackers, defenders, at } = battle;
    const slot = slotOf(turn, battle);
    const name = tagOf([slot.path[0], attackers, defenders, at]);
    names.push(name);
    if (author !== GM && !everyoneIn(battle).includes(author)) return [];
    const id = tagOf([name, names.filter((other) => other === name).length]);
    const title =
      at === undefined ? says.battle({ attackers, defenders }) : says.battleAt({ attackers, defenders, hex: at });
    return { id, title, battle, slot, questions: questionsOn(turn, battle, author) };
  });
}

/** Those that await their result. */
export const formsOf = (turn: Turn, author: PlayerId): BattleForm[] =>
  battlesOf(turn, author).filter(({ battle }) => battle.outcome === "awaited");

export const isGiven = (answer: Answer | undefined): answer is Exclude<Answer, null | false> =>
  answer !== undefined && answer !== null && answer !== false;

/** Whether each answer is one that its question takes. The rules have yet to judge them together. */
export const answersForm = ({ questions }: BattleForm, { answers }: Account): boolean =>
  Object.entries(answers).every(([id, answer]) => {
    const question = questions.find((one) => one.id === id);
    if (!isGiven(answer)) return true;
    return question !== undefined && (question.kind === "flag" ? answer === true : fits(question, answer));
  });

function put(into: Written | undefined, [key, ...rest]: Question["path"], value: Written): Written {
  if (key === undefined) return value;
  const held = (into ?? {}) as Record<string, Written>;
  const inner = put(Object.getOwnPropertyDescriptor(held, key)?.value, rest, value);
  return typeof key === "number" ? [...((into ?? []) as Written[]), inner] : { ...held, [key]: inner };
}

/** The edits that write an account which `answersForm`. They leave alone the keys that the battle already has. */
export function accountEdits({ battle, slot, questions }: BattleForm, { answers }: Account): Edit[] {
  const told = questions.reduce<Written>((keys, { id, path }) => {
    const answer = answers[id];
    return isGiven(answer) ? put(keys, path, answer) : keys;
  }, {}) as Record<string, Written>;
  if (battle.keys) {
    const fresh = Object.entries(told).filter(([key]) => !slot.at(key).isWritten);
    return fresh.map(([key, value]) => ({ op: "set", path: [...slot.path, key], value }));
  }
  const side = (players: readonly PlayerId[]): Written => (players.length === 1 ? (players[0] as string) : players);
  const sides = { attacker: side(battle.attackers), defender: side(battle.defenders) };
  return [{ op: "append", path: slot.path, value: { ...sides, ...(battle.at && { at: battle.at }), ...told } }];
}
