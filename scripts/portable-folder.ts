import { existsSync, readdirSync, readFileSync } from "node:fs";
import { cp, mkdir, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import manifest from "../package.json" with { type: "json" };
import lock from "../package-lock.json" with { type: "json" };
import { LANGUAGES, type Wording } from "../src/core/language/phrase.ts";
import { launcherOf, THIS_KIND } from "../src/node/campaigns/starting/launchers.ts";

const PROGRAM = "program";
const SITE = "site";

const README: Wording = {
  en: `Double-click "Open the desk". It opens in your browser; keep the other window open while you work.
Your campaigns are kept in the folder "${SITE}": that is the one to back up. To upgrade, replace the folder "${PROGRAM}".
The manual is in ${PROGRAM}/docs. The licences are in ${PROGRAM}/licences, and with each library in ${PROGRAM}/node_modules.`,
  fr: `Double-cliquez sur « Ouvrir le bureau ». Il s'ouvre dans votre navigateur ; gardez l'autre fenêtre ouverte pendant que vous travaillez.
Vos campagnes sont dans le dossier « ${SITE} » : c'est lui qu'il faut sauvegarder. Pour une mise à jour, remplacez le dossier « ${PROGRAM} ».
Le manuel est dans ${PROGRAM}/docs. Les licences sont dans ${PROGRAM}/licences, et avec chaque bibliothèque dans ${PROGRAM}/node_modules.`,
};

/** Homebrew's Node, or a Linux distribution's, leans on libraries that another computer may lack. */
function checkNodeStandsAlone(): void {
  if (
    Object.entries(process.config.variables).some(([name, value]) => /^node_shared/.test(name) && `${value}` === "true")
  ) {
    throw new Error(
      "This Node needs libraries of this computer. Install the one from https://nodejs.org, and try again.",
    );
  }
}

/** Most ways of installing Node leave its licence near it. For the others, it is fetched from Node's sources. */
async function licenceOfNode(): Promise<string> {
  const places = ["LICENSE", "../LICENSE", "../share/doc/node/LICENSE", "../share/doc/nodejs/LICENSE"];
  const texts = places
    .map((place) => join(dirname(process.execPath), place))
    .filter(existsSync)
    .map((path) => readFileSync(path, "utf8"));
  const found = texts.find((text) => text.startsWith("Node.js is licensed"));
  if (found) return found;
  const url = `https://raw.githubusercontent.com/nodejs/node/${process.version}/LICENSE`;
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok)
    throw new Error(`Node's licence must go with it. Save ${url} beside ${process.execPath}, and try again.`);
  return response.text();
}

/** The libraries that the command loads, as they are installed here: with the native parts for this kind of computer. */
const libraries = (): string[] =>
  Object.entries(lock.packages).flatMap(([path, entry]) =>
    path && !("dev" in entry) && existsSync(path) ? [path] : [],
  );

/** Making it again replaces the program, and leaves the campaigns. */
export async function makePortable(folder: string): Promise<void> {
  const program = join(folder, PROGRAM);
  const isOurs = existsSync(join(program, "lib/chronicle.js"));
  if (existsSync(folder) && readdirSync(folder).length > 0 && !isOurs) throw new Error(`${folder} is not empty.`);
  checkNodeStandsAlone();
  const licence = await licenceOfNode();
  const node = basename(process.execPath);
  await rm(program, { recursive: true, force: true });
  // A stick cannot hold links.
  const copy = (from: string, to = from): Promise<void> =>
    cp(from, join(program, to), {
      recursive: true,
      dereference: true,
      filter: (path) => path === from || basename(path) !== "node_modules",
    });
  for (const path of [...manifest.files, "package.json", ...libraries()]) await copy(path);
  await copy(process.execPath, node);
  await copy("LICENSE", "licences/Campaign Chronicle.txt");
  await copy("lib/LICENCES.txt", "licences/Libraries.txt");
  await writeFile(join(program, "licences/Node.js.txt"), licence);
  await mkdir(join(folder, SITE), { recursive: true });
  for (const language of LANGUAGES) {
    const { stem, ending, text } = launcherOf(
      THIS_KIND,
      language,
      [[join(PROGRAM, node), join(PROGRAM, "lib", "chronicle.js")]],
      SITE,
    );
    await writeFile(join(folder, stem + ending), text, { mode: 0o755 });
  }
  await writeFile(join(folder, "README - LISEZ-MOI.txt"), `${README.en}\n\n${README.fr}\n`);
}
