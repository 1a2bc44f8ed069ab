/** Which turns were corrected after players had read them. Only `publish` writes the record; a build reads it. */
import type { Chronicle } from "../../../core/chronicle/chronicle.ts";
import { gathered } from "../../../core/chronicle/memory.ts";
import type { Volume } from "../../../core/chronicle/site.ts";
import type { PublishedTurn } from "../../../core/chronicle/turn.ts";
import { keyed } from "../../../core/input/fields/collections.ts";
import { read } from "../../../core/input/fields/field.ts";
import { text } from "../../../core/input/fields/values.ts";
import { Slot } from "../../../core/input/slot.ts";
import { parseYaml } from "../../../core/input/yaml/parse.ts";
import type { Language } from "../../../core/language/phrase.ts";
import { say } from "../../../core/language/say.ts";
import { Cache } from "../../build/memory/cache.ts";
import { digest } from "../../build/memory/digest.ts";
import { codeFingerprint } from "../../build/memory/fingerprint.ts";
import { PlanMemory } from "../../build/memory/memory.ts";
import { replaceFile } from "../../files/replace.ts";
import { contentOf } from "../locate.ts";
import { says } from "../messages/publishing.ts";
import { fingerprintOf } from "./turn-facts.ts";

const STEM = "published";
const MARK = "corrected";

/** By a turn's number: its fingerprint as it was last published, then the mark if it has one. */
type Turns = ReadonlyMap<string, string>;

function recordIn(root: string): ReadonlyMap<string, Turns> {
  const content = contentOf(root);
  const file = content.findYaml(STEM);
  return file ? read(keyed(text, keyed(text, text)), Slot.root(parseYaml(content.read(file)))) : new Map();
}

export const wasEverPublished = (root: string): boolean => contentOf(root).findYaml(STEM) !== undefined;

/** An open turn is meant to change, and a draft was never read. */
const isSettled = ({ open, draft }: PublishedTurn): boolean => !open && !draft;

/** By turn. */
function fingerprintsOf(root: string, { slug, turns }: Chronicle): string[] {
  const memory = new PlanMemory(new Cache(root, codeFingerprint()), `facts-${digest(slug)}`);
  const fingerprints = gathered(memory, "fingerprints", turns, (turn) => [fingerprintOf(turn)]);
  memory.keep();
  return fingerprints;
}

function isCorrected(turn: PublishedTurn, now: readonly string[], published: Turns | undefined): boolean {
  const [fingerprint, mark] = published?.get(String(turn.number))?.split(/\s+/) ?? [];
  return fingerprint !== undefined && isSettled(turn) && (mark === MARK || fingerprint !== now[turn.number]);
}

export function withCorrections(root: string, volumes: readonly Volume[]): Volume[] {
  const record = recordIn(root);
  return volumes.map((volume) => {
    const { chronicle } = volume;
    const published = record.get(chronicle.slug);
    if (!published) return volume;
    const now = fingerprintsOf(root, chronicle);
    const turns = chronicle.turns.map((turn) =>
      isCorrected(turn, now, published) ? { ...turn, corrected: true as const } : turn,
    );
    return { ...volume, chronicle: { ...chronicle, turns } };
  });
}

/** A turn that is withdrawn or reopened keeps its line, since it may come back changed. */
function linesOf(root: string, chronicle: Chronicle, before: Turns | undefined): string[] {
  const { slug, turns } = chronicle;
  const [lines, now] = [new Map(before), fingerprintsOf(root, chronicle)];
  for (const turn of turns.filter(isSettled)) {
    lines.set(String(turn.number), `${now[turn.number]}${isCorrected(turn, now, before) ? ` ${MARK}` : ""}`);
  }
  return [`${JSON.stringify(slug)}:`, ...Array.from(lines, ([number, line]) => `  ${number}: ${JSON.stringify(line)}`)];
}

export function recordTurns(root: string, volumes: readonly Volume[], language: Language): void {
  const [content, before] = [contentOf(root), recordIn(root)];
  const file = content.findYaml(STEM);
  const lines = volumes.flatMap(({ chronicle }) => linesOf(root, chronicle, before.get(chronicle.slug)));
  const record = `${[say(says.publishedHeading(), { language }), ...lines].join("\n")}\n`;
  if (!file || content.read(file).text !== record) replaceFile(content.pathOf(file ?? `${STEM}.yaml`), record);
}
