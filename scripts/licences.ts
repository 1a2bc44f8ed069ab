import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import manifest from "../package.json" with { type: "json" };

const PACKAGE_FOLDER = /^(.*\/node_modules\/(?:@[^/]+\/)?[^/.][^/]*)\//;

/** Fonts and icons reach lib/ as files and data, where no bundler sees them as modules. */
const artwork = Object.keys(manifest.devDependencies).filter((name) => /^@(?:fontsource|iconify-json)\//.test(name));
const folders = new Set(artwork.map((name) => join("node_modules", name)));

/** A plugin for each of our bundlers, which notes the libraries that it takes in. */
export const noteLibraries = {
  name: "note-libraries",
  moduleParsed({ id }: { id: string }): void {
    const folder = PACKAGE_FOLDER.exec(id.replaceAll("\\", "/"))?.[1];
    if (folder && isAbsolute(folder)) folders.add(folder);
  },
};

function noticeOf(folder: string): string {
  const { name, version, license, homepage = "" } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice|copying)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`${name} ${version} (${license}) ${homepage}`.trim(), ...texts].join("\n\n");
}

/** Bundled code leaves its own licence file behind, so the notices travel here. */
export function writeLicences(): void {
  const notices = [...new Set(Array.from(folders, noticeOf))].sort();
  const heading = "This folder includes the following works, each under its own licence.";
  writeFileSync("lib/LICENCES.txt", `${[heading, ...notices].join(`\n\n${"=".repeat(80)}\n\n`)}\n`);
}
