import { words } from "../../core/engine/messages/words.ts";
import { playersOf } from "../../core/engine/players/names.ts";
import { Spelling, wordMeant } from "../../core/input/words/spelling.ts";
import { Refusal } from "../../core/language/refusal.ts";
import { withCampaign } from "../arguments.ts";
import type { Command } from "../command.ts";
import { says } from "../messages/explain.ts";
import { HELP } from "../messages/program.ts";
import { open, turnAt } from "../opening.ts";
import { Explanation, type Happening } from "../text/explanation.ts";

export const command: Command<{ turn?: string }> = {
  summary: {
    en: "Show why a player's figures or a hex are as they are, secrets included",
    fr: "Montrer d'où viennent les chiffres d'un joueur ou l'état d'un hexagone, secrets compris",
  },
  arguments: {
    "[campaign]": HELP.campaign,
    "[player-or-hex]": { en: "an id, an address, or a name", fr: "un identifiant, une adresse, ou un nom" },
    "[figure]": {
      en: "the one whose whole history is wanted, such as gold",
      fr: "celle dont on veut tout l'historique, par exemple or",
    },
  },
  flags: { "--turn <number>": HELP.turn },
  examples: ["explain orcs", "explain orcs gold", "explain border-princes C2 --turn 3"],

  async run(terminal, given, flags) {
    const [campaign, typed, figure] = withCampaign(terminal.host.cwd, given, 3);
    const history: Happening[] = [];
    const turn = turnAt(await open(terminal, campaign), flags.turn, ({ number, chapters }) => {
      for (const event of chapters.flatMap(({ events }) => events)) history.push({ number, event });
    });
    const [players, { map }] = [playersOf(turn), turn.campaign];
    if (typed === undefined) throw new Refusal(says.whom({ players: players.words }));
    const explanation = new Explanation(turn, history);
    const id = wordMeant(Spelling.ofAll(words.playerOrHex, map.addresses, players), typed);
    const parts = players.words.includes(id) ? explanation.ofPlayer(id, figure) : explanation.ofHex(id, figure);
    terminal.print(parts.join("\n\n"));
    return 0;
  },
};
