import { existsSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { Spelling, wordMeant } from "../../core/input/words/spelling.ts";
import { Refusal } from "../../core/language/refusal.ts";
import { says } from "../../node/campaigns/messages/start.ts";
import { mapAt, rosterAt } from "../../node/campaigns/starting/importing.ts";
import { RULES_FLAG } from "../../node/campaigns/starting/starters.ts";
import type { Command } from "../command.ts";
import { reportProblems } from "../text/problems.ts";

const kinds = new Spelling(says.aKind(), ["map", "roster"], (kind) =>
  kind === "map" ? ["carte"] : ["liste", "armée"],
);

export const command: Command<{ rules?: string; out?: string }> = {
  summary: {
    en: "Print a map or an army from another program as YAML",
    fr: "Convertir en YAML une carte ou une armée venue d'un autre logiciel",
  },
  arguments: {
    "<kind>": {
      en: "map (Text Mapper, Tiled) or roster (BattleScribe, New Recruit)",
      fr: "map (Text Mapper, Tiled) ou roster (BattleScribe, New Recruit)",
    },
    "<file>": { en: "the other program's file", fr: "le fichier de l'autre logiciel" },
  },
  flags: {
    "--rules <id>": RULES_FLAG,
    "--out <file>": { en: "write a new file instead of printing", fr: "écrire un nouveau fichier au lieu d'afficher" },
  },
  examples: ["import map realm.tmx --rules mighty-empires", "import roster orcs.rosz"],

  async run(terminal, [kind = "", file = ""], { rules, out }) {
    const importer = wordMeant(kinds, kind) === "map" ? mapAt : rosterAt;
    const { yaml, warnings } = await importer(resolve(terminal.host.cwd, file), rules, terminal.language);
    if (out === undefined) terminal.print(yaml.trimEnd());
    else if (existsSync(resolve(terminal.host.cwd, out))) throw new Refusal(says.exists({ file: out }));
    else writeFileSync(resolve(terminal.host.cwd, out), yaml, { flag: "wx" });
    reportProblems(terminal, warnings);
    return 0;
  },
};
