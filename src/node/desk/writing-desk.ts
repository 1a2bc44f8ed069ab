import type { Value } from "../../core/language/phrase.ts";
import { Refusal } from "../../core/language/refusal.ts";
import { label } from "../../core/language/say.ts";
import { CONTENT, isSealed } from "../campaigns/locate.ts";
import { says as locating } from "../campaigns/messages/locate.ts";
import { areSame, type Change } from "./changes/change.ts";
import { consequencesOf } from "./changes/consequences.ts";
import type { Step } from "./changes/history.ts";
import { Desk } from "./desk.ts";
import type { Consequences } from "./wire.ts";

/** Thrown before an old turn is changed. The page shows it, and asks again if the GM agrees. */
export class Rewrites extends Error {
  readonly consequences: Consequences;

  constructor(consequences: Consequences) {
    super("This would rewrite finished turns");
    this.consequences = consequences;
  }
}

/** Marks a change that no rule reads, such as giving a battle its report. It is not replayed first. */
type Bearing = "unplayed";

/** What an action is given: the only ways to change the GM's files. `what` is read in the history, so it tells no secret. */
export class WritingDesk extends Desk {
  /** Changes files of the campaign, named from its folder as a session names them. An archived one is refused. */
  async change(what: Value, changes: readonly Change[], bearing?: Bearing): Promise<void> {
    if (isSealed(this.campaign)) throw new Refusal(locating.archived());
    const folder = this.site.sources.fileAt(this.campaign);
    return this.changeSite(
      what,
      changes.map((change) => ({ ...change, file: `${folder}/${change.file}` })),
      bearing,
    );
  }

  /** The same without showing first what it rewrites, for dice: one could otherwise roll until one liked them. */
  standing(what: Value, changes: readonly Change[]): Promise<void> {
    return new WritingDesk(this.site, { ...this.circumstances, agreed: "yes" }).change(what, changes);
  }

  /** The same for files named from the site's folder, such as `content/site.yaml`. */
  async changeSite(what: Value, changes: readonly Change[], bearing?: Bearing): Promise<void> {
    const real = changes.filter(({ before, after }) => !areSame(before, after));
    if (real.length === 0) return;
    if (bearing !== "unplayed") await this.#warnOf(real);
    this.site.history.make(this.#labelOf(what, real), real);
    this.site.look();
  }

  /**
   * Puts in the history some work that writes for itself, such as starting a campaign. The files that it makes are found.
   * Those that it may replace or remove, or their folders, must be named from the site's folder, to be copied first.
   */
  async track<T>(what: Value, work: () => Promise<T>, mayReplace: readonly string[] = []): Promise<T> {
    const { sources, history } = this.site;
    sources.checkFolders();
    const before = sources.stamps();
    const atRisk = [...before.keys()].filter((file) => mayReplace.some((path) => `${file}/`.startsWith(`${path}/`)));
    const copies = new Map(atRisk.map((file) => [file, sources.read(file)]));
    try {
      return await work();
    } finally {
      const made = [...sources.stamps().keys()].filter((file) => !before.has(file));
      const changes = [...atRisk, ...made]
        .map((file) => ({ file, before: copies.get(file), after: sources.read(file) }))
        .filter((change) => !areSame(change.before, change.after));
      if (changes.length > 0) history.note(this.#labelOf(what, changes), changes);
      this.site.look();
    }
  }

  /** Undoes a step, or redoes one that is undone. */
  async reverse(step: Step): Promise<void> {
    const { history } = this.site;
    const changes = history.reversal(step);
    // Going back one step at a time only returns to what the GM has seen.
    if (!Object.values(history.next(this.name)).some((next) => next?.id === step.id)) await this.#warnOf(changes);
    history.reverse(step, changes);
  }

  async #warnOf(changes: readonly Change[]): Promise<void> {
    if (this.circumstances.agreed || this.name === undefined) return;
    const folder = `${CONTENT}/${this.name}/`;
    const own = changes.filter(({ file }) => file.startsWith(folder));
    const consequences = await consequencesOf(
      this,
      own.map((change) => ({ ...change, file: change.file.slice(folder.length) })),
    );
    if (consequences) throw new Rewrites(consequences);
  }

  #labelOf(what: Value, changes: readonly Change[]): Pick<Step, "what" | "campaign"> {
    const campaigns = new Set(changes.flatMap(({ file }) => /^content\/([^/]+)\//.exec(file)?.[1] ?? []));
    return {
      what: { en: label(what, { language: "en" }), fr: label(what, { language: "fr" }) },
      campaign: campaigns.size === 1 ? [...campaigns][0] : undefined,
    };
  }
}
