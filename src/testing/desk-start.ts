import type { Page } from "playwright-core";
import type { Language } from "../core/language/phrase.ts";

interface Founding {
  /** A system, or a ready campaign: `mighty-empires`, `club/league`. */
  readonly game: string;
  readonly language?: Language;
  readonly title?: string;
  /** Their names. Four are invented without them. */
  readonly players?: readonly string[];
}

const WORDS = {
  en: { own: "English", title: "The campaign’s title", add: "Add a player", begin: "Start the campaign" },
  fr: { own: "Français", title: "Titre de la campagne", add: "Ajouter un joueur", begin: "Lancer la campagne" },
};

/** Starts a campaign as a GM does, from the desk's first screen, and gives the name of its folder. */
export async function startAtDesk(page: Page, { game, language = "en", title, players }: Founding): Promise<string> {
  const words = WORDS[language];
  await page.getByRole("button", { name: words.own }).click();
  await page.locator(`a[href$="${new URLSearchParams({ game, language })}"]`).click();
  const seats = page.locator(".seat");
  await seats.first().waitFor();
  if (title) await page.getByLabel(words.title).fill(title);
  for (const [seat, name] of players?.entries() ?? []) {
    if (seat >= (await seats.count())) await page.getByRole("button", { name: words.add }).click();
    await seats.nth(seat).getByRole("textbox").first().fill(name);
  }
  while (players && (await seats.count()) > players.length) await seats.last().locator(".remove").click();
  await page.getByRole("button", { name: words.begin }).click();
  await page.waitForURL(/#home\?/);
  return new URLSearchParams(page.url().split("?").at(-1)).get("campaign") ?? "";
}
