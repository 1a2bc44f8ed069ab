import { languageOf } from "../language/formats.ts";
import type { Host } from "./terminal.ts";

export function thisProcess(): Host {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  // `chronicle state | head` closes the pipe early, which is no fault.
  process.stdout.on("error", () => {});
  return {
    cwd: process.cwd(),
    // Windows sets none of these variables.
    language:
      languageOf(
        LC_ALL ||
          LC_MESSAGES ||
          LANG ||
          (process.platform === "win32" ? new Intl.NumberFormat().resolvedOptions().locale : ""),
      ) ?? "en",
    isInteractive: Boolean(process.stdout.isTTY && process.stdin.isTTY),
    stdout: (text) => void process.stdout.write(text),
    stderr: (text) => void process.stderr.write(text),
  };
}
