import { randomInt, randomUUID } from "node:crypto";
import { readdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "../language/refusal.ts";
import { says } from "./messages.ts";
import { codeOf, entryAt } from "./paths.ts";

const HEARTBEAT_MS = 2000;
/** After a restart another program may have a dead build's process number, so silence frees a lock too. */
const SILENCE_MS = 60_000;
const PATIENCE_MINUTES = 10;

const pidOf = (ticket: string): number => Number(ticket.split("_")[1]);

function isAlive(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

/** The ticket of another living process, if there is one. Those of the dead are cleared on the way. */
function rivalIn(folder: string, name: string, own: string): string | undefined {
  return readdirSync(folder).find((ticket) => {
    if (ticket === own) return false;
    const silence = Date.now() - Number(entryAt(join(folder, ticket))?.mtimeMs ?? 0);
    if (isAlive(pidOf(ticket)) && silence < SILENCE_MS) return ticket.startsWith(`${name}_`);
    rmSync(join(folder, ticket), { force: true, recursive: true });
    return false;
  });
}

/** Whoever lays down a ticket and then sees no other has the lock. No ticket serves twice, so none is cleared by mistake. */
async function acquire(folder: string, name: string): Promise<string> {
  const deadline = Date.now() + PATIENCE_MINUTES * 60_000;
  for (;;) {
    const ticket = `${name}_${process.pid}_${randomUUID()}`;
    writeFileSync(join(folder, ticket), "", { flag: "wx" });
    const rival = rivalIn(folder, name, ticket);
    if (!rival) return join(folder, ticket);
    rmSync(join(folder, ticket), { force: true });
    if (Date.now() > deadline) throw new Refusal(says.busy({ minutes: PATIENCE_MINUTES, pid: pidOf(rival) }));
    await sleep(randomInt(20, 200));
  }
}

function touch(ticket: string): void {
  if (entryAt(ticket)) utimesSync(ticket, new Date(), new Date());
}

/** Does the work once no other process holds the lock of this name in this folder. */
export async function withLock<T>(folder: string, name: string, work: () => Promise<T>): Promise<T> {
  const ticket = await acquire(folder, name);
  const heartbeat = setInterval(touch, HEARTBEAT_MS, ticket);
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    rmSync(ticket, { force: true });
  }
}
