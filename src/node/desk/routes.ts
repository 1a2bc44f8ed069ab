import { timingSafeEqual } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { Hono, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";
import { streamSSE } from "hono/streaming";
import { lookup } from "mrmime";
import { LIMITS } from "../../core/input/limits.ts";
import { LANGUAGES } from "../../core/language/phrase.ts";
import { say } from "../../core/language/say.ts";
import { hashOf } from "../build/memory/digest.ts";
import { LIB } from "../installed.ts";
import { isAskedHere } from "../preview/loopback.ts";
import { refused, respond } from "./answering.ts";
import type { Call } from "./call.ts";
import { CALLS } from "./calls/index.ts";
import { Desk } from "./desk.ts";
import { says } from "./messages/desk.ts";
import type { OpenSite } from "./site.ts";
import { isForm } from "./wire.ts";

const PAGE = new URL("desk/", LIB);

/** Uploads have room for the largest file that a campaign may hold; words, for a text before and after. */
const MEGABYTES = { upload: LIMITS.illustratedBytes / 1e6 + 1, words: (8 * LIMITS.fileBytes) / 1e6 };

const BY_NAME = new Map(
  Object.entries(CALLS).flatMap(([module, calls]) =>
    Object.entries<Call>(calls).map(([name, call]) => [`${module}.${name}`, call]),
  ),
);

const areEqual = (one: string, other: string): boolean =>
  timingSafeEqual(Buffer.from(hashOf(one)), Buffer.from(hashOf(other)));

/** The secret is the first folder of every address. A cookie would be sent to every other server of this machine. */
const onlyTheGm =
  (secret: string): MiddlewareHandler =>
  async ({ req, text }, next) => {
    if (isAskedHere(req.header()) && areEqual(req.path.split("/")[1] ?? "", secret)) return next();
    return text(LANGUAGES.map((language) => say(says.forbidden(), { language })).join("\n\n"), 403);
  };

/** Only our own scripts run in the page, no other page can frame it, and its address is told to nobody. */
const isolated = (previewUrl: string): MiddlewareHandler =>
  secureHeaders({
    strictTransportSecurity: false,
    referrerPolicy: "same-origin",
    xFrameOptions: "DENY",
    contentSecurityPolicy: {
      defaultSrc: ["'self'"],
      styleSrc: ["'self'", "'unsafe-inline'"],
      imgSrc: ["'self'", "data:", "blob:"],
      frameSrc: [new URL(previewUrl).origin],
      frameAncestors: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'none'"],
    },
  });

const limited =
  (site: OpenSite): MiddlewareHandler =>
  (context, next) => {
    const megabytes = isForm(context.req.raw) ? MEGABYTES.upload : MEGABYTES.words;
    const onError = (): Response =>
      context.json(refused(new Desk(site, context.req.query()).words(says.tooLarge({ megabytes }))), 413);
    return bodyLimit({ maxSize: megabytes * 1e6, onError })(context, next);
  };

const fileResponse = (name: string, bytes: Uint8Array): Response =>
  new Response(Uint8Array.from(bytes), { headers: { "content-type": lookup(name) ?? "application/octet-stream" } });

/** All that the desk's server answers. None of the GM's files is ever served from it as it is. */
export function routesOf(site: OpenSite, secret: string): Hono {
  const app = new Hono().use(isolated(site.previewUrl), onlyTheGm(secret), async ({ header }, next) => {
    await next();
    header("cache-control", "no-store");
  });
  app
    .get(`/${secret}`, ({ redirect }) => redirect(`/${secret}/`))
    .get(`/${secret}/`, ({ html }) => html(readFileSync(new URL("index.html", PAGE), "utf8")))
    .basePath(`/${secret}`)
    .get("/assets/:name", (context) => {
      const name = readdirSync(new URL("assets", PAGE)).find((one) => one === context.req.param("name"));
      return name ? fileResponse(name, readFileSync(new URL(`assets/${name}`, PAGE))) : context.notFound();
    })
    .get("/:address{.+/pictures/.+}", async (context) => {
      const picture = site.pictures.get(context.req.param("address"));
      return picture ? fileResponse(picture.address, await picture.make()) : context.notFound();
    })
    .get("/versions", (context) =>
      streamSSE(context, async (stream) => {
        const tell = (data: string): void => void stream.writeSSE({ data, retry: 1000 });
        tell(site.version);
        site.on("version", tell);
        await new Promise<void>((resolve) => stream.onAbort(resolve));
        site.off("version", tell);
      }),
    )
    .post("/calls/:name", limited(site), (context) => {
      const call = BY_NAME.get(context.req.param("name"));
      return call ? respond(site, call, context.req.query(), context.req.raw) : context.notFound();
    });
  return app;
}
