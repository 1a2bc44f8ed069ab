import { languageOf } from "../core/language/formats.ts";
import type { Host } from "./terminal.ts";

function machineLocale(): string {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const named = LC_ALL || LC_MESSAGES || LANG;
  if (named) return named;
  // Windows sets none of these variables.
  return process.platform === "win32" ? new Intl.NumberFormat().resolvedOptions().locale : "";
}

export function thisProcess(): Host {
  // `chronicle state | head` closes the pipe early, which is no fault.
  process.stdout.on("error", () => {});
  return {
    cwd: process.cwd(),
    language: languageOf(machineLocale()) ?? "en",
    isInteractive: Boolean(process.stdout.isTTY && process.stdin.isTTY),
    stdout: (text) => void process.stdout.write(text),
    stderr: (text) => void process.stderr.write(text),
  };
}
