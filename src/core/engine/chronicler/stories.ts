import type { LorePage } from "../../chronicle/chronicle.ts";
import type { Report, Story } from "../../chronicle/story.ts";
import { read } from "../../input/fields/field.ts";
import { isStory, isWord } from "../../input/files/names.ts";
import { pageKeys, photoOf, Reports, reportKeys } from "../../input/files/reports.ts";
import { says } from "../../input/messages/story.ts";
import { things } from "../../input/messages/values.ts";
import { Library, type Note } from "../../input/notes/library.ts";
import { glanceAt, readNote } from "../../input/notes/note.ts";
import { subfolders, subfoldersOf } from "../../input/notes/subfolders.ts";
import { readable, titled } from "../../input/notes/title.ts";
import { attempt, error, hasErrors, type Problem, type Source, spoken } from "../../input/problem.ts";
import type { Body } from "../../input/secrets/comments.ts";
import { Slot } from "../../input/slot.ts";
import { plainStory, textOfWord, wordStory } from "../../input/story/documents.ts";
import type { Link } from "../../input/story/links.ts";
import type { Scope } from "../../input/story/scope.ts";
import { checkStory, readStory } from "../../input/story/story.ts";
import { Spelling } from "../../input/words/spelling.ts";
import type { Campaign } from "../campaign.ts";
import { slugOf } from "../campaign.ts";
import type { Turn } from "../turn.ts";
import { judgeLinks, type Relinks } from "./links.ts";
import { voiceOf } from "./voice.ts";

/** What the reading of some turns has gathered. */
export class ProseNotes {
  readonly photos = new Set<string>();
  readonly opened = new Set<string>();
  /** The file of each published report, and its battle's address. */
  readonly battles: [file: string, address: string][] = [];
  /** By turn. */
  readonly links = new Map<number, Link[]>();
  readonly problems: Problem[] = [];
}

/** Reads a campaign's prose. With `isOnlyChecking`, the stories of turns and reports come back empty, and much sooner. */
export class ProseReader {
  readonly #campaign: Campaign;
  readonly #library: Library;
  readonly #reports: Reports;
  readonly #withDrafts: boolean;
  readonly #isOnlyChecking: boolean;
  readonly #earlier: ProseNotes[] = [];
  #notes = new ProseNotes();
  /** Until a report is asked for, what is wrong in `reports/` harms nothing. */
  #needsReports = false;

