import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Composer } from "../core/compose/composer.ts";
import { packSituation, situationOf, unpackSituation } from "../core/engine/situation/situation.ts";
import type { Turn } from "../core/engine/turn.ts";
import { label } from "../core/language/say.ts";
import { receive } from "../core/session/receive.ts";
import { writeSlip } from "../core/slip/write.ts";
import { sessionOf } from "./in-memory.ts";

export function example(name) {
  const folder = join("content", name);
  const files = readdirSync(folder, { recursive: true }).filter((file) => /\.(?:ya?ml|mdx?)$/.test(file));
  return Object.fromEntries(files.map((file) => [file, readFileSync(join(folder, file), "utf8")]));
}

export const inPlayOf = async (files): Promise<Turn> => (await sessionOf(files)).inPlay;

/** As a phone has it: from the published text, with a draft that has been through storage. */
export function phoneOf(turn: Turn, player, { draft = undefined, hasKey = true } = {}): Composer {
  const situation = unpackSituation(packSituation(situationOf(turn, hasKey ? player : undefined)));
  return Composer.in(situation, turn.system, player, draft && JSON.parse(JSON.stringify(draft)));
}

export const offersAmong = (menus) => menus.flatMap(({ actions }) => actions.flatMap(({ offers }) => offers));

export const offersOn = (composer: Composer) =>
  composer.phases.flatMap(({ key, menus }) => offersAmong(menus).map((offer) => ({ ...offer, phase: key })));

/** Takes the first offer whose words match. */
export function tap(composer: Composer, words: RegExp, answers = []): Composer {
  const all = offersOn(composer);
  const offer = all.find(({ text }) => words.test(label(text, composer.voice)));
  if (!offer) throw new Error(`No ${words} among:\n${all.map(({ text }) => label(text, composer.voice)).join("\n")}`);
  return composer.take(offer.phase, offer.id, answers);
}

/** Pastes what a composer would send. Gives what became of each part, and the campaign's files afterwards. */
export async function receiving(files, player, composer: Composer, moment = 1e12) {
  const slip = { campaign: "campaign", turn: composer.draft.turn, player, moment, ...composer.slip.contents };
  const chat = await writeSlip(slip, { title: "Orders", lines: [] });
  const { turn, receipts, changes } = await receive(await sessionOf(files), { chat, now: moment + 1 });
  const after = { ...files, ...Object.fromEntries(changes.map(({ file, after: text }) => [file, text])) };
  return { turn, parts: receipts.flatMap(({ parts }) => parts), files: after };
}
