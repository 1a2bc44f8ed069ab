import type { Edit, Written } from "../edit/edit.ts";
import { isMapping } from "../edit/yaml-text.ts";
import { type Battle, everyoneIn, lineUpOf, sidesIn, UNDECIDED, undecided } from "../engine/battles/battles.ts";
import { outstandingIn } from "../engine/battles/postponed.ts";
import type { Question } from "../engine/orders/offers.ts";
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
  /** With the one that it had as a free battle, before anybody said where it was fought. */
  readonly ids: readonly string[];
  readonly title: Value;
  readonly battle: Battle;
  /** Nobody owes its result: it was postponed in an earlier turn, or is a game that two players are free to play. */
  readonly isOptional: boolean;
  /** The battle's own, or that of the list which it is to join. */
  readonly slot: Slot;
  readonly questions: readonly (Question & { readonly id: string })[];
}

/** What a free battle's account settles, and any other battle has settled already. */
const SETTING = { attacker: tagOf(["attacker"]), at: tagOf(["at"]) };

function settingOf(turn: Turn, { between, keys, at, resumes }: Battle): Question[] {
  const among = turn.system.stakes?.(turn) ?? [];
  if (among.length === 0 || at !== undefined || resumes) return [];
  const stake: Question = { kind: "place", path: ["at"], label: says.stake(), among };
  return between && !keys
    ? [{ kind: "player", path: ["attacker"], label: says.attacker(), among: between.flat() }, stake]
    : [stake];
}

/** A system's own question takes the place of the one with the same path. */
export function questionsOn(turn: Turn, battle: Battle, author: PlayerId): BattleForm["questions"] {
  const sides = sidesIn(battle).filter((side) => side.length > 0);
  const names = Object.fromEntries(sides.map((side) => [side[0], says.side({ player: side })]));
  const questions: Question[] = [
    ...settingOf(turn, battle),
    { kind: "player", path: ["winner"], label: says.winner(), among: Object.keys(names), names },
    { kind: "word", path: ["result"], label: says.result(), among: Object.keys(UNDECIDED), names: UNDECIDED },
    { kind: "flag", path: ["forfeit"], label: says.forfeit() },
    ...(turn.system.questions?.(turn, battle, author === GM ? everyoneIn(battle) : [author]) ?? []),
  ];
  // A score goes by its side, whose place in the list changes once it is known who attacked.
  const idOf = ({ path }: Question): string => tagOf(path.map((key) => (typeof key === "number" ? sides[key] : key)));
  return [...new Map(questions.map((one) => [idOf(one), one]))].map(([id, one]) => ({ ...one, id }));
}

function slotOf({ needs, orders }: Turn, battle: Battle): Slot {
  const fighters = `${everyoneIn(battle)}`;
  const isIts = needs.find(
    ({ kind, slot, players }) => kind === "result" && slot.path.length === 1 && `${players}` === fighters,
  );
  return battle.keys?.slot ?? isIts?.slot ?? orders.slot.at("battles");
}

function titleOf(battle: Battle): Value {
  const { at, resumes } = battle;
  const sides = at === undefined ? lineUpOf(battle) : says.battleAt({ sides: lineUpOf(battle), hex: at });
  return resumes ? says.postponed({ battle: sides, turn: resumes.turn }) : sides;
}

/** Each pair that has no battle yet, so that two accounts of one game never make two games. */
function freeBattlesIn({ system, world: { players }, battles }: Turn): Battle[] {
  const pairs = players.flatMap((one, index) => players.slice(index + 1).map((other) => [one, other] as const));
  return (system.hasFreeBattles ? pairs : [])
    .filter((pair) => !battles.some((battle) => pair.every((player) => everyoneIn(battle).includes(player))))
    .map(([one, other]) => ({
      attackers: [one],
      defenders: [other],
      between: [[one], [other]],
      ...undecided("awaited"),
    }));
}

const lateBattlesIn = (turn: Turn): Battle[] =>
  outstandingIn(turn).map((resumes) => ({ ...resumes.battle, ...undecided("awaited"), resumes }));

/** The same before and after its result is written, unless that gives it a place. */
function nameOf({ system }: Turn, { attackers, defenders, at, resumes }: Battle, slot: Slot): string {
  const sides = system.hasFreeBattles ? [...attackers, ...defenders].sort() : [attackers, defenders];
  return tagOf(resumes ? [resumes.turn, resumes.number] : [slot.path[0], sides, at]);
}

