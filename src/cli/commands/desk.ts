import { once } from "node:events";
import { resolve } from "node:path";
import { languageAround, rootAround } from "../../node/campaigns/locate.ts";
import { showInBrowser } from "../../node/desk/browser.ts";
import { says } from "../../node/desk/messages/desk.ts";
import { findOrOpenDesk } from "../../node/desk/only-one.ts";
import type { Command } from "../command.ts";
import { wholeNumber } from "../flags.ts";

export const command: Command<{ port?: string; open?: boolean }> = {
  summary: {
    en: "Open the GM's desk in the browser: start, play and publish a campaign from there",
    fr: "Ouvrir le bureau du MJ dans le navigateur : pour créer, mener et publier une campagne",
  },
  arguments: {
    "[root]": {
      en: "the site's folder, made if need be; the current one by default",
      fr: "le dossier du site, créé au besoin ; par défaut, le dossier courant",
    },
  },
  flags: {
    "--port <number>": { en: "any free one by default", fr: "par défaut, un port libre" },
    "--no-open": { en: "only print its address", fr: "afficher seulement son adresse" },
  },
  examples: ["desk", "desk my-club --port 8080 --no-open"],

  async run(terminal, [given = "."], flags) {
    const { cwd, language } = terminal.host;
    const root = rootAround(resolve(cwd, given)) ?? resolve(cwd, given);
    terminal.language = languageAround(root) ?? language;
    const { url, close } = await findOrOpenDesk(root, language, wholeNumber("--port", flags.port));
    terminal.print((close ? says.openAt : says.alreadyOpen)({ url }));
    if (flags.open) showInBrowser(url);
    if (!close) return 0;
    await Promise.race(["SIGINT", "SIGTERM", "SIGHUP"].map((signal) => once(process, signal)));
    await close();
    return 0;
  },
};
