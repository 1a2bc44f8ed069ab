import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Output } from "../../src/node/desk/calls/index.ts";
import { serving } from "./preview.ts";
import { longWar, siteOf } from "./sites.ts";
import { cost } from "./table.ts";
import { compare, type Sample, timed } from "./timing.ts";

const TURN = 100;
const FILE = `content/war/turns/${TURN}.md`;

/** Between two clicks. */
const PAUSE_MS = 300;

/** What the week's screen asks after each action. */
const SCREEN = ["shell.site", "shell.campaign", "history.next", "week.turn"];

interface Deed {
  /** The first key that the open turn does not have yet. */
  readonly upTo: string;
  callFor(url: string, text: string): Promise<[name: string, input: object]>;
}

const DEEDS: Record<string, Deed> = {
  "saving a file": {
    upTo: "rumours",
    callFor: async (_, before) => [
      "files.save",
      { file: FILE, before, after: before.replace("gm: Note", "gm: Other note") },
    ],
  },
  "rolling the dice": { upTo: "winter", callFor: async () => ["week.roll", {}] },
  "entering a battle": {
    upTo: "battles",
    async callFor(url) {
      const id = (await call<Output<"week.turn">>(url, "week.turn")).battles[0]?.id;
      const { questions } = await call<Output<"week.battle">>(url, "week.battle", { turn: TURN, id });
      const result = questions.find(({ path }) => `${path}` === "result");
      return ["week.report", { turn: TURN, id, answers: { [`${result?.id}`]: "draw" } }];
    },
  },
};

async function call<Answer>(url: string, name: string, input = {}): Promise<Answer> {
  const response = await fetch(`${url}calls/${name}?campaign=war`, { method: "POST", body: JSON.stringify(input) });
  if (!response.ok) throw new Error(`${name} failed: ${await response.text()}`);
  return ((await response.json()) as { answer: Answer }).answer;
}

/** A closed turn leaves out the passes for which an open one waits. */
async function passOrders(url: string): Promise<void> {
  const { step } = await call<Output<"week.turn">>(url, "week.turn");
  if (step.kind !== "orders") return;
  await call(url, "week.pass", { turn: TURN, players: step.players });
  return passOrders(url);
}

/** Each action on the last turn of a long war: until it is answered, and until the screen has all that follows from it. */
export async function desk(rounds: number): Promise<void> {
  const root = siteOf("desk", longWar(TURN));
  const path = join(root, FILE);
  const played = readFileSync(path, "utf8").slice("---\n".length);
  let edits = 0;

  await serving(root, ["desk", "--no-open"], async (url) => {
    const refresh = (): Promise<unknown> => Promise.all(SCREEN.map((name) => call(url, name)));

    async function time({ upTo, callFor }: Deed, until: "action" | "screen"): Promise<Sample> {
      // A note of its own keeps each trial from finding the last one's work in a cache.
      const keys = played.slice(0, played.indexOf(`\n${upTo}:`));
      writeFileSync(path, `---\nstatus: open\ngm: Note ${++edits}\n${keys}\n---\n`);
      await passOrders(url);
      await refresh();
      const text = readFileSync(path, "utf8");
      const [name, input] = await callFor(url, text);
      await sleep(PAUSE_MS);
      const start = performance.now();
      await call(url, name, input);
      const answered = performance.now();
      await refresh();
      const ms = (until === "action" ? answered : performance.now()) - start;
      if (readFileSync(path, "utf8") === text) throw new Error(`${name} wrote nothing`);
      return { ms };
    }

    for (const [what, deed] of Object.entries(DEEDS)) {
      const { node, action, screen } = await compare(rounds * 4 + 1, {
        node: () => timed(root, ["-e", "0"]),
        action: () => time(deed, "action"),
        screen: () => time(deed, "screen"),
      });
      cost(`The desk, ${what} on long`, action, "Bare Node", node);
      cost("The same, with the screen's answer", screen, "Bare Node", node);
    }
  });
}
