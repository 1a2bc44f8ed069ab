import type { LorePage } from "../../chronicle/chronicle.ts";
import type { Report, Story } from "../../chronicle/story.ts";
import type { Body } from "../../input/comments.ts";
import { read } from "../../input/field.ts";
import { isStory, isWord } from "../../input/file-names.ts";
import { says } from "../../input/messages/story.ts";
import { things } from "../../input/messages/values.ts";
import { Library, type Note } from "../../input/notes/library.ts";
import { glanceAt, readNote } from "../../input/notes/note.ts";
import { foldersOf, subfolders } from "../../input/notes/subfolders.ts";
import { readable, titled } from "../../input/notes/title.ts";
import { attempt, error, hasErrors, type Problem, type Source, spoken } from "../../input/problem.ts";
import { pageKeys, photoOf, Reports, reportKeys } from "../../input/reports.ts";
import { Slot } from "../../input/slot.ts";
import { Spelling } from "../../input/spelling.ts";
import { plainStory, textOfWord, wordStory } from "../../input/story/documents.ts";
import type { Link } from "../../input/story/links.ts";
import type { Scope } from "../../input/story/scope.ts";
import { checkStory, readStory } from "../../input/story/story.ts";
import type { Campaign } from "../campaign.ts";
import { slugOf } from "../campaign.ts";
import type { Turn } from "../turn.ts";
import { type Relinks, settle } from "./links.ts";
import { voiceOf } from "./voice.ts";

export interface ProseNotes {
  readonly photos: ReadonlySet<string>;
  readonly opened: ReadonlySet<string>;
  readonly battles: ReadonlyMap<string, string>;
  readonly links: readonly Link[];
  readonly warnings: readonly Problem[];
}

/** Reads a campaign's prose. With `isOnlyChecking`, the stories of turns and reports come back empty, and much sooner. */
export class ProseReader {
  /** Those that the prose read so far has named. */
  readonly photos = new Set<string>();
  readonly #opened = new Set<string>();
  readonly #battles = new Map<string, string>();
  readonly #links: Link[] = [];
  readonly #problems: Problem[] = [];
  readonly #campaign: Campaign;
  readonly #library: Library;
  readonly #withDrafts: boolean;
  readonly #isOnlyChecking: boolean;
  #reports: Reports | undefined;

