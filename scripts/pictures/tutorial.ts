/** Follows the tutorial in a browser, from an empty folder to the first battle report. */
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import type { Browser, Locator, Page } from "playwright-core";
import sharp from "sharp";
import type { Language, Phrase } from "../../src/core/language/phrase.ts";
import { label } from "../../src/core/language/say.ts";
import { says as publishing } from "../../src/desk/publish/messages.ts";
import { says as starting } from "../../src/desk/start/messages.ts";
import { says as telling } from "../../src/desk/stories/messages.ts";
import { STEPS, says as week } from "../../src/desk/week/messages.ts";
import { CLUBS, type Club, type Realm } from "./club.ts";
import { atDesk, copiedOn, keep, LAPTOP, PHONE, pageOn, readerOf, SITE, shotOf, sideBySide } from "./studio.ts";

const MOST_BYTES = 69_000;
const WIDTH = 1100;
const PHOTO = "content/the-salt-marches/reports/the-ashes.png";

interface Gm {
  readonly page: Page;
  readonly club: Club;
  words(phrase: Phrase): string;
  control(phrase: Phrase): Locator;
  /** Of the desk, unless another is given. */
  picture(name: string, shot?: Buffer): Promise<void>;
}

async function start({ page, club, words, control, picture }: Gm): Promise<void> {
  await page.getByLabel(words(starting.title())).fill(club.title);
  for (const [index, { name, people }] of club.realms.entries()) {
    const seat = page.locator(".seat").nth(index);
    await seat.getByRole("combobox").selectOption({ label: people });
    // The map is drawn again for each name, once the typing has paused.
    const drawn = page.waitForResponse(
      async (answer) => answer.url().includes("start.preview") && (await answer.text()).includes(name),
    );
    await Promise.all([drawn, seat.getByRole("textbox").first().fill(name)]);
  }
  await picture("start");
  await control(starting.begin()).click();
  await control(STEPS.open({ number: 1 })).click();
  await control(STEPS.roll()).click();
  await control(STEPS.paste()).waitFor();
}

/** Unpacks the site in `dist`, and gives the personal links. */
async function publish({ page, words, control, picture }: Gm, dist: string): Promise<string[]> {
  await page.locator('nav a[href^="#publish"]').click();
  await control(publishing.makeLinks()).click();
  await page.getByText(words(publishing.afterPublishing())).first().waitFor();
  await picture("publish");
  await page.locator('.hosts a[href$="host=upload"]').click();
  await page.getByLabel(words(publishing.url())).fill(SITE);
  const [zip] = await Promise.all([page.waitForEvent("download"), page.locator(".send").click()]);
  for (const [file, bytes] of Object.entries(unzipSync(await readFile(await zip.path())))) {
    await mkdir(dirname(join(dist, file)), { recursive: true });
    await writeFile(join(dist, file), bytes);
  }
  const buttons = page.locator(".personal-links").getByRole("button", { name: words(publishing.copy()) });
  await buttons.first().waitFor();
  const links: string[] = [];
  for (const button of await buttons.all()) {
    await button.click();
    const letter = await copiedOn(page);
    links.push(letter.slice(letter.indexOf(SITE)));
  }
  return links;
}

/** Gives the player's slip, and what their phone showed on the way. */
async function order(phone: Page, { phases }: Club, realm: Realm): Promise<{ slip: string; shots: Buffer[] }> {
  const [events, challenges, conquest] = phases;
  async function unfold(phase: string): Promise<void> {
    const heading = phone.locator(".step > h2 button", { hasText: phase }).first();
    if ((await heading.getAttribute("aria-expanded")) === "false") await heading.click();
  }
  const shots = [await shotOf(phone)];
  await unfold(events);
  await phone.getByRole("button", { name: realm.event }).click();
  if (realm.rival) {
    await unfold(challenges);
    await phone.locator(".step.is-open").getByRole("button", { name: realm.rival }).click();
    await unfold(conquest);
    await phone.locator(".light.is-target").first().waitFor();
    shots.push(await shotOf(phone));
  } else await phone.locator(".slip").getByRole("checkbox").check();
  await phone.locator(".senders button").last().click();
  await phone.locator(".slip .is-good").waitFor();
  await phone.locator(".slip").evaluate((slip) => slip.scrollIntoView({ block: "center" }));
  return { slip: await copiedOn(phone), shots: [...shots, await shotOf(phone)] };
}

async function chatOf({ club, picture }: Gm, phone: Page, links: string[]): Promise<string> {
  const slips: string[] = [];
  for (const [seat, realm] of club.realms.entries()) {
    await phone.goto(links[seat] ?? "");
    await phone.locator("a[href$='/orders/']").first().click();
    await phone.locator(".composer").waitFor();
    const { slip, shots } = await order(phone, club, realm);
    if (seat === 0) await picture("orders", await sideBySide(shots));
    slips.push(slip);
  }
  return slips.join("\n");
}

async function play({ page, control, picture }: Gm, chat: string): Promise<void> {
  await page.locator('nav a[href^="#week"]').click();
  await control(STEPS.paste()).click();
  await page.locator("dialog textarea").fill(chat);
  await page.locator("dialog .primary:enabled").waitFor();
  await picture("slips");
  await page.locator("dialog .primary").click();
  await control(STEPS.result()).click();
  for (const question of [0, 1]) await page.locator("dialog .chips").nth(question).getByRole("radio").first().check();
  await page.locator("dialog .primary").click();
  await control(week.tell()).waitFor();
  await picture("week");
}

async function tell({ page, club, words, control, picture }: Gm): Promise<void> {
  await control(week.tell()).click();
  await page.locator(".drop-zone input").setInputFiles(PHOTO);
  const proof = page.getByRole("region", { name: words(telling.proof()) });
  await proof.locator("img").first().waitFor();
  await page.getByRole("textbox", { name: words(telling.title()), exact: true }).fill(club.report.title);
  await page.getByRole("textbox", { name: words(telling.text()) }).fill(club.report.text);
  await proof.locator("strong").waitFor();
  await picture("story");
}

export function tutorialPictures(browser: Browser, folder: string, language: Language): Promise<void> {
  return atDesk(join(folder, "site"), async (url) => {
    const page = await pageOn(browser, { ...LAPTOP, locale: language });
    const words = (phrase: Phrase): string => label(phrase, { language });
    const gm: Gm = {
      page,
      club: CLUBS[language],
      words,
      control(phrase) {
        const [main, name] = [page.getByRole("main"), words(phrase)];
        return main.getByRole("button", { name }).or(main.getByRole("link", { name })).first();
      },
      async picture(name, shot) {
        const smaller = await sharp(shot ?? (await shotOf(page)))
          .resize(WIDTH)
          .toBuffer();
        await keep(language === "en" ? name : `${name}.${language}`, smaller, MOST_BYTES);
      },
    };
    await page.goto(`${url}#start?game=mighty-empires&language=${language}`);
    await start(gm);
    const dist = join(folder, "dist");
    const links = await publish(gm, dist);
    await play(gm, await chatOf(gm, await readerOf(dist, browser, { ...PHONE, locale: language }), links));
    await tell(gm);
  });
}
