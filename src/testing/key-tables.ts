import { flowText } from "../core/edit/yaml-text.ts";
import { ruleTablesOf } from "../core/engine/chronicler/rule-tables.ts";
import { standardRules } from "../core/engine/keys/house-rules.ts";
import { commonShapes, shapesOf } from "../core/engine/keys/shapes.ts";
import type { System } from "../core/engine/system.ts";
import type { KeyDescription, Shape } from "../core/input/fields/describe.ts";
import { LIMITS } from "../core/input/limits.ts";
import { Slot } from "../core/input/slot.ts";
import { Guide } from "../core/input/words/guide.ts";
import { valueIn } from "../core/input/words/respell.ts";
import { plainOf } from "../core/input/yaml/node.ts";
import type { Language, Wording } from "../core/language/phrase.ts";

/** The manual's tables of keys, as Markdown. */

const both = (en: string, fr: string): Wording => ({ en, fr });

const KINDS = {
  text: both("a text", "un texte"),
  flag: both("yes or no", "oui ou non"),
  date: both("a date", "une date"),
  dice: both("dice", "des dés"),
  formula: both("dice such as `2D6x10`", "des dés comme `2D6x10`"),
  state: both("figures, as `chronicle state` shows them", "des valeurs, telles que les montre `chronicle state`"),
  anything: both("anything", "ce que vous voulez"),
  entry: both("a name", "un nom"),
  mapping: both("the keys below", "les clés ci-dessous"),
};

const NAMES: Record<string, Wording> = {
  player: both("a player", "un joueur"),
  anyPlayer: both("a player", "un joueur"),
  hex: both("a hex", "un hexagone"),
  terrain: both("a terrain", "un terrain"),
  building: both("a building", "un bâtiment"),
  event: both("an event", "un événement"),
  race: both("a race", "une race"),
  faction: both("a faction", "une faction"),
  land: both("a land", "une terre"),
  animate: both("an animate", "un animé"),
  army: both("an army", "une armée"),
  unit: both("a unit", "une unité"),
  piece: both("a piece", "un pion"),
  character: both("a character", "un personnage"),
};

const HEADINGS = {
  site: both("site.yaml", "site.yaml"),
  map: both("map.yaml", "map.yaml"),
  report: both("The top of a report", "L'en-tête d'un rapport"),
  page: both("The top of a page", "L'en-tête d'une page"),
  campaign: both("campaign.yaml", "campaign.yaml"),
  turn: both("A turn", "Un tour"),
};

const optionsOf = (shape: Shape): Shape[] => (shape.kind === "either" ? shape.options.flatMap(optionsOf) : [shape]);

function accepted(shape: Shape, language: Language): string {
  const inner = (part: Shape): string => accepted(part, language);
  const pick = (en: string, fr: string): string => ({ en, fr })[language];
  switch (shape.kind) {
    case "number":
      return shape.most < LIMITS.number
        ? pick(`${shape.least} to ${shape.most}`, `de ${shape.least} à ${shape.most}`)
        : pick("a number", "un nombre");
    case "word":
      return shape.words.map((word) => `\`${word[language]}\``).join(", ");
    case "name":
    case "reference":
      return (NAMES[shape.of] ?? KINDS.entry)[language];
    case "list":
      return `${shape.length ? pick(`${shape.length} values`, `${shape.length} valeurs`) : pick("a list", "une liste")} (${inner(shape.item)})`;
    case "keyed": {
      const key = shape.key.kind === "text" ? KINDS.entry[language] : inner(shape.key);
      return pick(`under ${key}: ${inner(shape.value)}`, `sous ${key} : ${inner(shape.value)}`);
    }
    case "either":
      return [...new Set(optionsOf(shape).map(inner))].join(pick(", or ", ", ou "));
    default:
      return KINDS[shape.kind][language];
  }
}

/** The keys directly under a value, whatever lists, players or hexes lie between. */
export function keysIn(shape: Shape): readonly KeyDescription[] {
  if (shape.kind === "mapping") return shape.keys;
  if (shape.kind === "either") return shape.options.flatMap(keysIn);
  if (shape.kind === "list") return keysIn(shape.item);
  return shape.kind === "keyed" ? keysIn(shape.value) : [];
}

