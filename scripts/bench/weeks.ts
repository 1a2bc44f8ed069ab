/** What a GM does every week, keys made: one more turn, then a build or a publication. */
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ASTRO, eleventy, inAstro, inEleventy } from "./baselines.ts";
import { timeSaving } from "./preview.ts";
import { type History, longWar, remove, siteOf, WAR, write } from "./sites.ts";
import { cost, figure, race, row } from "./table.ts";
import { CHRONICLE, compare, median, type Sample, type Trial, timed, weighed } from "./timing.ts";

/** A bookmark is left every fifth turn, so five weeks in a row meet every case. */
const WEEKS = 5;

/** Runs once on a site that lacks its last turns. Each trial then adds a turn, and runs again. */
function weekAfterWeek(name: string, history: History, run: (root: string) => Sample): { first: Sample; week: Trial } {
  const coming = history.slice(-WEEKS - 1);
  const root = siteOf(name, history.slice(0, -coming.length));
  if (existsSync(join(root, WAR))) timed(root, [CHRONICLE, "keys"]);
  const week = (): Sample => {
    write(root, coming.shift() ?? {});
    return run(root);
  };
  return { first: run(root), week };
}

const building = (root: string): Sample => weighed(root, [CHRONICLE, "build"]);

/** A bare repository that keeps each push as it came, and can send a tree without its files, as hosts can. */
function host(): { address: string; bytes(): number } {
  const folder = siteOf("host.git", [{ description: "" }]);
  const git = (...words: string[]): unknown => execFileSync("git", words, { cwd: folder });
  git("init", "--quiet", "--bare");
  const settings = { "receive.unpackLimit": "1", "receive.autoGc": "false", "uploadpack.allowFilter": "true" };
  for (const setting of Object.entries(settings)) git("config", ...setting);
  const packs = join(folder, "objects/pack");
  const sizeOf = (name: string): number => (name.endsWith(".pack") ? statSync(join(packs, name)).size : 0);
  return {
    address: pathToFileURL(folder).href,
    bytes: () => readdirSync(packs).reduce((sum, name) => sum + sizeOf(name), 0),
  };
}

export async function week(): Promise<void> {
  const [war, { address, bytes }, sent] = [longWar(100), host(), [] as number[]];
  const publishing = (root: string): Sample => {
    const before = bytes();
    const sample = weighed(root, [CHRONICLE, "publish", "--remote", address]);
    sent.push((bytes() - before) / 1e6);
    return sample;
  };
  const incrementally = (root: string): Sample => weighed(root, [ASTRO, "build"], { INCREMENTAL: "1" });
  const afresh = (root: string): Sample => {
    remove(root, "dist");
    return weighed(root, [eleventy(), "--quiet"]);
  };
  const { built, published, astro, rival } = await compare(WEEKS, {
    built: weekAfterWeek("week", war, building).week,
    published: weekAfterWeek("week-published", war, publishing).week,
    astro: weekAfterWeek("week-astro", inAstro(war), incrementally).week,
    rival: weekAfterWeek("week-eleventy", inEleventy(war), afresh).week,
  });
  race("One new turn of long, with keys", built, "Astro, incremental", astro);
  race("The same", built, "Eleventy, cold", rival);
  const [whole = 0, ...weekly] = sent;
  const upload = `${median(weekly).toFixed(2)} MB sent, at most ${Math.max(...weekly).toFixed(2)}`;
  row(
    "The same, to the end of `publish`",
    `${figure(published)}; ${upload}`,
    `The first: ${whole.toFixed(0)} MB sent`,
    "",
  );
  const previewed = siteOf("preview", war);
  timed(previewed, [CHRONICLE, "keys"]);
  for (const turn of [100, 1]) {
    const save = await timeSaving(previewed, turn, WEEKS);
    race(`\`dev\`, from saving turn ${turn} to its page`, save, "Astro, incremental", astro);
  }
}

export async function growth(): Promise<void> {
  const short = weekAfterWeek("growth-100", longWar(100), building);
  const long = weekAfterWeek("growth-1000", longWar(1000), building);
  cost("Cold build with keys, ten times the turns", long.first, "Long", short.first);
  const { early, late } = await compare(WEEKS, { early: short.week, late: long.week });
  cost("One new turn with keys, at turn 1,000", late, "At turn 100", early);
}
