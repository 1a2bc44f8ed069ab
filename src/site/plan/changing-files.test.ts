import { expect, test } from "vitest";
import { PlanMemory } from "../../node/build/memory/memory.ts";
import { sampleChronicle, sampleEdition } from "../../testing/sample-chronicle.ts";
import { loadTheme } from "../../testing/theme.ts";

const theme = await loadTheme();
const CONTENTS = "marches/map-history.js";

async function filesOf(chronicle) {
  const pages = theme
    .pagesOf(sampleEdition(chronicle), new PlanMemory())
    .filter(({ address }) => address.includes("map-history"));
  return new Map(await Promise.all(pages.map(async (page) => [page.address, await theme.render(page)])));
}

const changed = (before, after) => [...after].filter(([address, text]) => before.get(address) !== text);

test("a week's upload does not grow with the campaign", async () => {
  const weekOf = async (turns) => {
    const [before, after] = await Promise.all(
      [turns - 1, turns].map((each) => filesOf(sampleChronicle({ turns: each }))),
    );
    return changed(before, after).flatMap(([address, text]) => (address === CONTENTS ? [] : text.length));
  };
  const [early, late] = [await weekOf(25), await weekOf(105)];
  expect(late).toHaveLength(1);
  expect(late[0]).toBeLessThan(1.1 * early[0]);
});

test("a turn that is published again moves to a new address, which the contents name", async () => {
  const again = sampleChronicle({ open: true });
  const { board } = again.turns.at(-1);
  again.turns.at(-1).board = { ...board, tiles: board.tiles.map((tile) => ({ ...tile, owner: "elves" })) };
  const [before, after] = [await filesOf(sampleChronicle({ open: true })), await filesOf(again)];
  const [contents, span, ...others] = changed(before, after).map(([address]) => address);
  expect([contents, before.has(span), others]).toEqual([CONTENTS, false, []]);
  expect(after.get(CONTENTS)).toContain(span);
});

test("the search page asks for a part of its index at a new address when that part changes, and only then", async () => {
  const partsAt = async (turns) => {
    const pages = theme.pagesOf(sampleEdition(sampleChronicle({ turns })), new PlanMemory());
    const search = await theme.render(pages.find(({ address }) => address === "marches/search/index.html"));
    return search.match(/search\/[12]\.js[^"]*/g);
  };
  const [before, after] = [await partsAt(12), await partsAt(13)];
  expect(before.map((part, index) => part === after[index])).toEqual([true, false]);
});
