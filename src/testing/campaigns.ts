import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { main } from "../cli/main.ts";
import { diagnosisOf } from "../cli/text/problems.ts";
import { chronicle as schema } from "../core/chronicle/chronicle.ts";
import { chronicleOf } from "../core/engine/chronicler/chronicle.ts";
import { isError } from "../core/input/problem.ts";
import { plainText } from "../core/language/say.ts";
import { campaignAt } from "../node/campaigns/open.ts";

export type Files = Record<string, string | Uint8Array>;

export function writeFiles(folder: string, files: Files): string {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), content);
  }
  return folder;
}

/** A folder that goes when the test ends. */
export function scratch(files: Files = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "chronicle-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return writeFiles(folder, files);
}

/** A campaign's folder, `content/campaign` in a site of its own. */
export const campaignOf = (files: Files): string => writeFiles(join(scratch(), "content", "campaign"), files);

/** Runs the command in this process. */
export async function run(cwd: string, ...args: string[]) {
  const [stdout, stderr] = [[], []];
  const code = await main(args, {
    cwd,
    language: "en",
    isInteractive: false,
    stdout: (text) => stdout.push(text),
    stderr: (text) => stderr.push(text),
  });
  return { code, stdout: stdout.join(""), stderr: stderr.join("") };
}

export async function problemsOf(files: Files) {
  return JSON.parse((await run(campaignOf(files), "check", "--json")).stdout).problems;
}

/** Each problem as one line: `error turns/1.yaml:3 The message`. */
export async function messagesOf(files: Files): Promise<string[]> {
  return (await problemsOf(files)).map(({ severity, file, line, message }) => `${severity} ${file}:${line} ${message}`);
}

export async function stateOf(files: Files, ...flags: string[]) {
  const { stdout, stderr } = await run(campaignOf(files), "state", "--json", ...flags);
  expect(stderr).toBe("");
  return JSON.parse(stdout);
}

/** The chronicle of a sound campaign, checked against its schema. */
export async function chronicleAt(folder: string, options = {}) {
  const campaign = await campaignAt(folder);
  await campaign.host.prepare();
  const result = chronicleOf(campaign, { withDrafts: false, ...options });
  const errors = result.problems.filter(isError);
  expect(errors.map((problem) => diagnosisOf(problem, folder, "en"))).toEqual([]);
  return { ...result, chronicle: schema.parse(result.chronicle) };
}

export const entriesOf = (turn) => turn.chapters.flatMap(({ entries }) => entries);

/** What a turn or a dispatch says happened, a sentence a line. */
export const logOf = (turn): string[] => entriesOf(turn).map(({ text }) => plainText(text));

/** Every figure of the standings is the sum of the changes that events made to it. */
export function expectFiguresExplained(chronicle): void {
  const sums = new Map<string, number>();
  for (const turn of chronicle.turns) {
    for (const { player, figure, by } of entriesOf(turn).flatMap(({ changes = [] }) => changes)) {
      sums.set(`${player} ${figure}`, (sums.get(`${player} ${figure}`) ?? 0) + by);
    }
    for (const { player, figures } of turn.standings) {
      for (const [figure, value] of Object.entries<number>(figures)) {
        expect(sums.get(`${player} ${figure}`) ?? 0, `${figure} of ${player} in turn ${turn.number}`).toBeCloseTo(
          value,
        );
      }
    }
  }
}
