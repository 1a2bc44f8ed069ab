import * as z from "zod";
import { hashOf } from "../../build/memory/digest.ts";
import { question } from "../call.ts";
import type { Desk } from "../desk.ts";
import { OwnFiles } from "../own-files.ts";

const key = z.string().max(2000);

/** What was typed, and the saved text that it started from. */
const typed = z.object({ text: z.string(), base: z.string() });
export type Typed = z.infer<typeof typed>;

const kept = ({ root }: Desk): OwnFiles => new OwnFiles(root, "unsaved");
const record = typed.extend({ key });

/** Text that is not saved yet. It is kept in the site's folder, where the next desk finds it from any port or browser. */
export const unsaved = {
  all: question(z.object({}), (_, desk) =>
    kept(desk)
      .names()
      .flatMap((name) => kept(desk).data(name, record) ?? []),
  ),

  keep: question(z.object({ key, typed: typed.optional() }), (input, desk) => {
    if (input.typed) kept(desk).write(hashOf(input.key), JSON.stringify({ key: input.key, ...input.typed }));
    else kept(desk).remove(hashOf(input.key));
  }),
};
