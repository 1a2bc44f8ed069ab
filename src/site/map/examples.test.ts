import { expect, test } from "vitest";
import { hexesOf } from "../../drawing/territory.ts";
import { chronicleAt, entriesOf, run } from "../../testing/campaigns.ts";
import { battlefieldOf } from "./battlefield.ts";
import { momentsOf } from "./history.ts";
import { pastOf } from "./past.ts";

test("a hex's history has every line that `explain` has, though it was taken and retaken in one turn", async () => {
  const { chronicle } = await chronicleAt("content/the-salt-marches");
  const past = pastOf("F7", chronicle.turns.flatMap(momentsOf));
  const { stdout } = await run(".", "explain", "the-salt-marches", "Brinemouth");
  const explained = Array.from(
    stdout.matchAll(/^ +Turn (\d+) +(.*?)(?: \[dice.*)?$/gm),
    ([, turn, line]) => `${turn} ${line}`,
  );
  expect(past[3].told).toHaveLength(2);
  expect(past.flatMap(({ turn, told }) => told.map((line) => `${turn} ${line}`))).toEqual(explained);
});

test.each(["the-salt-marches", "the-glass-quadrant"])("in %s, every battle lights some land", async (name) => {
  const { chronicle } = await chronicleAt(`content/${name}`);
  const lit = chronicle.turns.flatMap((turn) =>
    entriesOf(turn).flatMap(({ battle }) => (battle ? [battlefieldOf(turn, battle).length] : [])),
  );
  expect(lit.length).toBeGreaterThan(5);
  expect(lit).not.toContain(0);
});

test("in Grob, the territories overlap on just the hexes that the rules call contested", async () => {
  const { chronicle } = await chronicleAt("content/the-grob-open");
  const { board } = chronicle.turns[8];
  const covered = board.areas.flatMap((area) => (area.kind === "territory" ? hexesOf(area, board) : []));
  const homes = board.markers.filter(({ icon }) => icon === "home-globe").map(({ at }) => at);
  const shared = covered.filter((at, index) => covered.indexOf(at) < index && !homes.includes(at));
  expect(shared).not.toEqual([]);
  expect(new Set(shared)).toEqual(new Set(board.areas.find(({ kind }) => kind === "contested").hexes));
});
