import { join } from "node:path";
import { expect, test } from "vitest";
import { deskOn } from "../testing/desk.ts";
import { deskBrowser, violationsOn } from "../testing/desk-browser.ts";
import { localHost, publishAtDesk } from "../testing/desk-publish.ts";
import { startAtDesk } from "../testing/desk-start.ts";
import { loadDice, playTurnAtDesk } from "../testing/desk-week.ts";
import { playCampaign } from "../testing/players/mighty-empires.ts";

const open = deskBrowser();

/** It plays whole campaigns, and builds their sites. */
const PATIENCE = 300_000;

test.each([
  ["mighty-empires", "fr"],
  ["planetary-empires", "en"],
  ["supply-lines", "fr"],
  ["wizards-of-grob", "en"],
  ["club/banners", "en"],
  ["none", "en"],
] as const)(
  "%s, in %s: from an empty folder to a published second turn, through the desk alone",
  async (game, language) => {
    loadDice(1);
    const [desk, host] = [await deskOn(), localHost()];
    const page = await open(desk.url);
    const name = await startAtDesk(page, { game, language, players: ["Reds", "Blues"] });
    await page.locator(".next-step .primary").click();
    for (const seed of [1, 2]) await playTurnAtDesk(page, join(desk.root, "content", name), { seed });
    expect(await violationsOn(page)).toEqual([]);
    await publishAtDesk(page, host);
    expect(host.read(`${name}/turns/2/index.html`)).toMatch(language === "fr" ? /Tour\s2/ : /Turn\s2/);
    expect((await desk.call("shell.campaign")).overview.turn).toMatchObject({ number: 2, open: false });
  },
  PATIENCE,
);

test(
  "a year of six mighty empires, with every rule on, takes at most 40 clicks and pastes",
  async () => {
    const seed = 2;
    loadDice(seed);
    const files = Object.entries(await playCampaign({ seed, turns: 1, players: 6, columns: 10, rows: 8 }));
    const desk = await deskOn(Object.fromEntries(files.map(([file, text]) => [`content/war/${file}`, text])));
    const page = await open(`${desk.url}#week?campaign=war`);
    await page.evaluate(() => {
      const count = () => (sessionStorage.gestures = Number(sessionStorage.gestures ?? 0) + 1);
      for (const gesture of ["pointerdown", "paste"]) addEventListener(gesture, count, true);
    });
    await playTurnAtDesk(page, join(desk.root, "content/war"), { seed });

    const { items, battles } = await desk.call("week.turn", {});
    const year = [
      "ties",
      "spring",
      "events",
      "challenges",
      "battles",
      "conquest",
      "autumn",
      "winter",
      "taxes",
      "advances",
    ];
    expect(items.map(({ path }) => path[0])).toEqual(expect.arrayContaining(year));
    expect(battles.filter(({ isFought }) => isFought).length).toBeGreaterThanOrEqual(3);
    const gestures = Number(await page.evaluate(() => sessionStorage.gestures));
    expect(gestures).toBeGreaterThan(0);
    expect(gestures).toBeLessThanOrEqual(40);
  },
  PATIENCE,
);
