import { looksLikeDraft, readDocument } from "../input/front-matter.ts";
import { Place } from "../input/place.ts";
import { attempt, error, hasErrors, type Problem, type Source, spoken } from "../input/problem.ts";
import { listTurns, type TurnFile } from "../input/turn-files.ts";
import { yesOrNo } from "../input/values.ts";
import type { Campaign } from "./campaign.ts";
import { says } from "./messages/turns.ts";
import { playSetup, playTurn } from "./read-turn.ts";
import type { Turn } from "./turn.ts";

export interface ReplayOptions {
  /** Without them, replay ends before the first draft, and reads nothing after it. */
  readonly withDrafts: boolean;
  readonly until?: number | undefined;
  /** Sees each sound turn as it ends, before the next changes the world. */
  readonly each?: (turn: Turn, isLast: boolean) => void;
}

export interface Replay {
  readonly problems: Problem[];
  /** The last turn played, faulty or not. Its world is whole only if there is no error. */
  readonly last: Turn | undefined;
}

function isDraft(source: Source, { system }: Campaign): boolean {
  if (!/draft/i.test(source.text)) return false;
  const document = attempt([], () => readDocument(source, system.keys.orders.keys));
  return document ? yesOrNo(Place.root(document.node).at("draft").text ?? "") === true : looksLikeDraft(source);
}

/** The turns that count, each read or with the reason why it cannot be. */
function sourcesOf(campaign: Campaign, files: readonly TurnFile[], withDrafts: boolean): (Source | Problem[])[] {
  const sources: (Source | Problem[])[] = [];
  for (const { file, fault } of files) {
    const faults = fault ? [fault] : [];
    const source = attempt(faults, () => campaign.folder.read(file));
    if (source && !withDrafts && isDraft(source, campaign)) break;
    sources.push(source && !fault ? source : faults);
  }
  return sources;
}

function faultOfSequel({ number, isOpen, world }: Turn, source: Source): Problem | undefined {
  const message = world.ending ? says.afterTheEnd({ number }) : isOpen && says.afterOpen({ number });
  return message ? error({ source, offset: 0 }, message) : undefined;
}

/** Plays a campaign from its setup, as far as the first turn with an error. */
export function replay(campaign: Campaign, { withDrafts, until, each }: ReplayOptions): Replay {
  const problems: Problem[] = [];
  const strays: Problem[] = [];
  const files = attempt(strays, () => listTurns(campaign.folder, strays)) ?? [];
  const sources = sourcesOf(campaign, files.slice(0, until), withDrafts);
  let last: Turn | undefined;
  let isSound = true;
  const take = (play: () => Turn, isLast: boolean): void => {
    const found: Problem[] = [];
    const turn = attempt(found, play);
    for (const problem of [...found, ...(turn?.problems ?? [])]) problems.push(problem);
    isSound = turn !== undefined && !hasErrors(turn.problems);
    last = turn ?? last;
    if (turn && isSound) each?.(turn, isLast);
  };

  take(() => playSetup(campaign), sources.length === 0);
  sources.forEach((source, index) => {
    const previous = isSound ? last : undefined;
    const sequel = previous && !Array.isArray(source) ? faultOfSequel(previous, source) : undefined;
    if (Array.isArray(source) || sequel) {
      problems.push(...(sequel ? [sequel] : (source as Problem[])));
      isSound = false;
    } else if (previous) take(() => playTurn(previous, source), index === sources.length - 1);
    // A later turn cannot be judged, but a slip in its typing follows from nothing earlier.
    else attempt(problems, () => readDocument(source, campaign.system.keys.orders.keys));
  });
  const playerName = (id: string): string | undefined => last?.world.realms.get(id)?.name;
  return { problems: spoken([...strays, ...problems], { language: campaign.language, playerName }), last };
}
