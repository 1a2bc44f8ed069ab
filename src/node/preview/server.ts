import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { unescape as unescapePath } from "node:querystring";
import { setImmediate as flush } from "node:timers/promises";
import { lookup } from "mrmime";
import type { SiteFile } from "../build/site-file.ts";
import { CHANGES, type Notice, OVERLAY_FILES, overlaid } from "./overlay.ts";

/** A web page elsewhere can point a name of its own at this machine, but cannot make the browser send these. */
const LOOPBACK_HOST = /^(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?$/i;
const BLANK_PAGE = '<!doctype html><meta charset="utf-8"><title>chronicle</title>';
const HEADERS = {
  "cache-control": "no-store",
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
};

/** One reading of the sources. Without files, the last good ones stay on show. */
export interface ServedSite {
  readonly files?: readonly SiteFile[] | undefined;
  readonly notice?: Notice | undefined;
}

function send(response: ServerResponse, status: number, address: string, body: string | Uint8Array): void {
  const type = lookup(address) ?? "application/octet-stream";
  const charset = type.startsWith("text/") ? "; charset=utf-8" : "";
  response.writeHead(status, { ...HEADERS, "content-type": type + charset }).end(body);
}

/** Serves a site from memory, to this machine alone. An address is looked up among its files, and never on the disk. */
export class Preview {
  readonly #server = createServer((request, response) => this.#answer(request, response));
  readonly #listeners = new Set<ServerResponse>();
  readonly #noticeOf: (error: unknown) => Notice;
  #files: ReadonlyMap<string, SiteFile> = new Map();
  #notice: Notice | undefined;
  #refreshes = 0;
  #version = randomUUID();
  #reading: Promise<void> = Promise.resolve();

  constructor(noticeOf: (error: unknown) => Notice) {
    this.#noticeOf = noticeOf;
  }

  /** Returns the site's address. Port 0 is any free one. */
  async listen(port: number): Promise<string> {
    await once(this.#server.listen(port, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}/`;
  }

  /** Reads the sources anew, and has every open page reload. Requests wait for it. Of several in line, only the last reads. */
  refresh(read: () => Promise<ServedSite>): Promise<void> {
    const asked = ++this.#refreshes;
    this.#reading = this.#reading.then(async () => {
      if (asked < this.#refreshes) return;
      this.#version = randomUUID();
      // Told first, the browser gets ready while we read.
      for (const listener of this.#listeners) this.#tell(listener);
      await flush();
      const { files, notice } = await read().catch((error): ServedSite => ({ notice: this.#noticeOf(error) }));
      if (files) this.#files = new Map(files.map((file) => [file.address, file]));
      this.#notice = notice;
    });
    return this.#reading;
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }

  #tell(listener: ServerResponse): void {
    listener.write(`data: ${this.#version}\n\n`);
  }

  async #answer({ headers, url = "/" }: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!LOOPBACK_HOST.test(headers.host ?? "")) return send(response, 403, ".txt", "Forbidden");
    if (url === CHANGES) {
      this.#listeners.add(response.writeHead(200, { ...HEADERS, "content-type": "text/event-stream" }));
      return this.#tell(response.on("close", () => this.#listeners.delete(response)));
    }
    // Another reading may be asked for while we wait.
    let awaited: Promise<void> | undefined;
    while (awaited !== this.#reading) {
      awaited = this.#reading;
      await awaited;
    }
    const address = unescapePath(url.replace(/\?.*/, "")).replace(/\/$/, "/index.html").slice(1);
    const version = this.#version;
    await this.#serve(address, version, response).catch((error) =>
      send(response, 500, ".html", overlaid(BLANK_PAGE, version, this.#noticeOf(error))),
    );
  }

  async #serve(address: string, version: string, response: ServerResponse): Promise<void> {
    const own = OVERLAY_FILES.get(address);
    if (own) return send(response, 200, address, own);
    const file = this.#files.get(address);
    if (file && !address.endsWith(".html")) return send(response, 200, address, await file.make());
    if (this.#files.has(`${address}/index.html`)) {
      return void response.writeHead(302, { location: encodeURI(`/${address}/`) }).end();
    }
    const page = await (file ?? this.#files.get("404.html"))?.make();
    const html = page ? new TextDecoder().decode(page) : BLANK_PAGE;
    const failure = this.#files.size > 0 ? 404 : 500;
    const status = file ? 200 : failure;
    send(response, status, ".html", overlaid(html, version, this.#notice));
  }
}
