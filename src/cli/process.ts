import { languageOf } from "../core/language/formats.ts";
import type { Host } from "./terminal.ts";

function machineLocale(): string {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const named = LC_ALL || LC_MESSAGES || LANG;
  if (named) return named;
  // Windows sets none of these variables.
  return process.platform === "win32" ? new Intl.NumberFormat().resolvedOptions().locale : "";
}

/** Read by lines, Ctrl+D ends a paste in a Windows console too. */
async function* pasted(): AsyncIterable<Buffer> {
  const { createInterface } = await import("node:readline");
  const lines = createInterface({ input: process.stdin, output: process.stderr, prompt: "", historySize: 0 });
  lines.on("SIGINT", () => process.exit(130));
  for await (const line of lines) yield Buffer.from(`${line}\n`);
}

async function stdin(mostBytes: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of process.stdin.isTTY ? pasted() : process.stdin) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > mostBytes) break;
  }
  return Buffer.concat(chunks);
}

export function thisProcess(): Host {
  // `chronicle state | head` closes the pipe early, which is no fault.
  process.stdout.on("error", () => {});
  return {
    cwd: process.cwd(),
    language: languageOf(machineLocale()) ?? "en",
    isInteractive: Boolean(process.stdout.isTTY && process.stdin.isTTY),
    stdin,
    stdout: (text) => void process.stdout.write(text),
    stderr: (text) => void process.stderr.write(text),
  };
}
