import { once } from "node:events";
import { inspect } from "node:util";
import { loadRenderer, type Renderer } from "../../node/build/renderer.ts";
import { says } from "../../node/campaigns/messages/publishing.ts";
import { previewOf } from "../../node/campaigns/publishing/previewing.ts";
import type { Notice } from "../../node/preview/overlay.ts";
import { Preview, type ServedSite } from "../../node/preview/server.ts";
import { watchSources } from "../../node/preview/watch.ts";
import type { Command } from "../command.ts";
import { reportFailure } from "../failure.ts";
import { wholeNumber } from "../flags.ts";
import { HELP } from "../messages/program.ts";
import { openRoot } from "../opening.ts";
import { Terminal } from "../terminal.ts";
import { reportProblems, tally } from "../text/problems.ts";

const USUAL_PORT = 4321;

/** Says something in the terminal, and returns the same words for the page. */
function overheard(terminal: Terminal, speak: (terminal: Terminal) => void): string {
  let text = "";
  const listener = new Terminal({ ...terminal.host, stderr: (words) => (text += words) });
  listener.language = terminal.language;
  speak(listener);
  terminal.host.stderr(text);
  return text;
}

function noticeOf(terminal: Terminal, thrown: unknown): Notice {
  // Even a bug of ours must not end the preview.
  const text = overheard(terminal, (listener) => reportFailure(listener, thrown) || listener.note(inspect(thrown)));
  return { heading: terminal.words(says.cannotShow()), text, isGrave: true };
}

async function snapshotOf(terminal: Terminal, root: string, url: string, renderer: Renderer): Promise<ServedSite> {
  const { files, warnings } = await previewOf(root, url, renderer);
  const text = overheard(terminal, (listener) => reportProblems(listener, warnings));
  terminal.note(says.upToDate());
  return { files, notice: text ? { heading: terminal.words(tally(warnings)), text, isGrave: false } : undefined };
}

export const command: Command<{ port?: string }> = {
  summary: {
    en: "Preview the site on this machine, drafts included, reloading as you save",
    fr: "Prévisualiser le site sur cette machine, brouillons compris, au fil de vos enregistrements",
  },
  arguments: { "[root]": HELP.root },
  flags: { "--port <number>": { en: "4321 by default, or any free one", fr: "par défaut 4321, ou un port libre" } },
  examples: ["dev", "dev my-club --port 8080"],

  async run(terminal, [given], flags) {
    const root = openRoot(terminal, given);
    const renderer = await loadRenderer();
    const preview = new Preview((thrown) => noticeOf(terminal, thrown));
    const url = await preview.listen(wholeNumber("--port", flags.port), USUAL_PORT);
    const refresh = (): Promise<void> => preview.refresh(() => snapshotOf(terminal, root, url, renderer));
    const stopWatching = await watchSources(root, refresh);
    await refresh();
    terminal.print(says.previewAt({ url }));
    await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
    await stopWatching();
    preview.close();
    return 0;
  },
};