const other = (language: Language): Language => (language === "en" ? "fr" : "en");

const table = (head: string[], rows: string[][]): string =>
  [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

/** Keys whose contents are listed elsewhere. */
const ELSEWHERE: Record<string, Wording> = {
  "house-rules": both("see [House rules](house-rules.md)", "voir [Règles maison](house-rules.fr.md)"),
  join: both("as `players`", "comme `joueurs`"),
  "winter-battles": both("as `battles`", "comme `batailles`"),
  "winter-conquest": both("as `conquest`", "comme `conquête`"),
};

function rowsOf(shape: Shape, language: Language, above = ""): string[][] {
  const rows = keysIn(shape).flatMap(({ spelling, help, shape: inner }) => {
    const [path, elsewhere] = [`${above}\`${spelling[language]}\``, ELSEWHERE[spelling.en]?.[language]];
    const row = [
      path,
      help?.[language] ?? "",
      elsewhere ?? accepted(inner, language),
      `\`${spelling[other(language)]}\``,
    ];
    return [row, ...(elsewhere ? [] : rowsOf(inner, language, `${path} › `))];
  });
  return [...new Map(rows.map((row) => [row[0], row])).values()];
}

/** What every system has comes once, and each system then lists only what it adds. */
export function keyTables(systems: readonly System[], language: Language): string {
  const head = {
    en: ["Key", "What it is for", "What to write", "In French"],
    fr: ["Clé", "À quoi elle sert", "Ce qu'on y écrit", "En anglais"],
  }[language];
  const section = (title: string, rows: string[][]): string[] => (rows.length > 0 ? [title, table(head, rows)] : []);
  const all = systems.map(shapesOf);
  const files = ["campaign", "turn"] as const;
  const shared = (file: (typeof files)[number]): string[][] =>
    all
      .map((shapes) => rowsOf(shapes[file], language))
      .reduce((kept, rows) => kept.filter((row) => rows.some((one) => `${one}` === `${row}`)));
  const common = Object.entries({ ...commonShapes(), map: all[0].map });
  return [
    `## ${{ en: "The keys of every campaign", fr: "Les clés de toute campagne" }[language]}`,
    ...files.flatMap((file) => section(`### ${HEADINGS[file][language]}`, shared(file))),
    ...common.flatMap(([file, shape]) => section(`### ${HEADINGS[file][language]}`, rowsOf(shape, language))),
    ...systems.flatMap((system, index) => [
      `## ${system.name[language]}`,
      ...files.flatMap((file) => {
        const known = shared(file).map(String);
        const own = rowsOf(all[index][file], language).filter((row) => !known.includes(`${row}`));
        return section(`### ${HEADINGS[file][language]}`, own);
      }),
    ]),
  ].join("\n\n");
}

export function houseRuleTables(system: System, language: Language): string {
  const rules = standardRules(system);
  const top = Guide.to(system.keys.setup, system.glossary).step("house-rules").guide;
  const rowsIn = (tongue: Language) =>
    ruleTablesOf(system, rules, tongue).flatMap(({ title, rows }) => rows.map((row) => ({ title, ...row })));
  const all = { en: rowsIn("en"), fr: rowsIn("fr") };
  const rows = all[language].map(({ title, name, label }, index) => {
    const keys = all.en[index].name.split(".");
    const { node } = keys.reduce((slot, key) => slot.at(key), Slot.root(rules.node));
    const guide = keys.reduce((above, key) => above.step(key).guide, top);
    const value = flowText(valueIn(plainOf(node), guide, language));
    return [
      `\`${name}\``,
      `\`${value}\``,
      label ? `${title} › ${label}` : title,
      `\`${all[other(language)][index].name}\``,
    ];
  });
  const head = { en: ["Entry", "Default", "Meaning", "In French"], fr: ["Entrée", "Par défaut", "Sens", "En anglais"] };
  return `## ${{ en: "The tables of", fr: "Les tables :" }[language]} ${system.name[language]}\n\n${table(head[language], rows)}`;
}
