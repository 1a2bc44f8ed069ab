/** A site as its readers would list it, so that two editions can be compared in their words. */
import { statSync } from "node:fs";
import type { Chronicle } from "../../../core/chronicle/chronicle.ts";
import { gathered } from "../../../core/chronicle/memory.ts";
import type { Volume } from "../../../core/chronicle/site.ts";
import type { PublishedTurn } from "../../../core/chronicle/turn.ts";
import { Cache } from "../../build/memory/cache.ts";
import { digest } from "../../build/memory/digest.ts";
import { codeFingerprint } from "../../build/memory/fingerprint.ts";
import { PlanMemory } from "../../build/memory/memory.ts";
import type { Site } from "../../build/plan.ts";
import { publicFiles } from "../../public/public-folder.ts";
import { fingerprintOf } from "./turn-facts.ts";

// biome-ignore format: a list of words reads best as prose
export const KINDS = [
  "campaign", "setup", "turn", "story", "battle", "report", "page", "ending", "epilogue", "archive", "link",
  "settings", "file",
] as const;
export type Kind = (typeof KINDS)[number];

export interface Item {
  readonly kind: Kind;
  /** The slug of its campaign. The site's own have none. */
  readonly campaign?: string;
  /** Tells it from the others of its kind there. */
  readonly id: string;
  readonly name: string;
  /** Changes whenever what readers see of it does. */
  readonly version: string;
  /** Of a finished turn: what happened in it, whatever the wording. */
  readonly facts?: string | undefined;
}

const item = (kind: Kind, id: string, name: string, shown: unknown): Item => ({
  kind,
  id,
  name,
  version: digest(shown),
});

function itemsOfTurn(turn: PublishedTurn): Item[] {
  const { story, title, battles, corrected: _, ...rest } = turn;
  const number = `${turn.number}`;
  const results = battles.map(({ reports: _, ...result }) => result);
  return [
    {
      ...item(turn.number === 0 ? "setup" : "turn", number, number, [rest, results]),
      facts: turn.open ? undefined : fingerprintOf(turn),
    },
    ...(story.length > 0 || title ? [item("story", number, number, [title, story])] : []),
    ...battles.flatMap(({ number: place, title: name, outcome, winners, score, reports }) => [
      ...(outcome === "awaited" ? [] : [item("battle", `${number}/${place}`, name, [outcome, winners, score])]),
      ...(reports.length > 0 ? [item("report", `${number}/${place}`, name, reports)] : []),
    ]),
  ];
}

function itemsOfTurns(root: string, { slug, turns }: Chronicle): Item[] {
  const memory = new PlanMemory(new Cache(root, codeFingerprint()), `contents-${digest(slug)}`);
  const items = gathered(memory, "items", turns, itemsOfTurn);
  memory.keep();
  return items;
}

export const linkVersionOf = (key: string | undefined): string => digest(["link", key]);

function itemsOf(root: string, { chronicle, post }: Volume): Item[] {
  const { slug, title, look, players, rulebook, pages, ending, sealed } = chronicle;
  const nameOf = (id: string): string => players.find((player) => player.id === id)?.name ?? id;
  const items: Item[] = [
    item("campaign", "", title, [title, look, players, rulebook]),
    ...itemsOfTurns(root, chronicle),
    ...pages.map((page) => item("page", page.slug, page.title, page)),
    ...(ending ? [item("ending", "", title, [ending.winners, ending.text])] : []),
    ...(ending?.epilogue.length ? [item("epilogue", "", title, ending.epilogue)] : []),
    ...(sealed ? [item("archive", "", title, sealed.dispatches.length)] : []),
    ...post.map(
      ({ player, key }): Item => ({
        kind: "link",
        id: player,
        name: nameOf(player),
        version: linkVersionOf(key),
      }),
    ),
  ];
  return items.map((one) => ({ ...one, campaign: slug }));
}

export function contentsOf({ root, settings, volumes }: Site): Item[] {
  return [
    ...volumes.flatMap((volume) => itemsOf(root, volume)),
    item("settings", "", settings.title, settings),
    ...publicFiles(root).map(({ address, copyOf = "" }) => item("file", address, address, statSync(copyOf).mtimeMs)),
  ];
}
