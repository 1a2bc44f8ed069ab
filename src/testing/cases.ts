import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { campaignOf, chronicleAt, expectFiguresExplained, run } from "./campaigns.ts";
import { faultsOfFrench } from "./proofreading.ts";

/**
 * A `.case` file is a whole campaign: a description, then each file under a `-- name --` line.
 * `state.json` (or `state-2.json`, for turn 2) is part of what `chronicle state` must print.
 * `# <- error` or `# <- warning` marks a line, or after a heading a file, on which `chronicle check` must report one.
 * `# <- error and warning` marks both. It must report nothing else.
 */
export function readCase(path: string) {
  const mark = /[ \t]*#\s*<- (error and warning|error|warning)\b.*/;
  const [, ...parts] = readFileSync(path, "utf8").split(/^-- (\S+) --(.*)\n/m);
  const found = { files: {} as Record<string, string>, states: [], marks: [] };
  while (parts.length > 0) {
    const [file, heading, text] = parts.splice(0, 3);
    const state = /^state(?:-(\d+))?\.json$/.exec(file);
    if (state) found.states.push({ flags: state[1] ? ["--turn", state[1]] : [], expected: JSON.parse(text) });
    else found.files[file] = text.replace(new RegExp(mark, "g"), "");
    for (const [line, content] of [heading, ...text.split("\n")].entries()) {
      const severities = mark.exec(content)?.[1].split(" and ") ?? [];
      for (const severity of severities) found.marks.push({ severity, file, ...(line > 0 && { line }) });
    }
  }
  return found;
}

/** The part of `actual` that `expected` speaks of. Null stands for an absent key too. */
function partOf(actual, expected) {
  if (typeof actual === "number" && Math.abs(actual - expected) < 0.01)
    return typeof expected === "number" ? expected : actual;
  if (typeof actual !== "object" || actual === null || typeof expected !== "object" || expected === null)
    return actual ?? null;
  if (Array.isArray(actual)) return actual.map((item, index) => partOf(item, expected[index]));
  return Object.fromEntries(Object.entries(expected).map(([key, value]) => [key, partOf(actual[key], value)]));
}

/** One test for each case in a folder. A sound campaign must also give a chronicle whose figures add up, in sound French. */
export function testCases(folder: URL): void {
  const path = fileURLToPath(folder);
  const names = readdirSync(path, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".case"));
  test.each(names.sort())("%s", async (name) => {
    const { files, states, marks } = readCase(join(path, name));
    const campaign = campaignOf(files);
    const errors = marks.filter(({ severity }) => severity === "error");
    const { code, stdout } = await run(campaign, "check", "--json");
    const { problems } = JSON.parse(stdout);
    expect(states.length + marks.length).toBeGreaterThan(0);
    for (const mark of marks) expect(problems).toContainEqual(expect.objectContaining(mark));
    // No error merely follows from another, and no warning goes unread.
    const isMarked = (problem) =>
      marks.some(
        ({ severity, file, line = problem.line }) =>
          severity === problem.severity && file === problem.file && line === problem.line,
      );
    expect(problems.filter((problem) => !isMarked(problem))).toEqual([]);
    expect(code).toBe(errors.length > 0 ? 1 : 0);
    for (const { flags, expected } of states) {
      const state = JSON.parse((await run(campaign, "state", "--json", ...flags)).stdout);
      expect(partOf(state, expected)).toEqual(expected);
    }
    if (errors.length > 0) return;
    expectFiguresExplained((await chronicleAt(campaign, { withDrafts: true })).chronicle);
    expect(await faultsOfFrench(campaign)).toEqual([]);
  });
}
