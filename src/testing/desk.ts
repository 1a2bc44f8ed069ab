import { readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import type { Language } from "../core/language/phrase.ts";
import type { CallName, Input, Output } from "../node/desk/calls/index.ts";
import { openDesk } from "../node/desk/server.ts";
import { answerIn, type Circumstances, pack } from "../node/desk/wire.ts";
import { type Files, scratch } from "./campaigns.ts";

interface Options {
  /** The machine's. */
  readonly language?: Language;
  readonly port?: number;
}

/** A desk on a folder, closed when the test ends. Its calls are on the folder's first campaign, unless told otherwise. */
export async function deskAt(root: string, { language = "en", port = 0 }: Options = {}) {
  const { url, close } = await openDesk(root, language, port);
  onTestFinished(close);

  const post = (name: string, input: unknown, circumstances: Circumstances) =>
    fetch(`${url}calls/${name}?${new URLSearchParams({ ...circumstances })}`, { method: "POST", body: pack(input) });

  /** A failure is thrown as the page gets it: `{ kind, message }`. */
  async function call<Name extends CallName>(
    name: Name,
    input: Input<Name> = {},
    circumstances: Circumstances = {},
  ): Promise<Output<Name>> {
    const campaign =
      circumstances.campaign ?? (await answerIn(await post("shell.site", {}, {})))?.campaigns[0]?.name ?? "";
    const response = await post(name, input, { campaign, ...circumstances });
    if (!response.ok) throw await response.json();
    return answerIn(response);
  }

  return { root, url, call, close, read: (file: string) => readFileSync(join(root, file), "utf8") };
}

/** The same on a folder of its own, which holds these files. */
export const deskOn = (files: Files = {}, options?: Options) => deskAt(scratch(files), options);