  constructor(campaign: Campaign, options: { readonly withDrafts: boolean; readonly isOnlyChecking: boolean }) {
    const chosen = Slot.root(campaign.setup, campaign.language).at("subfolders");
    this.#campaign = campaign;
    // A fault in the key is reported with the rest of campaign.yaml.
    this.#library = new Library(
      campaign.folder,
      chosen.isWritten ? attempt([], () => read(subfolders, chosen)) : undefined,
    );
    this.#withDrafts = options.withDrafts;
    this.#isOnlyChecking = options.isOnlyChecking;
  }

  get problems(): Problem[] {
    return spoken([...this.#library.problems, ...this.#problems], { language: this.#campaign.language });
  }

  /** Nothing after an error, which a file that was never read could mend. */
  notes(): ProseNotes | undefined {
    return hasErrors(this.#problems)
      ? undefined
      : {
          photos: this.photos,
          opened: this.#opened,
          battles: this.#battles,
          links: this.#links,
          warnings: this.#problems,
        };
  }

  resume({ photos, opened, battles, links, warnings }: ProseNotes): void {
    for (const photo of photos) this.photos.add(photo);
    for (const file of opened) this.#opened.add(file);
    for (const [file, address] of battles) this.#battles.set(file, address);
    for (const link of links) this.#links.push(link);
    this.#problems.push(...warnings);
    const found: Problem[] = [];
    if (opened.size > 0) this.#reports = attempt(found, () => new Reports(this.#campaign.folder, found));
    // The folder's warnings are among those that were noted.
    this.#problems.push(...found.filter(({ severity }) => severity === "error"));
  }

  story(turn: Turn, body: Body | undefined, address: string): Story {
    return this.#read(body, this.#scope(turn, address));
  }

  reports(turn: Turn, battle: number, names: readonly Slot[] = []): Report[] {
    return names.flatMap((name) => attempt(this.#problems, () => this.#report(turn, battle, name)) ?? []);
  }

  pages(last: Turn): LorePage[] {
    const scope = this.#scope(last, "pages");
    return [...this.#library.notes.values()]
      .filter(({ isDraft }) => this.#withDrafts || !isDraft)
      .flatMap((note) => attempt(this.#problems, () => this.#page(note, scope, this.#problems)) ?? []);
  }

  /** Judges every link read so far, now that all that is published is known. */
  settleLinks(last: Turn, pages: readonly LorePage[], isOver: boolean): Relinks {
    const { folder, host } = this.#campaign;
    const site = { slug: slugOf(folder.name), lastTurn: last.number, isOver, pages, battles: this.#battles, host };
    return settle(this.#links, site, this.#problems);
  }

  warnOfUnusedReports(): void {
    attempt(this.#problems, () => this.#problems.push(...this.#reportsFolder().unopened(this.#opened)));
  }

  #reportsFolder(): Reports {
    this.#reports ??= new Reports(this.#campaign.folder, this.#problems);
    return this.#reports;
  }

  #page({ file, slug, isDraft }: Note, around: Scope, problems: Problem[]): LorePage {
    const { folder, language } = this.#campaign;
    const folders = foldersOf(file).map(readable);
    const isLenient = folders.length > 0;
    if (slug === "") problems.push(error(folder.topOf(file), says.samePage()));
    const { keys, body } = readNote(folder.read(file), pageKeys, { language, isLenient }, problems);
    const scope = this.#embedding(
      { ...around, address: this.#addressOf(`pages/${slug}`), isDraft, isLenient },
      around.embed !== undefined,
    );
    const page = { slug, ...titled(readStory(body, scope, problems), keys.title, file) };
    return { ...page, ...(isLenient && { folders }), ...((isDraft || keys.draft) && { draft: true as const }) };
  }

  /** What is wrong with an embedded page is said of the page itself, so its links go unnamed. */
  #embedding(scope: Scope, mayEmbed = true): Scope {
    const embed = (file: string): Story => {
      const [note, links] = [this.#library.notes.get(file), [] as Link[]];
      const page = note && attempt([], () => this.#page(note, { ...scope, links, embed: undefined }, []));
      for (const link of links) this.#links.push({ ...link, name: "" });
      return page?.story ?? [];
    };
    return { ...scope, embed: mayEmbed ? embed : undefined };
  }

  #report(turn: Turn, battle: number, name: Slot): Report | undefined {
    const { folder, host, language } = this.#campaign;
    const file = this.#reportsFolder().named(name);
    this.#opened.add(file);
    const word = isWord(file) ? host.wordDocument(file) : undefined;
    const source: Source = word ? { path: folder.pathOf(file), text: textOfWord(word.story) } : folder.read(file);
    // So that a bookmark is void once the file has changed.
    if (word) folder.stampOf(file);
    const { isDraft } = glanceAt(source);
    if (isDraft && !this.#withDrafts) return undefined;
    const { keys, body } = readNote(source, reportKeys, { language, isLenient: false }, this.#problems);
    if (keys.draft && !this.#withDrafts) return undefined;
    const scope = this.#scope(turn, `turns/${turn.number}/battles/${battle}`);
    if (!isDraft && !this.#battles.has(file)) this.#battles.set(file, scope.address);
    const { title, author, cover, photos = [] } = keys;
    const story = word
      ? wordStory(word, source, scope, this.#problems)
      : isStory(file)
        ? this.#read(body, scope)
        : plainStory(source, scope, this.#problems);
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

  #addressOf(page: string): string {
    return `/${slugOf(this.#campaign.folder.name)}/${page}/`;
  }

  #scope(turn: Turn, address: string): Scope {
    const { folder, map, storyParser, host } = this.#campaign;
    const voice = voiceOf(turn);
    return this.#embedding({
      folder,
      host,
      parser: storyParser,
      library: this.#library,
      address: this.#addressOf(address),
      turn: turn.number,
      players: new Spelling(things.player, turn.world.realms.keys()),
      hexes: map.addresses,
      photos: this.photos,
      links: this.#links,
      isDraft: false,
      isLenient: false,
      embed: undefined,
      playerName: (id) => voice.playerName(id) ?? id,
      hexName: (at) => voice.hexName(at) ?? at,
    });
  }
}
