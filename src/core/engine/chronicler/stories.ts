import type { Chronicle } from "../../chronicle/chronicle.ts";
import type { Report, Story } from "../../chronicle/story.ts";
import type { Body } from "../../input/comments.ts";
import { partsOf } from "../../input/file-names.ts";
import { says } from "../../input/messages/story.ts";
import { attempt, error, hasErrors, type Problem, spoken } from "../../input/problem.ts";
import { pageKeys, photoOf, reportKeys, StoryFolder } from "../../input/reports.ts";
import type { Slot } from "../../input/slot.ts";
import { pageSlug } from "../../input/story/links.ts";
import type { Scope } from "../../input/story/scope.ts";
import { checkStory, readStory } from "../../input/story/story.ts";
import type { StoryKind } from "../../input/strays.ts";
import { capitalised } from "../../language/grammar.ts";
import type { Campaign } from "../campaign.ts";
import { slugOf } from "../campaign.ts";
import { playersOf } from "../player-names.ts";
import type { Turn } from "../turn.ts";
import { voiceOf } from "./voice.ts";

/** A page that opens with a heading is called by it. */
function titled(story: Story, title: string | undefined, file: string): { title: string; story: Story } {
  const [first, ...rest] = story;
  const heading = typeof first === "object" && first.kind === "element" && first.tag === "h2" ? first.children : [];
  if (!title && heading.length === 1 && typeof heading[0] === "string") return { title: heading[0], story: rest };
  return { title: title ?? capitalised(partsOf(file).name.normalize("NFC").replace(/[-_]+/g, " ")), story };
}

export interface ProseNotes {
  readonly photos: ReadonlySet<string>;
  readonly opened: ReadonlySet<string>;
  readonly warnings: readonly Problem[];
}

/** Reads a campaign's prose. With `isOnlyChecking`, stories come back empty, and much sooner. */
export class ProseReader {
  /** Those that the prose read so far has named. */
  readonly photos = new Set<string>();
  readonly #opened = new Set<string>();
  readonly #problems: Problem[] = [];
  readonly #campaign: Campaign;
  readonly #withDrafts: boolean;
  readonly #isOnlyChecking: boolean;
  #reports: StoryFolder | undefined;

  constructor(campaign: Campaign, options: { readonly withDrafts: boolean; readonly isOnlyChecking: boolean }) {
    this.#campaign = campaign;
    this.#withDrafts = options.withDrafts;
    this.#isOnlyChecking = options.isOnlyChecking;
  }

  get problems(): Problem[] {
    return spoken(this.#problems, { language: this.#campaign.language });
  }

  /** Nothing after an error, which a file that was never read could mend. */
  notes(): ProseNotes | undefined {
    return hasErrors(this.#problems)
      ? undefined
      : { photos: this.photos, opened: this.#opened, warnings: this.#problems };
  }

  resume({ photos, opened, warnings }: ProseNotes): void {
    for (const photo of photos) this.photos.add(photo);
    for (const file of opened) this.#opened.add(file);
    this.#problems.push(...warnings);
    if (opened.size > 0) this.#reports = attempt(this.#problems, () => this.#folder("reports"));
  }

  story(turn: Turn, body: Body | undefined, address: string): Story {
    return this.#read(body, this.#scope(turn, address));
  }

  reports(turn: Turn, battle: number, names: readonly Slot[] = []): Report[] {
    return names.flatMap((name) => attempt(this.#problems, () => this.#report(turn, battle, name)) ?? []);
  }

  pages(last: Turn): Chronicle["pages"] {
    const { folder } = this.#campaign;
    const stories = attempt(this.#problems, () => this.#folder("pages"));
    return (stories?.files ?? []).flatMap((file) => {
      const page = attempt(this.#problems, () => stories?.open(file, pageKeys, this.#withDrafts));
      if (!page) return [];
      const address = pageSlug(file);
      if (address === "") this.#problems.push(error(folder.topOf(file), says.samePage()));
      return [{ slug: address, ...titled(this.story(last, page.body, `pages/${address}`), page.keys.title, file) }];
    });
  }

  warnOfUnusedReports(): void {
    attempt(this.#problems, () =>
      this.#problems.push(...(this.#reports ?? this.#folder("reports")).unopened(this.#opened)),
    );
  }

  #folder(name: StoryKind): StoryFolder {
    return new StoryFolder(this.#campaign.folder, name, this.#campaign.language, this.#problems);
  }

  #report(turn: Turn, battle: number, name: Slot): Report | undefined {
    this.#reports ??= this.#folder("reports");
    const file = this.#reports.named(name);
    this.#opened.add(file);
    const report = this.#reports.open(file, reportKeys, this.#withDrafts);
    if (!report) return undefined;
    const scope = this.#scope(turn, `turns/${turn.number}/battles/${battle}`);
    const { title, author, cover, photos = [] } = report.keys;
    const story = this.#read(report.body, scope);
    return {
      title,
      author,
      cover: cover && photoOf(cover, scope),
      photos: photos.map((photo) => photoOf(photo, scope)),
      story,
    };
  }

  #read(body: Body | undefined, scope: Scope): Story {
    if (!this.#isOnlyChecking) return readStory(body, scope, this.#problems);
    checkStory(body, scope, this.#problems);
    return [];
  }

  #scope(turn: Turn, address: string): Scope {
    const { folder, map, storyParser } = this.#campaign;
    const voice = voiceOf(turn);
    return {
      folder,
      parser: storyParser,
      address: `/${slugOf(folder.name)}/${address}/`,
      turn: turn.number,
      players: playersOf(turn),
      hexes: map.addresses,
      photos: this.photos,
      playerName: (id) => voice.playerName(id) ?? id,
      hexName: (at) => voice.hexName(at) ?? at,
    };
  }
}
