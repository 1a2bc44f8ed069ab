import { slugOf } from "../../core/engine/chronicler/stories.ts";
import { Unreadable } from "../../core/input/problem.ts";
import { Refusal } from "../../core/language/refusal.ts";
import { Keyring } from "../../node/campaigns/keyring.ts";
import { isSealed } from "../../node/campaigns/locate.ts";
import { says } from "../../node/campaigns/messages/keys.ts";
import { campaignAt, locate, replayed } from "../../node/campaigns/open.ts";
import { addressOf } from "../../node/campaigns/site.ts";
import { playersOf } from "../arguments.ts";
import type { Command } from "../command.ts";
import { spelt } from "../flags.ts";
import { HELP } from "../messages/program.ts";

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
    const path = locate(terminal, given);
    if (isSealed(path)) throw new Refusal(says.sealed());
    const campaign = await campaignAt(path);
    const names = playersOf(replayed(campaign, { withDrafts: false }));
    const players = names.words;
    if (players.length === 0) throw new Refusal(says.noPlayers());
    const url = addressOf(path);

    const keyring = new Keyring(campaign.folder);
    if (replaceAll) keyring.forget();
    for (const player of replace) keyring.forget(spelt(names, player));
    const errors = keyring.errors();
    if (errors.length > 0) throw new Unreadable(errors);
    const keyless = players.filter((player) => !keyring.keyOf(player));
    for (const player of keyless) keyring.make(player);
    keyring.save(campaign.language);

    const page = `${url ?? `${encodeURIComponent(slugOf(path))}/`}dispatch/`;
    const width = Math.max(...players.map((player) => player.length));
    for (const player of players) terminal.print(`${player.padEnd(width)}  ${page}#${keyring.keyOf(player)}`);
    if (keyless.length > 0) terminal.note(says.made({ players: keyless, file: terminal.path(keyring.path) }));
    if (!url) terminal.note(says.noUrl());
    return 0;
  },
};
