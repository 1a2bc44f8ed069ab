import { existsSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, join, relative, win32 } from "node:path";
import { fileURLToPath } from "node:url";
import type { Language } from "../../../core/language/phrase.ts";
import { say } from "../../../core/language/say.ts";
import { LIB } from "../../installed.ts";
import { says } from "../messages/launchers.ts";

/** A Node and our command. Relative paths start from the launcher's folder. */
type Program = readonly [node: string, command: string];

interface Launch {
  /** The last that is still there is run. Failing all, `chronicle` is looked for on the PATH. */
  readonly programs: readonly Program[];
  /** From the launcher's folder. */
  readonly site: string;
  readonly failure: string;
}

function batchFile({ programs, site, failure }: Launch): string {
  const quoted = (path: string): string => `"${win32.isAbsolute(path) ? "" : "%~dp0"}${path.replaceAll("%", "%%")}"`;
  const choices = programs.map((program) => program.map(quoted));
  return [
    "@echo off",
    // Without this, an accent in a path or a message would be misread.
    "chcp 65001 >nul",
    "setlocal",
    "title Campaign Chronicle",
    "set RUN=call chronicle",
    ...choices.map(([node, command]) => `if exist ${node} if exist ${command} set RUN=${node} ${command}`),
    `%RUN% desk ${quoted(site)}`,
    "if not errorlevel 1 exit /b",
    `echo ${failure}`,
    "pause",
    "",
  ].join("\r\n");
}

function shellScript({ programs, site, failure }: Launch): string {
  const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
  const choices = programs.map((program) => program.map((path) => quoted(isAbsolute(path) ? path : `./${path}`)));
  return [
    "#!/bin/sh",
    `case $0 in */*) cd -P -- "\${0%/*}/" || exit ;; esac`,
    "set -- chronicle",
    ...choices.map(([node, command]) => `[ -x ${node} ] && [ -f ${command} ] && set -- ${node} ${command}`),
    `"$@" desk ${quoted(site)} && exit`,
    `echo ${quoted(failure)}`,
    "read -r _",
    "exit 1",
    "",
  ].join("\n");
}

const KINDS = {
  Windows: { ending: ".cmd", write: batchFile },
  Mac: { ending: ".command", write: shellScript },
  Linux: { ending: ".sh", write: shellScript },
};
type Kind = keyof typeof KINDS;

export const THIS_KIND: Kind =
  process.platform === "win32" ? "Windows" : process.platform === "darwin" ? "Mac" : "Linux";

/** A file that opens the desk on a double-click. Its name lacks only what tells it from its fellows. */
export function launcherOf(
  kind: Kind,
  language: Language,
  programs: readonly Program[],
  site = ".",
): { stem: string; ending: string; text: string } {
  const { ending, write } = KINDS[kind];
  return {
    stem: say(says.name(), { language }),
    ending,
    text: write({ programs, site, failure: say(says.failed(), { language }) }),
  };
}

/** What is running now. A portable folder has its Node beside `lib/`, and may move with the site, as on a stick. */
function programsFrom(root: string): Program[] {
  const [node, command] = [process.execPath, fileURLToPath(new URL("chronicle.js", LIB))];
  const from = (path: string): string => relative(realpathSync.native(root), path);
  const isPortable = dirname(node) === dirname(dirname(command));
  return isPortable
    ? [
        [node, command],
        [from(node), from(command)],
      ]
    : [[node, command]];
}

/** One for each kind of computer, since a site's folder is handed from one GM to the next. None replaces a file. */
export function writeLaunchers(root: string, language: Language): void {
  for (const kind of Object.keys(KINDS) as Kind[]) {
    const { stem, ending, text } = launcherOf(kind, language, kind === THIS_KIND ? programsFrom(root) : []);
    const path = join(root, `${stem} (${kind})${ending}`);
    if (!existsSync(path)) writeFileSync(path, text, { flag: "wx", mode: 0o755 });
  }
}
