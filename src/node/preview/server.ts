import { randomUUID } from "node:crypto";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { unescape as unescapePath } from "node:querystring";
import { setImmediate as flush } from "node:timers/promises";
import { lookup } from "mrmime";
import type { SiteFile } from "../build/site-file.ts";
import { isAskedHere, listenOn } from "./loopback.ts";
import { CHANGES, type Notice, OVERLAY_FILES, overlaid } from "./overlay.ts";

const BLANK_PAGE = '<!doctype html><meta charset="utf-8"><title>chronicle</title>';
const HEADERS = {
  "cache-control": "no-store",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "same-origin",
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
  readonly #base: string;
  #files: ReadonlyMap<string, SiteFile> = new Map();
  #notice: Notice | undefined;
  #version = randomUUID();
  #due: (() => Promise<ServedSite>) | undefined;
  #reading: Promise<void> = Promise.resolve();

  /** With a secret, the site lies in a folder of that name, and nothing is served outside it. */
  constructor(noticeOf: (error: unknown) => Notice, secret?: string) {
    this.#noticeOf = noticeOf;
    this.#base = secret ? `/${secret}/` : "/";
  }

  /** Returns the site's address. Without a port, it takes the usual one or else any. */
  async listen(port: number | undefined, usual = 0): Promise<string> {
    return `http://127.0.0.1:${await listenOn(this.#server, port, usual)}${this.#base}`;
  }

  /** Has every open page reload. The sources are read when a page is next asked for. */
  expire(read: () => Promise<ServedSite>): void {
    this.#due = read;
    this.#version = randomUUID();
    for (const listener of this.#listeners) this.#tell(listener);
  }

  /** The same, but it reads them now. Requests wait for it. */
  refresh(read: () => Promise<ServedSite>): Promise<void> {
    this.expire(read);
    return this.#catchUp();
  }

  /** Of several readings in line, only the last is made. */
  #catchUp(): Promise<void> {
    this.#reading = this.#reading.then(async () => {
      while (this.#due) {
        // Told first, the browser gets ready while we read.
        await flush();
        const read = this.#due;
        this.#due = undefined;
        const { files, notice } = await read().catch((error): ServedSite => ({ notice: this.#noticeOf(error) }));
        if (files) this.#files = new Map(files.map((file) => [file.address, file]));
        this.#notice = notice;
      }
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
    if (!isAskedHere(headers) || !url.startsWith(this.#base)) return send(response, 403, ".txt", "Forbidden");
    const path = url.slice(this.#base.length).replace(/\?.*/, "");
    if (path === CHANGES) {
      this.#listeners.add(response.writeHead(200, { ...HEADERS, "content-type": "text/event-stream" }));
      return this.#tell(response.on("close", () => this.#listeners.delete(response)));
    }
    await this.#catchUp();
    const address = unescapePath(path).replace(/(^|\/)$/, "$1index.html");
    const version = this.#version;
    await this.#serve(address, version, response).catch((error) => {
      // The last good pages are made from the cache, which the reading that failed may have moved on.
      const notice = this.#notice?.isGrave ? this.#notice : this.#noticeOf(error);
      send(response, 500, ".html", overlaid(BLANK_PAGE, this.#base, version, notice));
    });
  }

  async #serve(address: string, version: string, response: ServerResponse): Promise<void> {
    const own = OVERLAY_FILES.get(address);
    if (own) return send(response, 200, address, own);
    const file = this.#files.get(address);
    if (file && !address.endsWith(".html")) return send(response, 200, address, await file.make());
    if (this.#files.has(`${address}/index.html`)) {
      return void response.writeHead(302, { location: encodeURI(`${this.#base}${address}/`) }).end();
    }
    const page = await (file ?? this.#files.get("404.html"))?.make();
    const html = page ? new TextDecoder().decode(page) : BLANK_PAGE;
    const failure = this.#files.size > 0 ? 404 : 500;
    const status = file ? 200 : failure;
    send(response, status, ".html", overlaid(html, this.#base, version, this.#notice));
  }
}
