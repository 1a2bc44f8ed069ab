import { randomBytes } from "node:crypto";
import { mkdirSync, realpathSync } from "node:fs";
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { Unreadable } from "../../core/input/problem.ts";
import type { Language } from "../../core/language/phrase.ts";
import { hashOf } from "../build/memory/digest.ts";
import type { Renderer } from "../build/renderer.ts";
import { says as previewing } from "../campaigns/messages/publishing.ts";
import { refusalIn } from "../files/troubles.ts";
import { listenOn } from "../preview/loopback.ts";
import type { Notice } from "../preview/overlay.ts";
import { Preview, type ServedSite } from "../preview/server.ts";
import { watchSources } from "../preview/watch.ts";
import { Desk } from "./desk.ts";
import { says } from "./messages/desk.ts";
import { routesOf } from "./routes.ts";
import { OpenSite } from "./site.ts";

export interface RunningDesk {
  /** With its secret. */
  readonly url: string;
  close(): Promise<void>;
}

const newSecret = (): string => randomBytes(16).toString("hex");

/** A site has the same port each time, since a browser keeps what it remembers port by port. */
const usualPortOf = (root: string): number => 20_000 + (Number.parseInt(hashOf(root).slice(0, 6), 16) % 10_000);

/** Of an error in a file it says only where, since the message may quote a secret. */
function noticeOf(site: OpenSite, thrown: unknown): Notice {
  const desk = new Desk(site, {});
  const refusal = refusalIn(thrown);
  if (!(thrown instanceof Unreadable || refusal)) console.error(thrown);
  const paths =
    thrown instanceof Unreadable
      ? thrown.problems.filter(({ severity }) => severity === "error").map(({ source }) => source.path)
      : [refusal?.file ?? []].flat();
  const files = [...new Set(paths.map((path) => site.sources.fileAt(path)))];
  const why = thrown instanceof Unreadable ? says.notInPreview() : (refusal?.reason ?? says.bug());
  return { heading: desk.words(previewing.cannotShow()), text: [...files, desk.words(why)].join("\n"), isGrave: true };
}

/** On a port and under a secret of its own: the site may hold anyone's scripts, which must not reach the desk. */
async function openPreview(site: OpenSite): Promise<Preview> {
  let renderer: Renderer | undefined;
  async function read(): Promise<ServedSite> {
    renderer ??= await (await import("../build/renderer.ts")).loadRenderer();
    return (await import("../campaigns/publishing/previewing.ts")).previewOf(site.root, site.previewUrl, renderer);
  }
  const preview = new Preview((thrown) => noticeOf(site, thrown), newSecret());
  site.previewUrl = await preview.listen(0);
  site.on("version", () => preview.expire(read));
  return preview;
}

/** Opens a desk on a site's folder, which is made if need be. `language` is spoken while it is empty. */
export async function openDesk(folder: string, language: Language, port?: number): Promise<RunningDesk> {
  mkdirSync(folder, { recursive: true });
  const site = new OpenSite(realpathSync.native(folder), language);
  const [server, secret] = [createServer(), newSecret()];
  const url = `http://127.0.0.1:${await listenOn(server, port, usualPortOf(site.root))}/${secret}/`;
  const preview = await openPreview(site);
  server.on("request", getRequestListener(routesOf(site, secret).fetch, { overrideGlobalObjects: false }));
  const stopWatching = await watchSources(site.root, () => site.look());
  site.look();
  return {
    url,
    async close() {
      server.close().closeAllConnections();
      preview.close();
      await stopWatching();
      await site.idle;
    },
  };
}
