import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import { expect, test } from "vitest";
import { SYSTEMS } from "./cli/systems.ts";

/** Beside `language`, which anything may import. docs/architecture.md says why. */
const MAY_IMPORT = {
  hex: [],
  language: [],
  chronicle: ["hex"],
  input: ["hex", "chronicle"],
  engine: ["hex", "chronicle", "input"],
  systems: ["hex", "chronicle", "input", "engine"],
  drawing: ["hex", "chronicle"],
  site: ["hex", "chronicle", "drawing"],
  publish: ["chronicle", "drawing"],
  authoring: ["hex", "input", "engine"],
};

const sources = readdirSync("src", { recursive: true, encoding: "utf8" })
  .map((file) => file.split(sep).join("/"))
  .filter((file) => /\.(?:ts|astro)$/.test(file) && !/\.(?:test|browser)\.ts$|^testing\//.test(file))
  .map((file) => ({ file, text: readFileSync(`src/${file}`, "utf8") }));

const imports = sources.flatMap(({ file, text }) =>
  Array.from(text.matchAll(/(?:from |import ?\(?)"(\.[^"]+)"/g), ([, path]) => ({
    file,
    target: posix.join(posix.dirname(file), path),
  })),
);

test("each folder imports only what lies before it", () => {
  const faults = imports.filter(({ file, target }) => {
    const [[from], [to]] = [file.split("/"), target.split("/")];
    return to === "testing" || !(from === "cli" || [from, "language", "..", ...MAY_IMPORT[from]].includes(to));
  });
  expect(imports.length).toBeGreaterThan(100);
  expect(faults).toEqual([]);
});

test("a rule system is imported only by itself and by the list of systems", () => {
  const systemOf = (file) => /^systems\/([^/]+)/.exec(file)?.[1];
  const outsiders = imports.filter(({ file, target }) => systemOf(target) && systemOf(target) !== systemOf(file));
  expect([...new Set(outsiders.map(({ file }) => file))]).toEqual(["cli/systems.ts"]);
});

test("no shared file names a rule system", () => {
  const names = new RegExp(
    Object.keys(SYSTEMS)
      .filter((id) => id !== "none")
      .join("|"),
  );
  expect(
    sources.filter(({ file, text }) => !/^(?:systems|cli)\//.test(file) && names.test(text)).map(({ file }) => file),
  ).toEqual([]);
});
