import crypto from "node:crypto";
import * as z from "zod";
import type { Key } from "../../../core/edit/edit.ts";
import type { Plain } from "../../../core/input/yaml/node.ts";
import type { Value } from "../../../core/language/phrase.ts";
import { Refusal } from "../../../core/language/refusal.ts";
import type { Random } from "../../../core/session/roll.ts";
import { action, question } from "../call.ts";
import type { Desk } from "../desk.ts";
import { DEEDS, says } from "../messages/week.ts";
import { Secret } from "../secrets.ts";
import { battleEdits, battleFormOf, postponing } from "../week/battles.ts";
import { goOnWithout } from "../week/debts.ts";
import { typedEdits } from "../week/dice.ts";
import { formEdits, formFor, type Subject } from "../week/forms.ts";
import { onlookerOn } from "../week/onlooker.ts";
import { openTurn } from "../week/opening.ts";
import { figuresOf, ruledIn } from "../week/rulings.ts";
import { save, saveBooks } from "../week/saving.ts";
import { keyIn } from "../week/shapes.ts";
import { newsOf } from "../week/slips.ts";
import type { TurnText } from "../week/turn-text.ts";
import { weekOf } from "../week/week.ts";

export const path = z
  .array(z.union([z.string(), z.int().min(0)]))
  .max(12)
  .readonly();
/** Which turn, and whether to write what the rules forbid. */
export const inTurn = z.object({ turn: z.int().min(1), insists: z.boolean().optional() });

const plain: z.ZodType<Plain, Plain> = z.lazy(() =>
  z.union([z.string(), z.null(), z.array(plain), z.record(z.string(), plain)]),
);
const subject = inTurn.extend({ path, keys: z.array(z.string()).readonly().optional(), isNew: z.boolean().optional() });
const answer = z.union([z.string(), z.number(), z.boolean(), z.null(), z.record(z.string(), z.number())]);
const typed = z.object({
  id: z.string(),
  pick: z.string().optional(),
  dice: z.union([z.array(z.int().min(0)).min(1).readonly(), z.literal("waived")]).optional(),
});

const random: Random = (sides) => crypto.randomInt(sides) + 1;

export async function textOf(desk: Desk, number: number): Promise<TurnText> {
  const { text, count } = await openTurn(desk, number);
  if (count === 0 || text.number !== number) throw new Refusal(says.notAwaited());
  return text;
}

/** A form shows what it replaces, so it is as secret as that. */
async function mustRead(desk: Desk, text: TurnText, { path, keys, isNew }: Subject): Promise<void> {
  const { reads } = await onlookerOn(desk, text);
  if (!isNew && !(keys?.map((key) => [...path, key]) ?? [path]).every(reads)) throw new Secret();
}

export function changed(text: TurnText, [key]: readonly Key[]): Value {
  const what = key === undefined ? DEEDS.details() : (keyIn(text.shapeAt([]), key)?.label ?? key);
  return DEEDS.changed({ number: text.number, what });
}

export const week = {
  turn: question(z.object({ turn: z.int().min(1).optional() }), ({ turn }, desk) => weekOf(desk, turn)),

  open: action(z.object({}), async (_, desk) => {
    const session = await desk.session();
    if (session.last.isOpen || session.last.world.ending) throw new Refusal(says.notAwaited());
    await desk.change(DEEDS.opened({ number: session.last.number + 1 }), [await session.nextTurn()]);
  }),

  close: action(inTurn, async ({ turn: number }, desk) =>
    save(desk, DEEDS.closed({ number }), await textOf(desk, number), [{ op: "remove", path: ["status"] }], true),
  ),

  reopen: action(inTurn, async ({ turn: number }, desk) => {
    if ((await openTurn(desk)).count !== number) throw new Refusal(says.notAwaited());
    return save(desk, DEEDS.reopened({ number }), await textOf(desk, number), [
      { op: "remove", path: ["end"] },
      { op: "set", path: ["status"], value: "open" },
    ]);
  }),

  roll: action(z.object({ forAbsent: z.boolean().optional() }), async ({ forAbsent }, desk) => {
    const { changes, turn, news } = await (await desk.session()).roll(random, forAbsent);
    await desk.standing(DEEDS.rolled({ number: turn.number }), changes);
    return { lapsed: (await newsOf(desk, turn, news)).filter(({ fate }) => fate === "lapsed") };
  }),

  type: action(inTurn.extend({ dice: z.array(typed) }), async ({ turn: number, dice, insists }, desk) => {
    const text = await textOf(desk, number);
    return save(desk, DEEDS.typed({ number }), text, typedEdits(text, dice), insists);
  }),

  pass: action(inTurn.extend({ players: z.array(z.string()) }), async ({ turn, players }, desk) => {
    const text = await textOf(desk, turn);
    const { books } = text;
    if (!books) throw new Refusal(says.notInPlay());
    const after = goOnWithout(books, players, random);
    if (after === books) throw new Refusal(says.cannotPass());
    const names = players.map((id) => text.latest.world.realms.get(id)?.name ?? id);
    await saveBooks(desk, DEEDS.passed({ player: names }), text, after);
    return undefined;
  }),

  battle: question(inTurn.extend({ id: z.string() }), async ({ turn, id }, desk) => {
    const text = await textOf(desk, turn);
    return battleFormOf(text, id, await onlookerOn(desk, text));
  }),

  report: action(inTurn.extend({ id: z.string(), answers: z.record(z.string(), answer) }), async (input, desk) => {
    const text = await textOf(desk, input.turn);
    const edits = battleEdits(text, input.id, await onlookerOn(desk, text), input.answers);
    return save(desk, DEEDS.reported({ number: input.turn }), text, edits, input.insists);
  }),

  postpone: action(inTurn.extend({ id: z.string() }), async ({ turn: number, id }, desk) => {
    const text = await textOf(desk, number);
    return save(desk, DEEDS.postponed({ number }), text, postponing(text, id, await onlookerOn(desk, text)));
  }),

  form: question(subject, async (input, desk) => {
    const text = await textOf(desk, input.turn);
    await mustRead(desk, text, input);
    return formFor(text, input);
  }),

  write: action(subject.extend({ value: plain.optional() }), async (input, desk) => {
    const text = await textOf(desk, input.turn);
    await mustRead(desk, text, input);
    return save(desk, changed(text, input.path), text, formEdits(text, input, input.value), input.insists);
  }),

  ruled: question(inTurn, async ({ turn }, desk) => ruledIn(await textOf(desk, turn))),

  figures: question(
    inTurn.extend({ kind: z.string(), id: z.string(), place: z.string().optional() }),
    async ({ turn, kind, id, place }, desk) => {
      const text = await textOf(desk, turn);
      return figuresOf(text, await onlookerOn(desk, text), kind, id, place);
    },
  ),
};
