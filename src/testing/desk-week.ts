/** A club's week, played through the desk: players who send slips, and a GM who always takes the next step. */
import crypto from "node:crypto";
import { basename } from "node:path";
import type { Page } from "playwright-core";
import { onTestFinished, vi } from "vitest";
import type { Composer } from "../core/compose/composer.ts";
import { messageOf } from "../core/slip/message.ts";
import { sessionAt } from "../node/campaigns/open.ts";
import { Keyring } from "../node/campaigns/players/keyring.ts";
import { refusalOf } from "../orders/speech.ts";
import { Chance } from "./chance.ts";
import { offersOn, phoneOf } from "./composing.ts";
import { answersTo, anyOf, isFirm } from "./players/random.ts";

/** Until the test ends, the desk's dice are those of a seed. */
export function loadDice(seed: number): void {
  const { die } = new Chance(seed);
  const spy = vi.spyOn(crypto, "randomInt").mockImplementation((sides: number) => die(sides) - 1);
  onTestFinished(() => spy.mockRestore());
}

let clock = 1_700_000_000_000;

/** What a player sends from their phone, for the turn in play of the campaign in a folder. */
export async function slipFrom(folder: string, player: string, compose: (composer: Composer) => Composer) {
  const { inPlay: turn, campaign } = await sessionAt(folder);
  const { slip } = compose(phoneOf(turn, player));
  const key = new Keyring(campaign.folder).keyOf(player);
  const heading = { slug: basename(folder), title: campaign.title };
  return messageOf(turn, { campaign: heading, player, ...slip, key, now: ++clock });
}

const MOST_ORDERS = 12;

/** Answers at random, and never with a pass if there is another way, all that can be answered now, for later phases too, and ranks what the dice may yet ask. */
function keenly(start: Composer, chance: Chance): Composer {
  let composer = start;
  for (let left = MOST_ORDERS; left > 0; left--) {
    const asked = composer.asked.map(({ phase }) => phase);
    const open = offersOn(composer).filter((offer) => asked.includes(offer.phase) && isFirm(offer));
    const first = open.filter(({ phase }) => phase === open[0].phase);
    const offer =
      anyOf(
        first.filter(({ edit }) => !JSON.stringify(edit).includes('"pass"')),
        chance,
      ) ?? first[0];
    if (offer) refusalOf(() => (composer = composer.take(offer.phase, offer.id, answersTo(offer, chance))));
  }
  for (const { key, foreseen } of composer.phases)
    if (foreseen) composer = composer.pick(key, chance.shuffled(foreseen.among).slice(0, 5));
  return composer;
}

/** The group's chat, once everybody who has something to order has done so. */
export async function chatOf(folder: string, chance: Chance): Promise<string> {
  const { inPlay } = await sessionAt(folder);
  const asked = inPlay.needs.flatMap(({ kind, players }) => (kind === "orders" || kind === "decision" ? players : []));
  const messages = [];
  for (const player of inPlay.inCampaignOrder(asked))
    messages.push(`[20:14] ${player}: ${await slipFrom(folder, player, (composer) => keenly(composer, chance))}`);
  return ["[20:02] Anne: orders tonight, please", ...messages].join("\n");
}

/** The next step, once the screen has caught up with the files. */
export async function stepOn(page: Page): Promise<string> {
  return page.locator(".week[aria-busy=false]:not(:has(dialog)) .week-step").getAttribute("data-step");
}

export async function paste(page: Page, text: string): Promise<void> {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+V");
}

/** Presses a button, and waits until what it set off is written. */
export async function press(page: Page, selector: string): Promise<void> {
  const isAction = (url: string) => /calls\/(?:week\.(?!turn|battle)|orders\.receive)/.test(url);
  await Promise.all([page.waitForResponse((response) => isAction(response.url())), page.locator(selector).click()]);
}

const NEXT = ".week-step > .primary";
const SAVE = "dialog .primary";
const MOST_STEPS = 80;

interface Options {
  readonly seed?: number;
  /** Called before each step, with the dialog that it opens if it has one. */
  look?(step: string): Promise<void>;
}

/** Each battle that is awaited, in a row: its winner, and by how much where the rules ask. */
async function enterBattles(page: Page, namesSides: boolean, chance: Chance, look: Options["look"]): Promise<string[]> {
  const gestures = ["battle"];
  await page.locator(NEXT).click();
  if (namesSides) await page.locator("dialog select").selectOption({ index: 1 });
  if (namesSides) gestures.push("list", "sides");
  for (let hasNext = true; hasNext; ) {
    const [winners, results] = [0, 1].map((index) => page.locator("dialog .chips").nth(index).getByRole("radio"));
    await winners.nth(chance.die(2) - 1).check();
    // Every system has a draw, an unplayed and a postponed battle, and a blank.
    const isGraded = (await results.count()) > 4;
    if (isGraded) await results.first().check();
    await look?.("battle");
    const [dialog, onward] = [await page.locator("dialog").elementHandle(), "dialog .is-onward"];
    hasNext = await page.locator(onward).isVisible();
    await press(page, hasNext ? onward : SAVE);
    await dialog.waitForElementState("hidden");
    gestures.push("winner", ...(isGraded ? ["grade"] : []), "save");
  }
  return gestures;
}

/**
 * Opens the next turn on the week's screen, plays it and closes it, in any system and either language. Orders come as
 * slips; the GM enters each battle's winner. It gives each of the GM's clicks and pastes.
 */
export async function playTurnAtDesk(page: Page, folder: string, { seed = 1, look }: Options = {}): Promise<string[]> {
  const chance = new Chance(seed);
  const gestures: string[] = [];
  for (let left = MOST_STEPS; left > 0; left--) {
    const step = await stepOn(page);
    if (gestures.at(-1) === "close" && (step === "open" || step === "over")) return gestures;
    await look?.(step);
    if (step === "open" || step === "roll" || step === "close") {
      await press(page, NEXT);
      gestures.push(step);
    } else if (step === "orders") {
      await paste(page, await chatOf(folder, chance));
      await page.locator(`${SAVE}:enabled`).waitFor();
      await look?.("slips");
      await press(page, SAVE);
      gestures.push("paste", "accept");
    } else if (step === "result" || step === "report") {
      gestures.push(...(await enterBattles(page, step === "report", chance, look)));
    } else throw new Error(`The desk says: ${await page.locator(".week").innerText()}`);
  }
  throw new Error(`The turn never ends: ${gestures}`);
}
