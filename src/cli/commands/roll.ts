import crypto from "node:crypto";
import { voiceOf } from "../../core/engine/chronicler/voice.ts";
import { awaitedText, candidatesOf, howToWrite, MOST_CANDIDATES, type Need } from "../../core/engine/orders/needs.ts";
import { spoken } from "../../core/input/problem.ts";
import type { Value } from "../../core/language/phrase.ts";
import { say } from "../../core/language/say.ts";
import { says } from "../../core/session/messages/roll.ts";
import type { CampaignRoll } from "../../core/session/roll-campaign.ts";
import { writeChanges } from "../../node/files/changes.ts";
import type { Command } from "../command.ts";
import { HELP } from "../messages/program.ts";
import { openLive } from "../opening.ts";
import type { Terminal } from "../terminal.ts";
import { reportProblems } from "../text/problems.ts";
import { printNews } from "../text/slips.ts";

function owedText(need: Need): Value {
  const what =
    need.players.length > 0 ? says.from({ player: need.players, what: awaitedText(need) }) : awaitedText(need);
  if (need.kind === "orders")
    return says.owedHow({ what, how: need.how ?? says.toPass({ where: howToWrite(need.slot, "pass") }) });
  if (need.kind !== "decision") return what;
  const candidates = [...candidatesOf(need.slot, need.candidates), ...(need.candidates[MOST_CANDIDATES] ? ["…"] : [])];
  return says.choose({ what, where: howToWrite(need.slot, "…"), candidates });
}

function report(terminal: Terminal, { draws, owed, held, faults, turn, news }: CampaignRoll): void {
  const file = turn.orders.slot.source.path;
  const list = (heading: Value, lines: readonly Value[]): void => {
    terminal.print(heading);
    for (const line of lines) terminal.print(`  ${terminal.words(line)}`);
  };
  const drawn = draws.map(({ need, values }) =>
    says.drawn({ what: say(awaitedText(need), voiceOf(turn)), values: values.join(", ") }),
  );
  list(draws.length > 0 ? says.rolled({ file }) : says.nothingToRoll({ file }), drawn);
  printNews(terminal, turn, news);
  if (faults.length > 0) terminal.note(says.diceStand());
  else if (owed.length > 0) {
    list(says.owed(), owed.map(owedText));
    if (held[0]) terminal.print(says.held({ next: awaitedText(held[0]) }));
    if (owed.some(({ kind }) => kind === "orders")) terminal.print(says.orPass());
  } else if (held.length > 0) terminal.print(says.notDone());
  else terminal.print(turn.isOpen ? says.canClose() : says.complete());
}

function reportForgone(terminal: Terminal, { turn, forgone }: CampaignRoll): void {
  for (const player of turn.orders.absent ?? []) {
    const theirs = forgone.filter(({ players }) => players.includes(player));
    const lost = theirs.slice(0, MOST_CANDIDATES).map((need) => say(need.what, voiceOf(turn)));
    if (theirs.length > lost.length) lost.push("…");
    if (lost.length > 0) terminal.print(says.forgone({ player, lost }));
  }
  if (forgone.length > 0) terminal.print(says.rollForThem());
}

export const command: Command<{ absent?: boolean }> = {
  summary: {
    en: "Roll the missing dice and write them into the turn, marked as machine-rolled",
    fr: "Lancer les dés qui manquent et les inscrire dans le tour, comme jets de la machine",
  },
  arguments: { "[campaign]": HELP.campaign },
  flags: {
    "--absent": {
      en: "Roll for absent players too, whose dice otherwise count for nothing",
      fr: "Lancer aussi pour les joueurs absents, dont les dés ne comptent sinon pour rien",
    },
  },
  examples: ["roll", "roll border-princes", "roll --absent"],

  async run(terminal, [given], { absent }) {
    const session = await openLive(terminal, given);
    const { folder, language } = session.campaign;
    const roll = await session.roll((sides) => crypto.randomInt(sides) + 1, absent);
    writeChanges(folder, roll.changes, says.changed);
    report(terminal, roll);
    reportForgone(terminal, roll);
    reportProblems(terminal, spoken(roll.faults, { language }));
    return roll.faults.length > 0 ? 1 : 0;
  },
};
