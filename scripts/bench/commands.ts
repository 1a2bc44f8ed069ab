import { readFileSync } from "node:fs";
import { join } from "node:path";
import { longWar, remove, siteOf, WAR, write } from "./sites.ts";
import { cost } from "./table.ts";
import { CHRONICLE, compare, type Sample, timed } from "./timing.ts";

export async function commands(rounds: number): Promise<void> {
  const root = siteOf("commands", longWar(100));
  const file = `${WAR}/turns/100.md`;
  const text = readFileSync(join(root, file), "utf8");
  const node = (): Sample => timed(root, ["-e", "0"]);
  const command =
    (...args: string[]) =>
    (): Sample =>
      timed(root, [CHRONICLE, ...args]);
  const roll = (): Sample => {
    write(root, { [file]: text.replace(/^taxes:\n(?: .*\n)+/m, "") });
    try {
      return command("roll")();
    } finally {
      write(root, { [file]: text });
    }
  };
  const uncached = (): Sample => {
    remove(root, ".chronicle");
    return command("check")();
  };
  const first = await compare(rounds * 2 + 1, { node, uncached });
  cost("`check` on long, with no cache", first.uncached, "Bare Node", first.node);
  const { node: bare, ...ours } = await compare(rounds * 4 + 1, {
    node,
    check: command("check"),
    state: command("state"),
    status: command("status"),
    options: command("options", "realm1"),
    roll,
  });
  for (const [name, sample] of Object.entries(ours)) cost(`\`${name}\` on long`, sample, "Bare Node", bare);
}
