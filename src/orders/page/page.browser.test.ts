import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { overflows, violationsOn, weightsOf } from "../../testing/bars.ts";
import { DESKTOP, PHONE, servedSite } from "../../testing/browser.ts";
import { GameMaster, Phone } from "../../testing/phones.ts";

const EXAMPLES = ["the-salt-marches", "le-val-des-brumes", "the-cinder-quadrant"];
/** French is the longer language. */
const STARTED = { empires: "mighty-empires", planets: "planetary-empires", grob: "wizards-of-grob", club: "club" };
const links: Record<string, Record<string, string>> = {};

const site = servedSite(async (root) => {
  for (const name of EXAMPLES) cpSync(join("content", name), join(root, "content", name), { recursive: true });
  for (const [slug, rules] of Object.entries(STARTED)) {
    const flags = ["--rules", rules, ...(rules === "club" ? ["--like", "regions"] : [])];
    await new GameMaster(root, slug).starts(...flags, "--language", "fr", "--size", "large", "--players", "6");
  }
  for (const slug of [...EXAMPLES.slice(0, 2), ...Object.keys(STARTED)]) {
    links[slug] = await new GameMaster(root, slug).makesKeys();
  }
  await new GameMaster(root, "").types("build");
});

const ordersLink = (slug: string, player = Object.keys(links[slug])[0]) =>
  links[slug][player].replace("/dispatch/", "/orders/");

async function linked(slug: string, player?: string, device = {}): Promise<Phone> {
  const phone = await Phone.at(site, ordersLink(slug, player), device);
  await phone.page.locator(".composer").waitFor();
  return phone;
}

const thornwood = (device = {}) => linked("the-salt-marches", "thorn", device);
const shows = ({ page }: Phone, text: string | RegExp) =>
  page.getByText(text).filter({ visible: true }).first().waitFor();
const stored = ({ page }: Phone) => page.evaluate(() => JSON.stringify({ ...localStorage }));

async function raids(phone: Phone): Promise<void> {
  await phone.opens("Conquest");
  await phone.taps(/^Raid/);
}

describe("composing", () => {
  test("targets light up with their cost, the budget counts down, and Undo gives it back", async () => {
    const phone = await thornwood();
    await shows(phone, "Deadline: 16 January 2027");
    await phone.opens("Conquest");
    await phone.taps("If I win: minor victory");
    const budget = phone.page.locator(".budget");
    expect(await budget.textContent()).toBe("Empire points 3");
    expect(await phone.page.locator(".badge").first().textContent()).toBe("1");
    const at = await phone.touches();
    await expect.poll(() => budget.textContent()).toBe("Empire points 2 of 3");
    expect(await phone.orders()).toEqual([expect.stringContaining(at)]);
    await phone.taps("Undo");
    expect([await budget.textContent(), await phone.orders()]).toEqual(["Empire points 3", []]);
  });

  test("a tap on an unlit place orders nothing, and says so", async () => {
    const phone = await thornwood({ viewport: DESKTOP });
    await phone.opens("Conquest");
    await phone.page.locator(".map-window").click({ position: { x: 100, y: 300 } });
    await shows(phone, "nothing to order there");
    expect(await phone.orders()).toEqual([]);
  });

  test("Undo takes back a second choice, and leaves the first", async () => {
    const phone = await thornwood();
    await raids(phone);
    await phone.taps("Add a second choice");
    await phone.touches();
    await expect.poll(() => phone.orders()).toEqual([expect.stringMatching(/^Raid.*or else/)]);
    await phone.taps("Undo");
    expect(await phone.orders()).toEqual(["Raid, for 2D6×10 gold"]);
  });

  test("the keyboard alone gives an order, without the map", async () => {
    const { page } = await linked("le-val-des-brumes", "ambreval");
    const press = (selector: string, hasText: string | RegExp) =>
      page.locator(selector, { hasText }).first().press("Enter");
    await press("h2 button", "Déplacements");
    await press(".chip", "Le Guet des Haies");
    await press("summary", "Marcher");
    await press(".offer", "marcher sur D2");
    await press("dialog button", "Donner cet ordre");
    await expect
      .poll(() => page.locator(".slip li").allInnerTexts())
      .toEqual([expect.stringContaining("marcher sur D2")]);
    await expect.poll(() => page.evaluate(() => document.activeElement.closest(".step") !== null)).toBe(true);
  });

  test("a blank that is wrong is named, and nothing is ordered", async () => {
    const phone = await thornwood();
    await phone.opens("Heroes advance");
    await phone.taps("Recruit a character");
    await phone.taps("Give this order");
    expect(await phone.page.getByRole("alert").textContent()).toMatch(/Fill in or correct: name/i);
    await phone.page.getByLabel("Name").fill("<b>Ash</b>");
    await phone.taps("Give this order");
    expect(await phone.orders()).toEqual([expect.stringContaining("<b>Ash</b>")]);
  });

  test("a battle's account counts once the rules take it, and a draw has no winner", async () => {
    const phone = await thornwood();
    await phone.opens("Battles");
    await phone.ticks("Massacre");
    await shows(phone, "Say who won");
    expect(await phone.orders()).toEqual([]);
    await phone.ticks("The Thornwood");
    expect(await phone.orders()).toEqual([expect.stringMatching(/Thornwood.*massacre/i)]);
    await phone.ticks("Draw");
    expect(await phone.orders()).toEqual([expect.not.stringMatching(/winner/i)]);
  });
});

