import { dirname } from "node:path";
import type { Value } from "../../core/language/phrase.ts";
import { Refusal } from "../../core/language/refusal.ts";
import { BuiltHistory, historyOf, type Revision, revisionsOf } from "../../node/build/history.ts";
import { Cache } from "../../node/build/memory/cache.ts";
import { rootAround } from "../../node/campaigns/locate.ts";
import { publicChronicle } from "../../node/campaigns/public-view.ts";
import type { Command } from "../command.ts";
import { says } from "../messages/diff.ts";
import { HELP } from "../messages/program.ts";
import { locate } from "../opening.ts";
import type { Terminal } from "../terminal.ts";

function show(terminal: Terminal, heading: Value, revisions: readonly Revision[]): void {
  terminal.print(heading);
  for (const { turn, isWithdrawn, removed, added, figures } of revisions) {
    const lines = [
      ...(isWithdrawn ? [says.withdrawn()] : []),
      ...removed.map((line) => `- ${line}`),
      ...added.map((line) => `+ ${line}`),
      ...figures.map((figure) => (figure.was === figure.now ? says.levelAgain : says.figure)(figure)),
    ];
    terminal.print();
    terminal.print(turn === 0 ? says.setup() : says.turn({ number: turn }));
    for (const line of lines) terminal.print(`  ${terminal.words(line)}`);
  }
}

export const command: Command = {
  summary: {
    en: "Show what an edit to an old turn, or an upgrade, changed in the history last built",
    fr: "Montrer ce qu'une retouche d'un ancien tour, ou une mise à jour, change à l'histoire déjà générée",
  },
  arguments: { "[campaign]": HELP.campaign },
  flags: {},
  examples: ["diff", "diff border-princes"],

  async run(terminal, [given]) {
    const path = locate(terminal, given);
    const chronicle = await publicChronicle(path, { withoutStories: true });
    const root = rootAround(dirname(path));
    const past = root === undefined ? undefined : new BuiltHistory(new Cache(root), chronicle.slug);
    const built = past?.built;
    if (!past || !built) throw new Refusal(says.neverBuilt());
    const history = historyOf(chronicle);
    const revisions = revisionsOf(built, history);
    const turns = [...history.keys()].slice(built.length);
    if (revisions.length > 0) show(terminal, says.sinceBuilt(), revisions);
    else terminal.print(says.same());
    if (turns.length > 0) terminal.print(says.fresh({ count: turns.length, turns }));
    const earlier = revisions.length > 0 ? [] : past.lastRevisions;
    if (earlier.length > 0) show(terminal, says.byLastBuild(), earlier);
    return 0;
  },
};
