import { Cache } from "../../build/memory/cache.ts";
import type { Site } from "../../build/plan.ts";
import { contentsOf, type Item } from "./contents.ts";

const NOTE = "last-edition";

/** What readers were last given from this computer. */
export interface SentEdition {
  readonly way: "git" | "upload";
  readonly time: number;
  /** The tree that publish.yaml named then. If it now names another, someone has published since. */
  readonly tree: string | undefined;
  readonly items: readonly Item[];
}

export interface ItemChange {
  readonly fate: "new" | "finished" | "advanced" | "corrected" | "changed" | "gone";
  readonly item: Item;
}

export function noteEdition(site: Site, way: SentEdition["way"], tree: string | undefined): void {
  const edition: SentEdition = { way, time: Date.now(), tree, items: contentsOf(site) };
  new Cache(site.root).writeNote(NOTE, JSON.stringify(edition));
}

export function lastEdition(root: string, tree: string | undefined): SentEdition | undefined {
  const note = new Cache(root).note(NOTE);
  const edition: SentEdition | undefined = note && JSON.parse(note);
  return edition?.tree === tree ? edition : undefined;
}

const keyOf = ({ campaign, kind, id }: Item): string => JSON.stringify([campaign, kind, id]);

function fateOf(was: Item | undefined, now: Item): ItemChange["fate"] | undefined {
  if (!was) return now.kind === "turn" && !now.facts ? "advanced" : "new";
  if (was.version === now.version) return undefined;
  if (now.kind === "turn" && !now.facts) return "advanced";
  if (now.kind === "turn" && !was.facts) return "finished";
  return was.facts === now.facts && now.kind !== "battle" ? "changed" : "corrected";
}

/** A campaign that is gone stands for all that it held. */
export function differencesBetween(before: readonly Item[], after: readonly Item[]): ItemChange[] {
  const [earlier, kept] = [new Map(before.map((item) => [keyOf(item), item])), new Set(after.map(keyOf))];
  const campaigns = new Set(after.map(({ campaign }) => campaign));
  const gone = before.filter(
    (item) => !kept.has(keyOf(item)) && (item.kind === "campaign" || campaigns.has(item.campaign)),
  );
  return [
    ...after.flatMap((item) => {
      const fate = fateOf(earlier.get(keyOf(item)), item);
      return fate ? [{ fate, item }] : [];
    }),
    ...gone.map((item): ItemChange => ({ fate: "gone", item })),
  ];
}
