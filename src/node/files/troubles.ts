import { disk } from "../../core/language/messages/disk.ts";
import type { Phrase } from "../../core/language/phrase.ts";
import { Refusal } from "../../core/language/refusal.ts";
import { says } from "./messages.ts";

function troubleOf(code: string): Phrase {
  if (code === "ENOSPC" || code === "EDQUOT") return says.full();
  return code === "EBUSY" ? says.heldOpen() : disk.refused({ code });
}

/** Sätteri's loader blames npm for any failure. Among its causes, this one means that the system could not load it. */
function lacksRuntime(thrown: unknown): boolean {
  if (!(thrown instanceof Error)) return false;
  const isUnloadable = "code" in thrown && thrown.code === "ERR_DLOPEN_FAILED";
  return (isUnloadable && /satteri.*win32/i.test(thrown.message)) || lacksRuntime(thrown.cause);
}

/** What the GM can do about something that was thrown. Nothing, if it is a bug of ours. */
export function refusalIn(thrown: unknown): Refusal | undefined {
  if (thrown instanceof Refusal) return thrown;
  const { code, syscall, path } = thrown as NodeJS.ErrnoException;
  if (code && syscall) return new Refusal(troubleOf(code), path);
  if (!lacksRuntime(thrown)) return undefined;
  return new Refusal(says.noRuntime({ chip: process.arch === "arm64" ? "arm64" : "x64" }));
}
