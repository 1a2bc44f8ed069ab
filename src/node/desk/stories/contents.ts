import { listTurns } from "../../../core/input/files/turns.ts";
import { attempt } from "../../../core/input/problem.ts";
import { looksLikeDraft } from "../../../core/input/yaml/front-matter.ts";
import type { Desk } from "../desk.ts";
import { ToldBattle } from "./battle.ts";
import { epilogueOf, pageTitleOf, readerOf } from "./story-file.ts";
import { turnUpTo } from "./subject.ts";

/** All that can be written, with the battles of one turn. */
export interface Contents {
  readonly turns: readonly { readonly number: number; readonly isDraft: boolean }[];
  readonly turn: number | undefined;
  readonly battles: readonly { readonly number: number; readonly title: string; readonly reports: number }[];
  readonly pages: readonly { readonly file: string; readonly title: string; readonly isDraft: boolean }[];
  readonly epilogue: string;
}

/** Unless one is asked for, the turn is the last in which something has happened. */
export async function contentsAt(desk: Desk, wanted: number | undefined): Promise<Contents> {
  const { campaign } = await desk.session();
  const turns = listTurns(campaign.folder, []).map(({ number, file }) => ({
    number,
    isDraft: attempt([], () => looksLikeDraft(campaign.folder.read(file))) ?? false,
  }));
  const last = await turnUpTo(desk);
  const isJustOpened = last.isOpen && last.number > 1 && !last.battles.some(({ keys }) => keys);
  const turn = turns.find(({ number }) => number === wanted)?.number ?? turns.at(isJustOpened ? -2 : -1)?.number;
  const played = await turnUpTo(desk, turn);
  const battles = (played.number === turn ? played.battles : []).flatMap(({ keys }, index) => {
    const battle = keys && new ToldBattle(played, index + 1);
    return battle ? [{ number: index + 1, title: battle.title, reports: battle.files.length }] : [];
  });
  const epilogue = epilogueOf(campaign);
  const pages = readerOf(campaign)
    .notes.filter(({ file }) => file !== epilogue)
    .map(({ file, isDraft }) => ({ file, isDraft, title: pageTitleOf(campaign, file) }));
  return { turns, turn, battles, pages, epilogue };
}
