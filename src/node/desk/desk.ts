import { isAbsolute, join } from "node:path";
import { type Audience, EVERYONE } from "../../core/engine/events.ts";
import { lineAndColumnOf } from "../../core/input/lines.ts";
import { attempt, type Problem, shown } from "../../core/input/problem.ts";
import type { Language, Value } from "../../core/language/phrase.ts";
import { Refusal } from "../../core/language/refusal.ts";
import { label, say } from "../../core/language/say.ts";
import { Session } from "../../core/session/session.ts";
import { bookmarksOf } from "../campaigns/bookmarks.ts";
import { CONTENT, languageAround, languageOfCampaign } from "../campaigns/locate.ts";
import { campaignAt, sessionAt } from "../campaigns/open.ts";
import { bytesOf, type Change } from "./changes/change.ts";
import { says } from "./messages/desk.ts";
import { atTheDesk } from "./rewording.ts";
import { natureOf, type Role, Secret } from "./secrets.ts";
import type { OpenSite } from "./site.ts";
import type { Circumstances, Fault } from "./wire.ts";

/** What a call is given: the site, the campaign that the page is on, and what the GM may see of it. */
export class Desk {
  readonly site: OpenSite;
  readonly root: string;
  /** The name of the folder of the campaign that the page is on, if it is on one. */
  readonly name: string | undefined;
  protected readonly circumstances: Circumstances;
  #language: Language | undefined;

  constructor(site: OpenSite, circumstances: Circumstances) {
    this.site = site;
    this.root = site.root;
    this.circumstances = circumstances;
    this.name = attempt([], () => site.sources.campaigns().find((name) => name === circumstances.campaign));
  }

  /** The campaign's folder. */
  get campaign(): string {
    const { name } = this;
    if (name === undefined) throw new Refusal(says.noCampaign());
    return join(this.root, CONTENT, name);
  }

  get language(): Language {
    this.#language ??=
      (this.name ? (languageOfCampaign(this.campaign) ?? "en") : languageAround(this.root)) ?? this.site.language;
    return this.#language;
  }

  words(value: Value): string {
    return label(value, { language: this.language });
  }

  /** Works something out of the campaign once for each version of the files. It is shared: leave secrets out afterwards. */
  once<T>(key: string, work: () => Promise<T>): Promise<T> {
    return this.site.remembered(`${this.campaign}\n${key}`, work);
  }

  /** The campaign as it is on the disk. */
  session(): Promise<Session> {
    return this.once("session", () => sessionAt(this.campaign));
  }

  /** The campaign as it would be after these changes to its texts. Nothing is written. */
  async trying(changes: readonly Pick<Change, "file" | "after">[]): Promise<Session> {
    const texts = new Map(changes.map(({ file, after }) => [file, bytesOf(after)?.toString()]));
    const bookmarks = bookmarksOf(this.campaign);
    return new Session(await campaignAt(this.campaign, [], texts), bookmarks && { ...bookmarks, save() {} });
  }

  get role(): Role | undefined {
    return this.site.roles.in(this.name ?? "");
  }

  /** Whether the rules have players keep things from each other. They may, if the campaign cannot be opened. */
  async #hasSecrets(): Promise<boolean> {
    if (this.name === undefined) return false;
    const session = await this.session().catch(() => undefined);
    return !session || session.campaign.system.view.dispatch !== undefined;
  }

  /** Until the GM has said whether they play, they are taken to, in a game that has secrets. */
  async seesAll(): Promise<boolean> {
    const { role } = this;
    if (this.circumstances.peeking || role === "referee") return true;
    return role === undefined && !(await this.#hasSecrets());
  }

  /** Tells whether the GM may be shown a file, named from the site's folder. */
  async readable(): Promise<(file: string) => boolean> {
    if (await this.seesAll()) return () => true;
    const [land, turn] = [this.role === undefined, !(await this.#hasSecrets())];
    // The setup holds the armies that each player starts with.
    const may = { open: true, land, turn, setup: land || turn, private: false };
    return (file) => may[natureOf(file)];
  }

  /** Tells whether the GM may be shown what is meant for an audience. */
  async sight(): Promise<(audience: Audience) => boolean> {
    const [seesAll, { role }] = [await this.seesAll(), this];
    return (audience) =>
      seesAll || audience === EVERYONE || (typeof role === "object" && audience.includes(role.plays));
  }

  /** For an answer that is secret as a whole. The page then offers to show it. */
  async mustSee(audience: Audience = []): Promise<void> {
    if (!(await this.sight())(audience)) throw new Secret();
  }

  /** Problems in words, errors first. One that may quote a secret says only where it is. */
  async faults(problems: readonly Problem[]): Promise<Fault[]> {
    const isReadable = await this.readable();
    return shown(problems).map((problem): Fault => {
      const { severity, source, message, corrected, voice = { language: this.language } } = problem;
      const fileAt = (path: string): string => (isAbsolute(path) ? this.site.sources.fileAt(path) : path);
      const place = { severity, file: fileAt(source.path), ...lineAndColumnOf(problem) };
      if (!isReadable(place.file)) return { ...place, message: this.words(says.mayBeSecret()) };
      return { ...place, message: say(atTheDesk(message), { ...voice, pathName: fileAt }), corrected };
    });
  }
}