describe("a draft", () => {
  test("survives a reload, and follows in another tab", async () => {
    const phone = await thornwood();
    const tab = new Phone(await phone.page.context().newPage());
    await tab.page.goto(phone.page.url());
    await raids(phone);
    await expect.poll(() => tab.orders()).toHaveLength(1);
    await tab.taps(/^Spells of the autumn/);
    await tab.taps(/^Pass/);
    await phone.reloads();
    expect(await phone.orders()).toHaveLength(2);
  });

  test("goes with the key: when it is forgotten, or another player's link is opened", async () => {
    const phone = await thornwood();
    await raids(phone);
    await phone.page.goto(site.url + ordersLink("the-salt-marches", "kettle"));
    await shows(phone, /^The Dwarfs of Kettle Deep$/);
    expect(await stored(phone)).not.toContain("Raid");

    await raids(phone);
    expect(await stored(phone)).toContain("Raid");
    phone.page.on("dialog", (dialog) => dialog.accept());
    await phone.taps("Forget me");
    await shows(phone, "Whose orders are these?");
    expect(await stored(phone)).toBe("{}");
  });

  test("that is damaged gives way to a blank one", async () => {
    const phone = await thornwood();
    for (const text of ["{", "[null]", '[{"player":"thorn","draft":{"turn":7,"entries":[{}]}}]']) {
      await phone.page.evaluate((drafts) => localStorage.setItem("chronicle:the-salt-marches:drafts", drafts), text);
      await phone.reloads();
      await raids(phone);
      expect(await phone.orders()).toHaveLength(1);
    }
  });
});

describe("sending", () => {
  test("shares where the phone can, and says when the slip has changed since", async () => {
    const phone = await Phone.at(site, "404.html");
    await phone.page.addInitScript(() => {
      navigator.share = async ({ text }) => sessionStorage.setItem("shared", text);
    });
    await phone.page.goto(site.url + ordersLink("the-salt-marches", "thorn"));
    await raids(phone);
    await phone.taps(/^Send$/);
    await shows(phone, /^Sent\./);
    expect(await phone.page.evaluate(() => sessionStorage.shared)).toMatch(/^The Thornwood.*\nRaid.*\nCCSLIP1/);
    await phone.taps("Undo");
    await shows(phone, "Changed since you sent it");
  });

  test("shows the message where the browser will not copy it", async () => {
    const phone = await thornwood({ permissions: [] });
    await phone.page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
    await raids(phone);
    await phone.taps(/^Copy/);
    await shows(phone, "Copy the message below");
    expect(await phone.page.getByRole("textbox", { name: "The message" }).inputValue()).toContain("CCSLIP1");
  });

  test("without a personal link, warns that secret orders are not sealed", async () => {
    const phone = await Phone.of(site, "le-val-des-brumes", "ambreval");
    await shows(phone, "lien personnel");
    await phone.ticks(/Je passe/);
    await shows(phone, /envoyez ce billet qu’au maître de jeu/);
  });
});

describe("the page", () => {
  test.each([...EXAMPLES.slice(0, 2), ...Object.keys(STARTED)])("of %s weighs 200 KB at most", async (slug) => {
    const weights = await weightsOf((await linked(slug)).page);
    expect(Object.keys(weights).filter((address) => address.includes("/system-"))).toHaveLength(1);
    expect(
      Object.values(weights).reduce((sum, size) => sum + size),
      JSON.stringify(weights),
    ).toBeLessThanOrEqual(200_000);
  });

  test.each([
    ["the-salt-marches", "thorn", "light"],
    ["le-val-des-brumes", "ambreval", "dark"],
    ["planets", undefined, "dark"],
    ["grob", undefined, "dark"],
  ])("of %s has no violation of WCAG 2.2 AA in any phase", async (slug, player, colorScheme) => {
    const { page } = await linked(slug, player, { viewport: PHONE, colorScheme });
    await page.locator(".slip").getByRole("checkbox").check();
    const found = [];
    for (const heading of await page.locator(".step > h2 button").all()) {
      if ((await heading.getAttribute("aria-expanded")) === "false") await heading.tap();
      expect(await overflows(page)).toBe(false);
      found.push(...(await violationsOn(page)));
    }
    expect(found).toEqual([]);
  });

  test("says what is awaited with scripts off, and that it is over once sealed", async () => {
    const page = await site.visit("the-salt-marches/orders/", { javaScriptEnabled: false });
    expect(await page.locator("main").innerText()).toMatch(/16 January 2027.*needs scripts.*The result of the battle/s);
    await page.goto(`${site.url}the-cinder-quadrant/orders/`);
    expect(await page.locator("main").innerText()).toContain("The campaign is over");
  });

  test("learns whose a key is from a file that names nobody", () => {
    const folder = join(site.folder, "le-val-des-brumes/orders");
    const marks = readdirSync(folder).filter((file) => file.endsWith(".txt"));
    expect(marks.map((file) => readFileSync(join(folder, file), "utf8")).join()).toMatch(/^(?:[\da-f]{24},?){4}$/);
  });

  test("tells a replaced link from a lost connection", async () => {
    const phone = await Phone.at(site, `the-salt-marches/orders/#${"A".repeat(43)}`);
    await shows(phone, "may be incomplete or have been replaced");
    await phone.page.route("**/*.json", (route) => route.abort());
    await phone.page.getByRole("button", { name: "Forget my key" }).tap();
    await shows(phone, "Check your connection");
  });

  test("left open in a tab, takes up what the GM has published since", async () => {
    const phone = await thornwood();
    await raids(phone);
    const root = dirname(site.folder);
    const file = join(root, "content/the-salt-marches/turns/07-the-quiet-wood.md");
    writeFileSync(file, readFileSync(file, "utf8").replace("2027-01-16", "2027-01-23"));
    await new GameMaster(root, "").types("build");
    await phone.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await shows(phone, "Deadline: 23 January 2027");
    await expect.poll(() => phone.orders()).toHaveLength(1);
  });
});
