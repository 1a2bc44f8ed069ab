import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { CHRONICLE, compare, type Sample } from "./timing.ts";

const PATIENCE_MS = 20_000;

/** Does something while `chronicle dev` or `desk` serves a site. */
export async function serving<T>(root: string, args: string[], action: (url: string) => Promise<T>): Promise<T> {
  const server = spawn(process.execPath, [CHRONICLE, ...args], { cwd: root, stdio: ["ignore", "pipe", "ignore"] });
  try {
    for await (const line of createInterface(server.stdout)) {
      const url = /http:\S+/.exec(line)?.[0];
      if (url) return await action(url);
    }
    throw new Error("The preview gave no address");
  } finally {
    server.kill();
  }
}

/** From saving a turn to receiving its page with the change. */
export function timeSaving(root: string, turn: number, rounds: number): Promise<Sample> {
  const file = join(root, `content/war/turns/${turn}.md`);
  const text = readFileSync(file, "utf8");
  let saves = 0;
  return serving(root, ["dev"], async (url) => {
    const page = async (): Promise<string> => (await fetch(`${url}war/turns/${turn}/`)).text();
    await page();
    const save = async (): Promise<Sample> => {
      await sleep(500);
      const mark = `Postscript${saves++}.`;
      const start = performance.now();
      writeFileSync(file, `${text}\n${mark}\n`);
      while (!(await page()).includes(mark)) {
        if (performance.now() - start > PATIENCE_MS) throw new Error("The preview never showed the change");
        await sleep(10);
      }
      return { ms: performance.now() - start };
    };
    return (await compare(rounds, { save })).save;
  }).finally(() => writeFileSync(file, text));
}
