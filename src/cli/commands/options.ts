import { voiceOf } from "../../core/engine/chronicler/voice.ts";
import type { Option } from "../../core/engine/system.ts";
import type { Turn } from "../../core/engine/turn.ts";
import { spelt } from "../../core/input/spelling.ts";
import { columns } from "../../core/language/columns.ts";
import { Refusal } from "../../core/language/refusal.ts";
import { label, say } from "../../core/language/say.ts";
import { playersOf } from "../../core/session/players.ts";
import { withCampaign } from "../arguments.ts";
import type { Command } from "../command.ts";
import { oddsOf } from "../messages/explain.ts";
import { says } from "../messages/options.ts";
import { HELP } from "../messages/program.ts";
import { openLive } from "../opening.ts";

/** A table for each phase: how the order is written, its odds where any has them, what it does, and its cost. */
function tablesOf(turn: Turn, options: readonly Option[]): string[] {
  const voice = voiceOf(turn);
  const titleOf = ({ phase }: Option): string => label(phase, voice);
  return [...new Set(options.map(titleOf))].map((title) => {
    const rows = options
      .filter((option) => titleOf(option) === title)
      .map(({ order, cost, odds, text }) => [
        `  ${order}`,
        odds === undefined ? "" : say(oddsOf(odds), voice),
        label(text, voice) + (cost === undefined ? "" : ` · ${say(cost, voice)}`),
      ]);
    return `${title}\n${columns(rows.map((row) => row.filter((_, index) => rows.some((other) => other[index]))))}`;
  });
}

export const command: Command = {
  summary: {
    en: "List what a player may legally do now, with costs and odds",
    fr: "Lister ce qu'un joueur a le droit de faire maintenant, avec les coûts et les chances",
  },
  arguments: { "[campaign]": HELP.campaign, "[player]": HELP.player },
  flags: {},
  examples: ["options orcs", 'options border-princes "Da Red Fangz"'],

  async run(terminal, given) {
    const [campaign, typed] = withCampaign(terminal.host.cwd, given, 2);
    const { last, inPlay: turn } = await openLive(terminal, campaign);
    if (typed === undefined) throw new Refusal(says.whichPlayer({ players: last.world.players }));
    const player = spelt(playersOf(turn, turn.world.players), typed);
    const tables = tablesOf(turn, turn.system.options?.(turn, player) ?? []);
    const heading = (tables.length > 0 ? says.heading : says.none)({ player, number: turn.number });
    terminal.print([label(heading, voiceOf(turn)), ...tables].join("\n\n"));
    if (last.orders.draft) terminal.note(says.fromDraft());
    return 0;
  },
};