/** The battles that a player, or the `GM`, may speak of in a turn, whether they are played or not. */
export function battlesOf(turn: Turn, author: PlayerId): BattleForm[] {
  const counts = new Map<string, number>();
  function numbered(name: string): string {
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return tagOf([name, counts.get(name)]);
  }
  const placeless = turn.battles
    .filter(({ at }) => at === undefined)
    .map((battle) => nameOf(turn, battle, slotOf(turn, battle)));
  return [...turn.battles, ...lateBattlesIn(turn), ...freeBattlesIn(turn)].flatMap((battle, index) => {
    const isOptional = index >= turn.battles.length;
    const slot = isOptional ? turn.orders.slot.at("battles") : slotOf(turn, battle);
    const [name, anywhere] = [nameOf(turn, battle, slot), nameOf(turn, { ...battle, at: undefined }, slot)];
    const id = numbered(name);
    const wasFree = turn.system.hasFreeBattles && name !== anywhere && !placeless.includes(anywhere);
    const ids = wasFree ? [id, numbered(anywhere)] : [id];
    if (author !== GM && !everyoneIn(battle).includes(author)) return [];
    return { id, ids, title: titleOf(battle), battle, isOptional, slot, questions: questionsOn(turn, battle, author) };
  });
}

export const formNamed = (forms: readonly BattleForm[], id: string): BattleForm | undefined =>
  forms.find(({ ids }) => ids.includes(id));

/** Those that have no result yet. */
export const awaitedBattlesOf = (turn: Turn, author: PlayerId): BattleForm[] =>
  battlesOf(turn, author).filter(({ battle }) => battle.outcome === "awaited");

export const isGiven = (answer: Answer | undefined): answer is Exclude<Answer, null | false> =>
  answer !== undefined && answer !== null && answer !== false;

/** Whether each answer is one that its question takes. The rules have yet to judge them together. */
export const answersForm = ({ questions, battle }: BattleForm, { answers }: Account): boolean =>
  Object.entries(answers).every(([id, answer]) => {
    const question = questions.find((one) => one.id === id);
    if (!isGiven(answer)) return true;
    if (!question) return id === SETTING.attacker || (id === SETTING.at && answer === battle.at);
    return question.kind === "flag" ? answer === true : fits(question, answer);
  });

export function put(into: Written | undefined, [key, ...rest]: Question["path"], value: Written): Written {
  if (key === undefined) return value;
  const held = (into ?? {}) as Record<string, Written>;
  const inner = put(Object.getOwnPropertyDescriptor(held, key)?.value, rest, value);
  return typeof key === "number" ? [...((into ?? []) as Written[]), inner] : { ...held, [key]: inner };
}

/** Whatever is already written is left alone. */
function filling(slot: Slot, value: Written): Edit[] {
  if (!slot.isWritten) return [{ op: "set", path: slot.path, value }];
  const within = isMapping(value) && slot.node?.kind === "mapping" ? Object.entries(value) : [];
  return within.flatMap(([key, inner]) => filling(slot.at(key), inner));
}

function keysOf({ attackers, defenders, between, at, resumes }: Battle): Record<string, Written> {
  const side = (players: readonly PlayerId[]): Written => (players.length === 1 ? (players[0] as string) : players);
  const sides: Record<string, Written> = between
    ? { between: between.map(side) }
    : { attacker: side(attackers), defender: side(defenders) };
  return { ...sides, ...(at && { at }), ...(resumes && { "from-turn": resumes.turn }) };
}

/** A free battle's keys. Its attacker, if one is named, comes first, and so does their score. */
function joining(battle: Battle, told: Record<string, Written>): Record<string, Written> {
  const { attackers, defenders } = battle;
  if (told.attacker === undefined) return { ...keysOf(battle), ...told };
  if (attackers.includes(`${told.attacker}`)) return { ...keysOf({ ...battle, between: undefined }), ...told };
  const swapped = keysOf({ ...battle, attackers: defenders, defenders: attackers, between: undefined });
  return { ...swapped, ...told, ...(Array.isArray(told.score) && { score: told.score.toReversed() }) };
}

/** The edits that write an account which `answersForm`. */
export function accountEdits({ battle, slot, questions }: BattleForm, { answers }: Account): Edit[] {
  const told = questions.reduce<Written>((keys, { id, path }) => {
    const answer = answers[id];
    return isGiven(answer) ? put(keys, path, answer) : keys;
  }, {}) as Record<string, Written>;
  return battle.keys ? filling(slot, told) : [{ op: "append", path: slot.path, value: joining(battle, told) }];
}
