import { Unreadable } from "../../core/input/problem.ts";
import type { Value } from "../../core/language/phrase.ts";
import { Refusal } from "../../core/language/refusal.ts";
import { say } from "../../core/language/say.ts";
import { refusalIn } from "../files/troubles.ts";
import type { Call } from "./call.ts";
import { says as changes } from "./messages/changes.ts";
import { says } from "./messages/desk.ts";
import { atTheDesk } from "./rewording.ts";
import { Secret } from "./secrets.ts";
import type { OpenSite } from "./site.ts";
import { type Circumstances, type Failure, FILE_NAME, unpack, VERSION } from "./wire.ts";
import { Rewrites, WritingDesk } from "./writing-desk.ts";

class NotUnderstood extends Error {}

async function inputOf({ input }: Call, request: Request): Promise<unknown> {
  const sent = await unpack(request).catch((thrown: Error) => Promise.reject(new NotUnderstood(thrown.message)));
  const { data, error } = input.safeParse(sent);
  if (error) throw new NotUnderstood(error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`)[0]);
  return data;
}

export const refused = (message: string): Failure => ({ kind: "refused", message, faults: [] });

async function failureOf(thrown: unknown, desk: WritingDesk): Promise<[status: number, Failure]> {
  const pathName = (path: string): string => desk.site.sources.fileAt(path);
  const worded = (value: Value): string => say(value, { language: desk.language, pathName });
  if (thrown instanceof NotUnderstood) return [400, refused(worded(says.notUnderstood({ detail: thrown.message })))];
  if (thrown instanceof Secret) return [403, { kind: "secret" }];
  if (thrown instanceof Rewrites) return [409, { kind: "rewrites", consequences: thrown.consequences }];
  if (thrown instanceof Unreadable) {
    return [422, { kind: "refused", message: worded(says.hasErrors()), faults: await desk.faults(thrown.problems) }];
  }
  const refusal = refusalIn(thrown);
  if (refusal)
    return [
      422,
      refused([...(refusal.file ? [pathName(refusal.file)] : []), worded(atTheDesk(refusal.reason))].join("\n")),
    ];
  console.error(thrown);
  return [500, refused(worded(says.bug()))];
}

function responseOf(answer: unknown): Response {
  if (!(answer instanceof File)) return Response.json({ answer });
  return new Response(answer.stream(), { headers: { [FILE_NAME]: encodeURIComponent(answer.name) } });
}

/** Makes a call, and words whatever goes wrong. */
export async function respond(
  site: OpenSite,
  call: Call,
  circumstances: Circumstances,
  request: Request,
): Promise<Response> {
  const desk = new WritingDesk(site, circumstances);
  let version = site.version;

  async function act(input: unknown): Promise<unknown> {
    try {
      const { seen } = circumstances;
      if (site.look() !== seen && seen) throw new Refusal(changes.outOfDate());
      return await call.answer(input, desk);
    } finally {
      version = site.look();
    }
  }

  async function answer(): Promise<unknown> {
    const input = await inputOf(call, request);
    if (call.kind === "action") return site.alone(() => act(input));
    version = site.look();
    return call.answer(input, desk);
  }

  const response = await answer().then(responseOf, async (thrown) => {
    const [status, failure] = await failureOf(thrown, desk);
    return Response.json(failure, { status });
  });
  response.headers.set(VERSION, version);
  return response;
}
