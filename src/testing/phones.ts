import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { BrowserContextOptions, Page } from "playwright-core";
import { expect } from "vitest";
import type { ServedSite } from "./browser.ts";
import { run } from "./campaigns.ts";

const IPHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  reducedMotion: "reduce",
  permissions: ["clipboard-read", "clipboard-write"],
};

/** A GM who types commands, and never an order. */
export class GameMaster {
  constructor(
    readonly root: string,
    readonly slug: string,
  ) {}

  async types(...words: string[]): Promise<string> {
    const { code, stdout, stderr } = await run(this.root, ...words);
    expect(code, `${words.join(" ")}\n${stdout}${stderr}`).toBe(0);
    return stdout;
  }

  /** Starts the campaign, and opens its first turn. */
  async starts(...flags: string[]): Promise<void> {
    await this.types("init", "--title", this.slug, "--seed", "7", ...flags);
    await this.types("turn", this.slug);
    await this.types("roll", this.slug);
  }

  /** The personal links, by player. */
  async makesKeys(): Promise<Record<string, string>> {
    const links = (await this.types("keys", this.slug)).matchAll(/^(\S+) +(\S+#\S+)$/gm);
    return Object.fromEntries(Array.from(links, ([, player, link]) => [player, link]));
  }

  async receives(slips: string[], ...flags: string[]): Promise<string> {
    const chat = slips.map((slip, index) => `[02/01/2027 20:1${index}] Someone: here you are\n${slip}\nthanks!`);
    writeFileSync(join(this.root, "chat.txt"), chat.join("\n"));
    const answer = await this.types("receive", this.slug, "--from", "chat.txt", ...flags);
    await this.types("roll", this.slug);
    await this.types("build");
    return answer;
  }

  async closes(file: string): Promise<void> {
    const path = join(this.root, "content", this.slug, "turns", file);
    writeFileSync(path, readFileSync(path, "utf8").replace(/^(?:status: open|statut: ouvert).*\n/m, ""));
    await this.types("check", this.slug);
    await this.types("build");
  }
}

/** The orders page under a player's thumb. */
export class Phone {
  constructor(readonly page: Page) {}

  static async at(site: ServedSite, address: string, device?: BrowserContextOptions): Promise<Phone> {
    return new Phone(await site.visit(address, { ...IPHONE, ...device }));
  }

  /** From a personal link, by way of the dispatch. */
  static async following(site: ServedSite, link: string): Promise<Phone> {
    const phone = await Phone.at(site, link);
    await phone.page.locator("a[href$='/orders/']").tap();
    await phone.page.locator(".composer").waitFor();
    return phone;
  }

  /** From the front page, by way of their own card. */
  static async of(site: ServedSite, slug: string, player: string): Promise<Phone> {
    const phone = await Phone.at(site, `${slug}/`);
    await phone.page.locator(`[data-pick="${player}"]`).tap();
    await phone.page.locator(".briefing.mine a[href$='/orders/']").tap();
    await phone.page.locator(".composer").waitFor();
    return phone;
  }

  async reloads(): Promise<void> {
    await this.page.reload();
    await this.page.locator(".composer").waitFor();
  }

  async opens(phase: string | RegExp): Promise<void> {
    const heading = this.page.locator(".step > h2 button", { hasText: phase });
    if ((await heading.getAttribute("aria-expanded")) === "false") await heading.tap();
  }

  taps(name: string | RegExp): Promise<void> {
    return this.page.locator(".composer").getByRole("button", { name }).first().tap();
  }

  ticks(name: string | RegExp): Promise<void> {
    return this.page.getByRole("radio", { name }).or(this.page.getByRole("checkbox", { name })).first().check();
  }

  /** Touches a lit place on the map, and says which. */
  async touches(kind: "target" | "piece" = "target", nth = 0): Promise<string> {
    const light = this.page.locator(`.light.is-${kind}`).nth(nth);
    const at = await light.getAttribute("data-at");
    await this.page.locator(".map-window").evaluate((map) => map.scrollIntoView());
    await this.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    const { x, y, width, height } = await light.boundingBox();
    await this.page.touchscreen.tap(x + width / 2, y + height / 2);
    return at;
  }

  /** The orders on the slip, in words. */
  orders(): Promise<string[]> {
    return this.page.locator(".slip .points li").allInnerTexts();
  }

  async sends(): Promise<string> {
    await this.page.locator(".senders button").last().tap();
    await this.page.locator(".slip .is-good").waitFor();
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async passesAndSends(): Promise<string> {
    await this.page.locator(".slip").getByRole("checkbox").check();
    return this.sends();
  }
}
