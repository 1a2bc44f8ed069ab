import { once } from "node:events";
import { inspect } from "node:util";
import { Refusal } from "../../core/language/refusal.ts";
import { Cache } from "../../node/build/cache.ts";
import { filesOf } from "../../node/build/plan.ts";
import { loadRenderer, type Renderer } from "../../node/build/renderer.ts";
import { says } from "../../node/campaigns/messages/publishing.ts";
import { readSite } from "../../node/campaigns/volumes.ts";
import { codeOf } from "../../node/files/paths.ts";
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
const LAST_PORT = 65_535;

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
  const { site, warnings } = await readSite(root, true);
  const files = await filesOf(
    { ...site, settings: { ...site.settings, url } },
    renderer,
    new Cache(root, renderer.fingerprint),
  );
  const text = overheard(terminal, (listener) => reportProblems(listener, warnings));
  terminal.note(says.upToDate());
  return { files, notice: text ? { heading: terminal.words(tally(warnings)), text, isGrave: false } : undefined };
}

function listen(preview: Preview, port: number | undefined): Promise<string> {
  if (port !== undefined && port > LAST_PORT) throw new Refusal(says.notAPort());
  return preview.listen(port ?? USUAL_PORT).catch((thrown) => {
    if (codeOf(thrown) !== "EADDRINUSE") throw thrown;
    if (port !== undefined) throw new Refusal(says.portTaken({ port }));
    return preview.listen(0);
  });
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
    const url = await listen(preview, wholeNumber("--port", flags.port));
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
