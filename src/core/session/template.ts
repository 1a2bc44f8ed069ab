import { scalarText } from "../edit/yaml-text.ts";
import { voiceOf } from "../engine/chronicler/voice.ts";
import type { Game } from "../engine/context.ts";
import { awaitedText, type Need } from "../engine/needs.ts";
import type { Phase } from "../engine/system.ts";
import type { Turn } from "../engine/turn.ts";
import { isYaml, partsOf } from "../input/file-names.ts";
import type { Value } from "../language/phrase.ts";
import { label, say } from "../language/say.ts";
import { says } from "./messages/template.ts";
import { isChance } from "./roll.ts";
import { schemaLine } from "./schemas.ts";

/** Of one phase. Nobody fills in more by hand. */
const MOST_DICE = 100;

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

/** The keys under which these dice go, each with nothing after it yet. */
function blanksFor(turn: Turn, needs: readonly Need[], depth = 0): string[] {
  const byKey = new Map<string, Need[]>();
  for (const need of needs) {
    const key = `${need.slot.path[depth]}`;
    byKey.set(key, [...(byKey.get(key) ?? []), need]);
  }
  return [...byKey].flatMap(([key, under]) => {
    const line = `${"  ".repeat(depth)}${scalarText(key)}:`;
    const here = under.find(({ slot }) => slot.path.length === depth + 1);
    if (!here) return [line, ...blanksFor(turn, under, depth + 1)];
    return [`${line.padEnd(16)} # ${say(awaitedText(here), voiceOf(turn)).replace(/\s+/g, " ")}`];
  });
}

function sectionOf(turn: Turn, phase: Phase<Game>, index: number): string[] {
  const needs = turn.needs.filter((need) => need.phase === index);
  const preset = phase.preset?.(turn);
  const sample = preset || phase.offBy?.(turn.tables) ? "" : (phase.sample?.(turn) ?? "");
  const players = [...new Set(needs.flatMap((need) => (need.kind === "orders" ? need.players : [])))];
  // A key can be written only once, and a list only in full.
  const hasBlank = ({ slot: { path } }: Need): boolean =>
    !`\n${sample}`.includes(`\n${path[0]}:`) && path.every((key) => typeof key === "string");
  const owed = needs.filter(isChance);
  const dice = owed.slice(0, MOST_DICE);
  const lines = [
    ...(players.length > 0 ? remark(turn, says.ordersFrom({ players })) : []),
    ...(preset ? [preset] : []),
    ...(sample ? example(sample) : []),
    ...(dice.length > 0 && index > 0 ? remark(turn, says.ifNothingChanges()) : []),
    ...dice.filter((need) => !hasBlank(need)).flatMap((need) => remark(turn, awaitedText(need))),
    ...blanksFor(turn, dice.filter(hasBlank)).flatMap(example),
    ...(owed.length > dice.length ? remark(turn, says.moreDice({ count: owed.length - dice.length })) : []),
  ];
  return lines.length > 0 ? ["", ...remark(turn, `── ${label(phase.title, turn.campaign)}`), ...lines] : [];
}

function openingOf(turn: Turn, holdings: string): string[] {
  const { campaign, number, world, needs } = turn;
  const order = needs[0] && isChance(needs[0]) ? says.orderToSettle : says.order;
  const day = say(says.day(), campaign);
  return [
    schemaLine("turn"),
    ...remark(turn, says.heading({ title: campaign.title, number })),
    ...remark(turn, says.howTo()),
    `status: open # ${say(says.whileOpen(), campaign)}`,
    ...example(`title: ${say(says.title(), campaign)}\ndate: ${day}\ndeadline: ${day}`),
    ...(world.order.length > 0
      ? ["", ...remark(turn, order({ players: world.order })), ...remark(turn, holdings)]
      : []),
  ];
}

function closingOf(turn: Turn): string[] {
  const [rumour, notes] = [says.rumour(), says.notes()].map((text) => say(text, turn.campaign));
  const absent = turn.world.players.slice(-1).map(scalarText);
  return [
    "",
    ...remark(turn, `── ${say(says.anyTurn(), turn.campaign)}`),
    ...example(`absent: [${absent}]\nrumours:\n  - ${rumour}\ngm: ${notes}`),
  ];
}

/**
 * The file of a turn that is about to start, as `turnInPlay` gives it. All but its `status` is comments, which are
 * never published, so `holdings`, a table of what each player has, may hold secrets.
 */
export function templateOf(turn: Turn, file: string, holdings: string): string {
  const sections = turn.system.phases.flatMap((phase, index) => sectionOf(turn, phase, index));
  const keys = [...openingOf(turn, holdings), ...sections, ...closingOf(turn)].join("\n");
  if (isYaml(file)) return `${keys}\n`;
  const hint = say(says.story(), turn.campaign);
  return `---\n${keys}\n---\n\n${/\.mdx$/i.test(file) ? `{/* ${hint} */}` : `<!-- ${hint} -->`}\n`;
}
