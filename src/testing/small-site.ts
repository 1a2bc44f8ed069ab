import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { snapshot } from "./snapshot.ts";

/** The compiled command, for tests that need a process of its own. */
export const COMMAND = resolve("lib/chronicle.js");

/** A site of one campaign, `realms`, whose secrets are written in capitals. */
export const SMALL_SITE = {
  "content/site.yaml": "title: The Club\nurl: https://example.org/club/\n",
  "content/realms/campaign.yaml":
    "title: Realms\nrules: none\nplayers:\n  orcs: { capital: A1 }\n  elves: { capital: C2 }\n",
  "content/realms/map.yaml": "grid: |\n  plains forest mountain\n  plains plains forest\n",
  "content/realms/turns/1.md": `---
gm: NOTEBOOK
battles: [{ attacker: orcs, defender: elves, winner: orcs }]
rulings: [{ why: Taken by night, hex: B1, set: { owner: orcs } }]
rumours:
  - { text: The elves are arming, truth: HARVEST }
  - { text: WHISPER, to: orcs }
---
It rained.
`,
  "content/realms/turns/2.md": "It cleared.\n",
};

/** Which of the small site's secrets can be read in a folder. */
export function secretsIn(folder: string): string[] {
  const texts = Object.keys(snapshot(folder)).map((file) => readFileSync(join(folder, file), "latin1"));
  return ["NOTEBOOK", "HARVEST", "WHISPER"].filter((secret) => texts.some((text) => text.includes(secret)));
}
