import type { Key } from "../edit/edit.ts";
import { scalarText } from "../edit/yaml-text.ts";
import type { Game } from "../engine/context.ts";
import type { Phase } from "../engine/system.ts";
import type { Turn } from "../engine/turn.ts";
import { isYaml, partsOf } from "../input/files/names.ts";
import { Guide } from "../input/words/guide.ts";
import { inLanguage, writtenPath } from "../input/words/respell.ts";
import type { Value } from "../language/phrase.ts";
import { say } from "../language/say.ts";
import { says } from "./messages/template.ts";
import { isChance } from "./roll.ts";
import { schemaLine } from "./schemas.ts";

/** Of one phase. Any more are left to `chronicle roll`. */
const MOST_BLANKS = 12;

/** After `turns/Tour 03 - La revanche.md` comes `turns/Tour 04.md`. */
export function fileAfter(previous: string, number: number): string {
  const { dir, name, ext } = partsOf(previous);
  const [, prefix = "", digits = ""] = /^(\D*)(\d+)/.exec(name) ?? [];
  return `${dir}/${prefix}${`${number}`.padStart(digits.length, "0")}${ext}`;
}

/** Whatever a text holds, every line of it stays a comment. */
const commented = (mark: string, text: string): string[] =>
  text.split(/[\r\n\u0085\u2028\u2029]+/).map((line) => `${mark} ${line}`.replace(/\p{Cc}/gu, " ").trimEnd());

/** Lines to read have two signs, so that they stay comments when a block around them is put to use. */
const remark = (turn: Turn, value: Value): string[] => commented("##", say(value, turn.campaign));
const example = (text: string): string[] => commented("#", text);

const spelt = (turn: Turn, yaml: string): string =>
  inLanguage(yaml, Guide.to(turn.system.keys.orders, turn.system.glossary, turn.names), turn.campaign.language);

/** The keys under which dice go, each with nothing after it yet: `mines: { B1: , C3: }`. */
function blanksFor(paths: readonly (readonly Key[])[]): string[] {
  return [...new Set(paths.map(([key]) => key))].map((key) => {
    const under = paths.filter((path) => path[0] === key && path.length > 1).map((path) => path.slice(1));
    return `${scalarText(`${key}`)}: ${under.length > 0 ? `{ ${blanksFor(under).join(", ").trimEnd()} }` : ""}`;
  });
}

/** A line for the dice that a phase will need as things stand, save under a key that its sample has. */
function diceLines(turn: Turn, index: number, sample: string): string[] {
  const needs = turn.needs.filter(
    ({ phase, kind, slot: { path } }) =>
      phase === index &&
      kind === "dice" &&
      !`\n${sample}`.includes(`\n${path[0]}:`) &&
      path.every((key) => typeof key === "string"),
  );
  const lines = blanksFor(needs.slice(0, MOST_BLANKS).map(({ slot }) => writtenPath(slot)));
  return needs.length > MOST_BLANKS
    ? lines.map((line) => line.replace(/ \}$/, ` } # ${say(says.andMore(), turn.campaign)}`))
    : lines;
}

function phaseLines(turn: Turn, phase: Phase<Game>, index: number): string[] {
  const preset = phase.preset?.(turn);
  if (preset) return [spelt(turn, preset)];
  const sample = phase.offBy?.(turn.tables) ? "" : (phase.sample?.(turn) ?? "");
  return [...(sample ? [spelt(turn, sample)] : []), ...diceLines(turn, index, sample)].flatMap(example);
}

function keysOf(turn: Turn): string[] {
  const { campaign, world, needs, system } = turn;
  const order = needs[0] && isChance(needs[0]) ? says.orderToSettle : says.order;
  const [title, rumour] = [says.title(), says.rumour()].map((text) => say(text, campaign));
  return [
    schemaLine("turn"),
    `${spelt(turn, "status: open")} # ${say(says.whileOpen(), campaign)}`,
    ...(world.order.length > 0 ? remark(turn, order({ players: world.order })) : []),
    ...remark(turn, says.howTo()),
    ...example(spelt(turn, `title: ${title}`)),
    ...system.phases.flatMap((phase, index) => phaseLines(turn, phase, index)),
    ...example(spelt(turn, `rumours: [${rumour}]`)),
  ];
}

/** The file of a turn that is about to start, as `turnInPlay` gives it. All but its `status` and its fixtures is comments. */
export function templateOf(turn: Turn, file: string): string {
  const keys = keysOf(turn).join("\n");
  if (isYaml(file)) return `${keys}\n`;
  const hint = say(says.story(), turn.campaign);
  return `---\n${keys}\n---\n\n${/\.mdx$/i.test(file) ? `{/* ${hint} */}` : `<!-- ${hint} -->`}\n`;
}
