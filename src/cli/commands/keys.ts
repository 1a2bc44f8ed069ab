import { says } from "../../node/campaigns/messages/keys.ts";
import { personalLinks } from "../../node/campaigns/players/links.ts";
import type { Command } from "../command.ts";
import { HELP } from "../messages/program.ts";
import { locate } from "../opening.ts";

export const command: Command<{ replace?: readonly string[]; replaceAll?: boolean }> = {
  summary: {
    en: "Make the players' keys, and print the personal links that open their dispatches",
    fr: "Créer les clés des joueurs, et afficher les liens personnels qui ouvrent leurs dépêches",
  },
  arguments: { "[campaign]": HELP.campaign },
  flags: {
    "--replace <player>": {
      en: "give this player a new link, and cancel the old; repeat it for each player",
      fr: "donner un nouveau lien à ce joueur, et annuler l'ancien ; à répéter pour chaque joueur",
    },
    "--replace-all": { en: "the same for every player", fr: "de même pour tous les joueurs" },
  },
  repeatable: ["--replace"],
  examples: ["keys", "keys border-princes --replace orcs"],

  async run(terminal, [given], { replace = [], replaceAll }) {
    const { links, made, file, hasUrl } = await personalLinks(locate(terminal, given), replace, replaceAll);
    const width = Math.max(...links.map(({ player }) => player.length));
    for (const { player, link } of links) terminal.print(`${player.padEnd(width)}  ${link}`);
    if (made.length > 0) terminal.note(says.made({ players: made, file: terminal.path(file) }));
    if (!hasUrl) terminal.note(says.noUrl());
    return 0;
  },
};
