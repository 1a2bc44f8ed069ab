import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Files, run, scratch } from "./campaigns.ts";

export const REALMS = `title: Realms
rules: mighty-empires
house-rules: { seasons: false }
players:
  orcs: { name: Red Fangs, played-by: Maud, capital: A1, hexes: [A2, B1], gold: 100 }
  elves: { name: Wood Elves, capital: D3, hexes: [C3] }
`;

export const FIRST_TURN = `---
title: The raid
gm: NOTEBOOK
battles: [{ attacker: elves, defender: orcs, winner: orcs, result: minor }]
conquest:
  orcs: [{ claim: B2 }, { raid: [3, 4] }]
rumours:
  - { text: The elves are arming, truth: HARVEST }
  - { text: WHISPER, to: orcs }
---
It *rained*.
`;

/** A site of one small campaign, `realms`, one turn old, whose secrets are in capitals. Files are from its folder. */
export function realms(files: Files = {}) {
  const all = {
    "../site.yaml": "url: https://example.org/club/\n",
    "campaign.yaml": REALMS,
    "map.yaml": "legend: { p: plains }\ngrid: |\n  p p p p\n  p p p p\n  p p p p\nhexes: { B2: Goose Ford }\n",
    "turns/1.md": FIRST_TURN,
    ...files,
  };
  const kept = Object.entries(all).filter(([, text]) => text !== undefined);
  const root = scratch(Object.fromEntries(kept.map(([file, text]) => [`content/realms/${file}`, text])));
  const path = (file: string): string => join(root, "content/realms", file);
  return {
    root,
    path,
    read: (file: string): string => readFileSync(path(file), "utf8"),
    write: (file: string, text: string): void => writeFileSync(path(file), text),
    run: (...args: string[]) => run(root, ...args),
  };
}
