import { voiceOf } from "../engine/chronicler/voice.ts";
import type { Turn } from "../engine/turn.ts";
import { catalogue, type Value } from "../language/phrase.ts";
import { label } from "../language/say.ts";
import { type Contents, GM } from "./slip.ts";
import { writeSlip } from "./write.ts";

const says = catalogue({
  theGm: { en: "the GM", fr: "le MJ" },
  author: { en: "{player}", fr: "{player}" },
  title: { en: "{who}, turn {number}", fr: "{who}, tour {number}" },
});

export const authorOf = (player: string): Value => (player === GM ? says.theGm() : says.author({ player }));

export const worded = (turn: Turn, value: Value): string => label(value, voiceOf(turn));

/** How a slip begins. It names the author of one whose code is past reading. */
export const titleOf = (turn: Turn, player: string): string =>
  worded(turn, says.title({ who: authorOf(player), number: turn.number }));

/** By the rules alone: were it by what a slip holds, its being sealed would tell the group something. */
export const hasSecretOrders = ({ system, tables }: Turn): boolean =>
  system.phases.some(({ isSecret, isSimultaneous }) => isSecret || isSimultaneous?.(tables));

interface Sending {
  readonly campaign: { readonly slug: string; readonly title: string };
  readonly player: string;
  readonly contents: Contents;
  readonly lines: readonly Value[];
  /** From the player's personal link. */
  readonly key?: string | undefined;
  readonly now: number;
}

/** What a player sends for a turn, or nothing if it would not fit in one message. */
export function messageOf(turn: Turn, sending: Sending): Promise<string | undefined> {
  const { campaign, player, contents, lines, key, now } = sending;
  const heading = { campaign: campaign.slug, turn: turn.number, player, moment: now };
  const [title, isSecret] = [`${titleOf(turn, player)} · ${campaign.title}`, hasSecretOrders(turn)];
  return writeSlip(
    { ...heading, ...contents },
    { title, lines: lines.map((line) => worded(turn, line)), key, isSecret },
  );
}
