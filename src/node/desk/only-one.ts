import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import type { Language } from "../../core/language/phrase.ts";
import { lockOf, withLock } from "../files/lock.ts";
import { remove, replaceFile } from "../files/replace.ts";
import { openDesk, type RunningDesk } from "./server.ts";

/** A desk in the middle of a long replay answers late. */
const PATIENCE_MS = 15_000;

const note = z.object({ pid: z.int().positive(), url: z.string().regex(/^http:\/\/127\.0\.0\.1:\d+\/[\da-f]+\/$/) });

/** The address in a desk's note, if that desk is still there. A desk that was killed leaves its note behind. */
async function livingAt(path: string): Promise<string | undefined> {
  try {
    const { pid, url } = note.parse(JSON.parse(readFileSync(path, "utf8")));
    process.kill(pid, 0);
    const { ok } = await fetch(url, { method: "HEAD", redirect: "error", signal: AbortSignal.timeout(PATIENCE_MS) });
    return ok ? url : undefined;
  } catch {
    return undefined;
  }
}

/** A second double-click finds the desk that is open on this folder, and is given no way to close it. */
export function findOrOpenDesk(
  root: string,
  language: Language,
  port?: number,
): Promise<Pick<RunningDesk, "url"> & Partial<RunningDesk>> {
  // A lock of its own, so as not to wait for a publication. The note beside it holds the secret, which no sync tool must carry.
  const key = join(root, "desk");
  const path = `${lockOf(key)}.json`;
  return withLock(key, async () => {
    const found = await livingAt(path);
    if (found && (!port || new URL(found).port === `${port}`)) return { url: found };
    const { url, close } = await openDesk(root, language, port);
    replaceFile(path, JSON.stringify({ pid: process.pid, url }), 0o600);
    return { url, close: () => remove(path).then(close) };
  });
}
