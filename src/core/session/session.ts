import type { Edit } from "../edit/edit.ts";
import type { Campaign } from "../engine/campaign.ts";
import type { Checked } from "../engine/chronicler/check.ts";
import type { Chronicled, ChronicleOptions } from "../engine/chronicler/chronicle.ts";
import type { Need } from "../engine/orders/needs.ts";
import type { Bookmarks } from "../engine/replay/bookmark.ts";
import { playCampaign, type ReplayOptions, replayed } from "../engine/replay/play-campaign.ts";
import { turnInPlay } from "../engine/replay/read-turn.ts";
import type { Replay } from "../engine/replay/replay.ts";
import type { Turn } from "../engine/turn.ts";
import type { PlayerId } from "../engine/world.ts";
import type { FileChange } from "../input/files/snapshot.ts";
import type { Problem } from "../input/problem.ts";
import { Refusal } from "../language/refusal.ts";
import { says } from "./messages/turn.ts";
import type { PhaseOffers } from "./offers.ts";
import type { Delivery, Received } from "./receive.ts";
import type { Random } from "./roll.ts";
import type { CampaignRoll } from "./roll-campaign.ts";
import { SLIPS } from "./slips/file.ts";

/**
 * What can be asked of one snapshot of a campaign. It writes nothing: changes are returned, and a new session sees them.
 * Save in `check` and `chronicle`, a campaign's errors are thrown. What is async loads its code only when called.
 */
export class Session {
  readonly campaign: Campaign;
  readonly #bookmarks: Bookmarks | undefined;
  #last: Turn | undefined;

  constructor(campaign: Campaign, bookmarks?: Bookmarks) {
    this.campaign = campaign;
    this.#bookmarks = bookmarks;
  }

  /** Turn `until`, or else the last. */
  replayed(options: ReplayOptions): Turn {
    const { until = 0 } = options;
    const turn = replayed(this.campaign, options, this.#bookmarks);
    if (turn.number < until) throw new Refusal(says.noSuchTurn({ number: until, last: turn.number }));
    return turn;
  }

  /** As far as the campaign can be played, drafts included, with its errors told and not thrown. */
  played(until?: number): Replay {
    return playCampaign(this.campaign, { withDrafts: true, until }, this.#bookmarks);
  }

  /** The last turn written, drafts included. */
  get last(): Turn {
    this.#last ??= this.replayed({ withDrafts: true });
    return this.#last;
  }

  /** The open turn, or else the next with nothing written yet. A campaign that is over is refused. */
  get inPlay(): Turn {
    if (this.last.world.ending) throw new Refusal(says.over({ number: this.last.number }));
    return turnInPlay(this.last);
  }

  async check(): Promise<Checked> {
    await this.campaign.host.prepare();
    return (await import("../engine/chronicler/check.ts")).checkCampaign(this.campaign, this.#bookmarks);
  }

  async chronicle(options: ChronicleOptions): Promise<Chronicled> {
    await this.campaign.host.prepare();
    return (await import("../engine/chronicler/chronicle.ts")).chronicleOf(this.campaign, options, this.#bookmarks);
  }

  /** All that the turn in play awaits, secrets included. */
  async needs(): Promise<Need[]> {
    return (await import("../engine/chronicler/dispatches.ts")).awaitedIn(this.inPlay);
  }

  /** What a player may do now, phase by phase. */
  async offers(player: PlayerId): Promise<PhaseOffers[]> {
    return (await import("./offers.ts")).offersOf(this.inPlay, player);
  }

  async nextTurn(): Promise<FileChange> {
    return (await import("./next-turn.ts")).turnAfter(this.last);
  }

  /** Edits the turn in play, whose file is made if it has none yet. The result is not judged: `check` it. */
  async apply(edits: readonly Edit[]): Promise<FileChange[]> {
    const { applyEdits } = await import("../edit/apply.ts");
    const { folder } = this.campaign;
    const { isOpen, orders } = this.last;
    const { source } = orders.slot;
    const change = isOpen
      ? { file: folder.fileOf(source), before: source.text, after: source.text }
      : await this.nextTurn();
    const edited = { path: folder.pathOf(change.file), text: change.after };
    return [{ ...change, after: applyEdits(edited, edits, { read: this.inPlay.orders.slot }) }];
  }

  /** Reads the slips in a chat, keeps them, and writes into the turn in play all that they allow now. */
  async receive(delivery: Delivery): Promise<Received> {
    return (await import("./receive.ts")).receive(this, delivery);
  }

  /** A warning, if a turn was closed on orders that slips still hold. */
  async stranded(turn?: Turn): Promise<Problem[]> {
    return this.campaign.folder.find(SLIPS)
      ? (await import("./slips/stranded.ts")).strandedIn(this, turn ?? this.last)
      : [];
  }

  async roll(random: Random, forAbsent = false): Promise<CampaignRoll> {
    return (await import("./roll-campaign.ts")).rollCampaign(this.campaign, random, forAbsent, this.#bookmarks);
  }
}
