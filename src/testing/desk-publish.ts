import { execFileSync } from "node:child_process";
import type { Page } from "playwright-core";
import { scratch } from "./campaigns.ts";

/** An empty bare repository, standing in for a host. */
export function localHost() {
  const remote = scratch({});
  const git = (...words: string[]) => execFileSync("git", ["--git-dir", remote, ...words], { encoding: "utf8" });
  git("init", "--quiet", "--bare");
  return {
    remote,
    files: () => git("ls-tree", "-r", "--name-only", "gh-pages").trim().split("\n"),
    read: (address: string) => git("show", `gh-pages:${address}`),
  };
}

/** Publishes from any screen, in either language. It goes through the guide the first time, and is two clicks after that. */
export async function publishAtDesk(page: Page, { remote }: { remote: string }, url = "https://example.org/club/") {
  await page.locator('nav a[href^="#publish"]').click();
  const other = page.locator('.hosts a[href$="host=git"]');
  await other.or(page.locator(".send")).waitFor();
  if (await other.isVisible()) {
    await other.click();
    await page.getByLabel(/repository.s address|Adresse du dépôt/).fill(remote);
    await page.getByLabel(/site.s address|Adresse du site/).fill(url);
  }
  await page.locator(".send").click();
  await page.locator(".announcement").waitFor();
}
