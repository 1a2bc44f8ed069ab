import { editsBetween, under } from "../../../core/edit/differences.ts";
import type { Edit, Key, Written } from "../../../core/edit/edit.ts";
import { battleOf } from "../../../core/engine/chronicler/battles.ts";
import { voiceOf } from "../../../core/engine/chronicler/voice.ts";
import type { Plain } from "../../../core/input/yaml/node.ts";
import { Refusal } from "../../../core/language/refusal.ts";
import { plainText } from "../../../core/language/say.ts";
import { accountEdits, type BattleForm, battlesOf, isGiven, put, questionsOn } from "../../../core/session/accounts.ts";
import { type Account, type Answer, GM } from "../../../core/slip/slip.ts";
import { says } from "../messages/week.ts";
import type { Onlooker } from "./onlooker.ts";
import { rewound } from "./redo.ts";
import type { TurnText } from "./turn-text.ts";

export interface BattleCard {
  readonly id: string;
  readonly title: string;
  /** In its turn, counting from 1. One that is only possible has none. */
  readonly number: number | undefined;
  readonly at: string | undefined;
  /** Absent while its result is awaited. */
  readonly verdict: string | undefined;
  readonly isFought: boolean;
  /** Where it is written, if it is. */
  readonly path: readonly Key[] | undefined;
}

type Answers = Account["answers"];
type Questions = BattleForm["questions"];

const formsIn = ({ turn }: TurnText): BattleForm[] => (turn ? battlesOf(turn, GM) : []);

export const battleCardsOf = (text: TurnText): BattleCard[] =>
  formsIn(text).map(({ id, title, battle, isOptional, slot }, index) => {
    const { outcome, keys, at } = battle;
    const verdict = (): string => plainText(battleOf(battle, index + 1, [], voiceOf(text.latest)).verdict);
    return {
      id,
      title: keys?.title ?? text.words(title),
      number: isOptional ? undefined : index + 1,
      at: at ?? keys?.at,
      verdict: outcome === "awaited" ? undefined : verdict(),
      isFought: outcome === "won" || outcome === "draw",
      path: keys && slot.path,
    };
  });

function formOf(text: TurnText, id: string): BattleForm {
  const form = formsIn(text).find((one) => one.id === id);
  if (!form) throw new Refusal(says.notAwaited());
  return form;
}

/** Of one that is fought, they are asked as things stood before it: its dead are still there to be named. */
function questionsOf(text: TurnText, { battle, slot }: BattleForm, { author }: Onlooker): Questions {
  const before = battle.keys && battle.outcome !== "awaited" ? rewound(text, slot.path).turn : undefined;
  return questionsOn(before ?? text.latest, battle, author);
}

function answersOf(text: TurnText, { battle, slot }: BattleForm, questions: Questions): Answers {
  const written = battle.keys && text.at(slot.path);
  const entries = questions.flatMap((question): [string, Answer][] => {
    const { id, path } = question;
    const held = path.reduce(under, written);
    if (typeof held !== "string") return [];
    if (question.kind === "flag") return held === "true" ? [[id, true]] : [];
    if (question.kind === "number") return Number.isInteger(Number(held)) ? [[id, Number(held)]] : [];
    const isWinner = (one: string): boolean => `${path}` === "winner" && battle.winners.includes(one);
    return [[id, ("among" in question && question.among.find(isWinner)) || held]];
  });
  return Object.fromEntries(entries);
}

/** A battle's questions, with the answers that the turn already holds. */
export function battleFormOf(
  text: TurnText,
  id: string,
  onlooker: Onlooker,
): { id: string; questions: Questions; answers: Answers; armies: string[] } {
  const form = formOf(text, id);
  const questions = questionsOf(text, form, onlooker);
  const armies = [...(form.battle.armies ?? [])].flatMap(([player, { points }]) =>
    points === undefined ? [] : text.words(says.army({ player, points })),
  );
  return { id, questions, answers: answersOf(text, form, questions), armies };
}

/** Changes only what the answers change: the battle's dice, title and reports stay. */
export function battleEdits(text: TurnText, id: string, onlooker: Onlooker, answers: Answers): Edit[] {
  const form = formOf(text, id);
  const questions = questionsOf(text, form, onlooker);
  if (!form.battle.keys) return accountEdits({ ...form, questions }, { battle: id, answers });
  const former = answersOf(text, form, questions);
  // A score is a list, which is written whole.
  const stemOf = ({ path }: Questions[number]): readonly Key[] =>
    typeof path.at(-1) === "number" ? path.slice(0, -1) : path;
  const toldAt = (stem: readonly Key[], all: Answers): Plain | undefined =>
    questions
      .filter((question) => `${stemOf(question)}` === `${stem}` && isGiven(all[question.id]))
      .reduce<Written | undefined>(
        (told, { id, path }) => put(told, path.slice(stem.length), `${all[id]}`),
        undefined,
      ) as Plain | undefined;
  const stems = new Map(questions.map((question) => [`${stemOf(question)}`, stemOf(question)]));
  return [...stems.values()].flatMap((stem) =>
    editsBetween(toldAt(stem, former), toldAt(stem, answers), [...form.slot.path, ...stem]),
  );
}

export function postponing(text: TurnText, id: string, onlooker: Onlooker): Edit[] {
  const result = formOf(text, id).questions.find(({ path }) => `${path}` === "result");
  return battleEdits(text, id, onlooker, {
    ...battleFormOf(text, id, onlooker).answers,
    [result?.id ?? ""]: "postponed",
  });
}
