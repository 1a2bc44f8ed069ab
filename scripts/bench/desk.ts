import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { serving } from "./preview.ts";
import { longWar, siteOf } from "./sites.ts";
import { cost } from "./table.ts";
import { compare, type Sample, timed } from "./timing.ts";

/** Between two clicks. */
const PAUSE_MS = 300;

/** An edit to the open turn: until it is answered, and until the page has the map and the problems that follow from it. */
function timeDesk(root: string, turn: number, rounds: number): Promise<Record<"node" | "action" | "page", Sample>> {
  const file = `content/war/turns/${turn}.md`;
  const text = readFileSync(join(root, file), "utf8");
  let edits = 0;
  const edition = (): string => text.replace(/^---\n/, `---\nstatus: open\ngm: Note ${edits}\n`);
  writeFileSync(join(root, file), edition());
  return serving(root, ["desk", "--no-open"], (url) => {
    async function call(name: string, input = {}): Promise<void> {
      const response = await fetch(`${url}calls/${name}?campaign=war`, { method: "POST", body: JSON.stringify(input) });
      const answer = await response.text();
      if (!response.ok) throw new Error(`${name} failed: ${answer}`);
    }
    const refresh = (): Promise<unknown> =>
      Promise.all(["shell.site", "shell.campaign", "history.next"].map((name) => call(name)));
    const edit = (until: "action" | "page") => async (): Promise<Sample> => {
      await sleep(PAUSE_MS);
      const [before, start] = [edition(), performance.now()];
      edits++;
      await call("files.save", { file, before, after: edition() });
      const answered = performance.now();
      await refresh();
      return { ms: (until === "action" ? answered : performance.now()) - start };
    };
    return compare(rounds, { node: () => timed(root, ["-e", "0"]), action: edit("action"), page: edit("page") });
  }).finally(() => writeFileSync(join(root, file), text));
}

export async function desk(rounds: number): Promise<void> {
  const { node, action, page } = await timeDesk(siteOf("desk", longWar(100)), 100, rounds * 4 + 1);
  cost("The desk, an action on long", action, "Bare Node", node);
  cost("The same, with the new map", page, "Bare Node", node);
}
