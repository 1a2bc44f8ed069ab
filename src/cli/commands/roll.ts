import crypto from "node:crypto";
import { accessSync, constants, realpathSync, statSync } from "node:fs";
import type { Campaign } from "../../core/engine/campaign.ts";
import { voiceOf } from "../../core/engine/chronicler/voice.ts";
import { awaitedText, howToWrite, MOST_CANDIDATES, type Need } from "../../core/engine/needs.ts";
import { FORGETFUL } from "../../core/engine/replay/bookmark.ts";
import { replay } from "../../core/engine/replay/replay.ts";
import { Turn } from "../../core/engine/turn.ts";
import { readSource } from "../../core/input/files.ts";
import { attempt, type Source, spoken, Unreadable } from "../../core/input/problem.ts";
import { listTurns } from "../../core/input/turn-files.ts";
import type { Value } from "../../core/language/phrase.ts";
import { Refusal } from "../../core/language/refusal.ts";
import { say } from "../../core/language/say.ts";
import { says } from "../../core/session/messages/roll.ts";
import { faultsOf, forgoneIn, type Rolled, rollingForAbsent, rollTurn } from "../../core/session/roll.ts";
import { openLive, replayed, soundTurn } from "../../node/campaigns/open.ts";
import { replaceFile } from "../../node/files/replace.ts";
import type { Command } from "../command.ts";
import { HELP } from "../messages/program.ts";
import type { Terminal } from "../terminal.ts";
import { reportProblems } from "../text/problems.ts";

/** The first turn that lacks something, or else the last: its file, and the turn before it. */
function turnToRoll(campaign: Campaign): { source: Source; previous: Turn } {
  const count = attempt([], () => listTurns(campaign.folder, []).length) ?? 0;
  let kept: Turn | undefined;
  // It is nearly always the last, so keeping the world that it starts from spares a second replay.
  const each = (turn: Turn): void => {
    if (turn.number === count - 1) kept = new Turn({ ...turn, world: structuredClone(turn.world) });
  };
  const replaying = replay(campaign, { withDrafts: true, each, follower: FORGETFUL });
  const last = replaying.last ?? soundTurn(replaying);
  const faults = faultsOf(last, replaying.problems);
  if (faults.length > 0) throw new Unreadable(faults);
  if (last.number === 0) throw new Refusal(says.noTurn());
  const previous = kept ?? replayed(campaign, { withDrafts: true, until: last.number - 1 });
  return { source: last.orders.slot.source, previous };
}

function save(terminal: Terminal, source: Source, text: string): void {
  const path = realpathSync.native(source.path);
  accessSync(path, constants.W_OK);
  replaceFile(path, text, statSync(path).mode, () => {
    if (readSource(path).text !== source.text) throw new Refusal(says.changed({ file: terminal.path(source.path) }));
  });
}

function owedText(need: Need): Value {
  const what =
    need.players.length > 0 ? says.from({ player: need.players, what: awaitedText(need) }) : awaitedText(need);
  if (need.kind === "orders")
    return says.owedHow({ what, how: need.how ?? says.toPass({ where: howToWrite(need.slot, "pass") }) });
  if (need.kind !== "decision") return what;
  const candidates = [...need.candidates.slice(0, MOST_CANDIDATES), ...(need.candidates[MOST_CANDIDATES] ? ["…"] : [])];
  return says.choose({ what, where: howToWrite(need.slot, "…"), candidates });
}

function report(terminal: Terminal, file: string, { draws, owed, held, faults, turn }: Rolled): void {
  const list = (heading: Value, lines: readonly Value[]): void => {
    terminal.print(heading);
    for (const line of lines) terminal.print(`  ${terminal.words(line)}`);
  };
  const drawn = draws.map(({ need, values }) =>
    says.drawn({ what: say(awaitedText(need), voiceOf(turn)), values: values.join(", ") }),
  );
  list(draws.length > 0 ? says.rolled({ file }) : says.nothingToRoll({ file }), drawn);
  if (faults.length > 0) terminal.note(says.diceStand());
  else if (owed.length > 0) {
    list(says.owed(), owed.map(owedText));
    if (held[0]) terminal.print(says.held({ next: awaitedText(held[0]) }));
    if (owed.some(({ kind }) => kind === "orders")) terminal.print(says.orPass());
  } else if (held.length > 0) terminal.print(says.notDone());
  else terminal.print(turn.isOpen ? says.canClose() : says.complete());
}

function reportForgone(terminal: Terminal, turn: Turn, forgone: readonly Need[]): void {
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
    const campaign = await openLive(terminal, given);
    const { source, previous } = turnToRoll(campaign);
    const rolled = rollTurn(
      absent ? rollingForAbsent(previous) : previous,
      source,
      (sides) => crypto.randomInt(sides) + 1,
    );
    // Nothing is shown until it is written, so that no roll can be seen and then taken back.
    if (rolled.draws.length > 0) save(terminal, source, rolled.text);
    report(terminal, terminal.path(source.path), rolled);
    if (!absent && rolled.faults.length === 0) reportForgone(terminal, rolled.turn, forgoneIn(rolled.turn, previous));
    reportProblems(terminal, spoken(rolled.faults, { language: campaign.language }));
    return rolled.faults.length > 0 ? 1 : 0;
  },
};