  constructor(campaign: Campaign, options: { readonly withDrafts: boolean; readonly isOnlyChecking: boolean }) {
    const chosen = Slot.root(campaign.setup, campaign.language).at("subfolders");
    this.#campaign = campaign;
    // A fault in the key is reported with the rest of campaign.yaml.
    this.#library = new Library(
      campaign.folder,
      chosen.isWritten ? attempt([], () => read(subfolders, chosen)) : undefined,
    );
    this.#reports = new Reports(campaign.folder);
    this.#withDrafts = options.withDrafts;
    this.#isOnlyChecking = options.isOnlyChecking;
  }

  get #allNotes(): ProseNotes[] {
    return [...this.#earlier, this.#notes];
  }

  get problems(): Problem[] {
    const ofFolders = [...this.#library.problems, ...(this.#needsReports ? this.#reports.problems : [])];
    const ofFiles = this.#allNotes.flatMap(({ problems }) => problems);
    return spoken([...ofFolders, ...ofFiles], { language: this.#campaign.language });
  }

  /** Those that the prose read so far has named. */
  get photos(): string[] {
    return [...new Set(this.#allNotes.flatMap(({ photos }) => [...photos]))];
  }

  /** The notes made since the last call. Nothing after an error, which a file that was never looked up could mend. */
  takeNotes(): ProseNotes | undefined {
    const notes = this.#notes;
    if (hasErrors(notes.problems)) return undefined;
    this.#earlier.push(notes);
    this.#notes = new ProseNotes();
    return notes;
  }

  /** Takes some turns as read. */
  skip(notes: ProseNotes): void {
    this.#earlier.push(notes);
    this.#needsReports ||= notes.opened.size > 0;
  }

  story(turn: Turn, body: Body | undefined, address: string): Story {
    return this.#read(body, this.#scope(turn, address));
  }

  reports(turn: Turn, battle: number, names: readonly Slot[] = []): Report[] {
    return names.flatMap((name) => attempt(this.#notes.problems, () => this.#report(turn, battle, name)) ?? []);
  }

  /** The files of `pages/` that are pages, drafts included. */
  get notes(): Note[] {
    return [...this.#library.notes.values()];
  }

  pages(last: Turn, notes = this.notes): LorePage[] {
    const scope = this.#scope(last, "pages");
    return notes
      .filter(({ isDraft }) => this.#withDrafts || !isDraft)
      .flatMap((note) => attempt(this.#notes.problems, () => this.#page(note, scope, this.#notes.problems)) ?? []);
  }

  /** Judges every link read so far, now that all that is published is known. */
  settleLinks(last: Turn, pages: readonly LorePage[], isOver: boolean): Relinks {
    const { folder, host } = this.#campaign;
    const battles = new Map(this.#allNotes.flatMap((notes) => notes.battles).reverse());
    const site = { slug: slugOf(folder.name), lastTurn: last.number, isOver, pages, battles, host };
    return judgeLinks(
      this.#allNotes.flatMap(({ links }) => [...links]),
      site,
      this.#notes.problems,
    );
  }

  warnOfUnusedReports(): void {
    this.#needsReports = true;
    this.#notes.problems.push(...this.#reports.unopened(new Set(this.#allNotes.flatMap(({ opened }) => [...opened]))));
  }

  #page({ file, slug, isDraft }: Note, around: Scope, problems: Problem[]): LorePage {
    const { folder, language } = this.#campaign;
    const folders = subfoldersOf(file).map(readable);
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
      const [note, links] = [this.#library.noteAt(file), [] as Link[]];
      const page = note && attempt([], () => this.#page(note, { ...scope, links, embed: undefined }, []));
      for (const link of links) scope.links.push({ ...link, name: "" });
      return page?.story ?? [];
    };
    return { ...scope, embed: mayEmbed ? embed : undefined };
  }

  #report(turn: Turn, battle: number, name: Slot): Report | undefined {
    const { folder, host, language } = this.#campaign;
    this.#needsReports = true;
    const file = this.#reports.named(name);
    this.#notes.opened.add(file);
    const word = isWord(file) ? host.wordDocument(file) : undefined;
    const source: Source = word ? { path: folder.pathOf(file), text: textOfWord(word.story) } : folder.read(file);
    const { isDraft } = glanceAt(source);
    if (isDraft && !this.#withDrafts) return undefined;
    const { keys, body } = readNote(source, reportKeys, { language, isLenient: false }, this.#notes.problems);
    if (keys.draft && !this.#withDrafts) return undefined;
    const scope = this.#scope(turn, `turns/${turn.number}/battles/${battle}`);
    if (!isDraft) this.#notes.battles.push([file, scope.address]);
    const { title, author, cover, photos = [] } = keys;
    const story = word
      ? wordStory(word, source, scope, this.#notes.problems)
      : isStory(file)
        ? this.#read(body, scope)
        : plainStory(source, scope, this.#notes.problems);
    return {
      title,
      author,
      cover: cover && photoOf(cover, scope),
      photos: photos.map((photo) => photoOf(photo, scope)),
      story,
    };
  }

  #read(body: Body | undefined, scope: Scope): Story {
    if (!this.#isOnlyChecking) return readStory(body, scope, this.#notes.problems);
    checkStory(body, scope, this.#notes.problems);
    return [];
  }

  #addressOf(page: string): string {
    return `/${slugOf(this.#campaign.folder.name)}/${page}/`;
  }

  #scope(turn: Turn, address: string): Scope {
    const { folder, map, storyParser, host } = this.#campaign;
    const voice = voiceOf(turn);
    const links = this.#notes.links.get(turn.number) ?? [];
    this.#notes.links.set(turn.number, links);
    return this.#embedding({
      folder,
      host,
      parser: storyParser,
      library: this.#library,
      address: this.#addressOf(address),
      turn: turn.number,
      players: new Spelling(things.player, turn.world.realms.keys()),
      hexes: map.addresses,
      photos: this.#notes.photos,
      links,
      isDraft: false,
      isLenient: false,
      embed: undefined,
      playerName: (id) => voice.playerName(id) ?? id,
      hexName: (at) => voice.hexName(at) ?? at,
    });
  }
}
