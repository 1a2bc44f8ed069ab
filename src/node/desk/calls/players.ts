import * as z from "zod";
import { under } from "../../../core/edit/differences.ts";
import type { Key } from "../../../core/edit/edit.ts";
import { Unreadable } from "../../../core/input/problem.ts";
import { Refusal } from "../../../core/language/refusal.ts";
import { action, question } from "../call.ts";
import type { Change } from "../changes/change.ts";
import type { Desk } from "../desk.ts";
import { asAddress, originalOf } from "../founding/arms.ts";
import { plain, reached, rewritten, type Trial, tried } from "../founding/keyed-files.ts";
import { entryOf, filledIn, keysAt, type Subject, subject } from "../founding/roster.ts";
import { says } from "../messages/founding.ts";

const proposal = z.object({ subject, keys: plain });

/** A player's start may hold secrets, such as the units of their armies. */
const isSeen = async (about: Subject, desk: Desk): Promise<boolean> =>
  typeof about === "string" || (await desk.sight())([about.player]);

interface Proposed extends Trial {
  readonly name: string;
  readonly path: readonly string[];
  readonly changes: readonly Change[];
}

async function proposed(input: z.output<typeof proposal>, desk: Desk): Promise<Proposed> {
  const turn = reached(await desk.session());
  const name = `${under(input.keys, "name") ?? ""}`.trim();
  const entry = entryOf(turn, input.subject, await isSeen(input.subject, desk), name);
  const { after, pictures } = filledIn(entry, input.keys);
  const { path, form } = entry;
  const isOwn = (at: readonly Key[]): boolean =>
    path.length > 0 ? path.every((key, depth) => at[depth] === key) : form.keys.some(({ key }) => key === at[0]);
  // The same picture has the same name, and may be there already.
  const added = Object.entries(pictures)
    .filter(([file]) => !turn.campaign.folder.find(file))
    .map(([file, bytes]) => ({ file, before: undefined, after: bytes }));
  const change = rewritten(turn.campaign, entry.file, after);
  return {
    name: name || `${path.at(-1)}`,
    path,
    changes: [...added, change],
    ...(await tried(desk, [change], isOwn, added)),
  };
}

export const players = {
  /** A picture cut to a shield, which may then be given as an emblem. */
  arms: question(z.object({ picture: z.file() }), async ({ picture }) => {
    const { armsForTheWeb } = await import("../../build/pictures/arms-image.ts");
    return asAddress(await armsForTheWeb(await originalOf(picture)));
  }),

  /** Those who have played, even while an error keeps the campaign from being shown. */
  all: question(z.object({}), async (_, desk) => {
    const { world, number, isOpen } = reached(await desk.session());
    return {
      players: Array.from(world.realms.values(), ({ id, name, colour, emblem }) => ({ id, name, colour, emblem })),
      hasBegun: number > (isOpen ? 1 : 0),
    };
  }),

  read: question(z.object({ subject }), async (input, desk) => {
    const isWhole = await isSeen(input.subject, desk);
    const entry = entryOf(reached(await desk.session()), input.subject, isWhole);
    return { form: entry.form, keys: keysAt(entry), isWhole };
  }),

  /** What would be wrong with these keys. Nothing is written. */
  judge: question(proposal, async (input, desk) => {
    const { path, remarks, faults } = await proposed(input, desk);
    return { remarks: remarks.map((remark) => ({ ...remark, path: remark.path.slice(path.length) })), faults };
  }),

  /** Gives the player's id. */
  save: action(proposal, async (input, desk) => {
    if (input.subject === "new" && !`${under(input.keys, "name") ?? ""}`.trim()) throw new Refusal(says.needsName());
    const { name, path, changes, own } = await proposed(input, desk);
    if (own.length > 0) throw new Unreadable(own);
    const what = input.subject === "new" ? says.addedPlayer({ name }) : says.changedPlayer({ name });
    await desk.change(input.subject === "setup" ? says.changedSetup() : what, changes);
    return path.at(-1);
  }),

  /** The order in which the founders are written is the campaign's, and a ladder's. */
  move: action(z.object({ player: z.string().max(200), to: z.int().nonnegative() }), async (input, desk) => {
    const turn = reached(await desk.session());
    const { file, path } = entryOf(turn, input);
    await desk.change(says.changedOrder(), [rewritten(turn.campaign, file, file.moved(path, input.to))]);
  }),

  remove: action(z.object({ player: z.string().max(200) }), async (input, desk) => {
    const turn = reached(await desk.session());
    const { file, path } = entryOf(turn, input);
    const name = turn.world.realms.get(input.player)?.name ?? input.player;
    await desk.change(says.removedPlayer({ name }), [rewritten(turn.campaign, file, file.with(path, undefined))]);
  }),
};
