import type { Player } from "../core/chronicle/chronicle.ts";
import { formatDate, formatNumber, formatSigned } from "../core/language/formats.ts";
import type { Language, Value } from "../core/language/phrase.ts";
import { label, type Voice } from "../core/language/say.ts";
import type { Frame, Framed } from "./frame.ts";

const encoded = (address: string): string => address.replace(/[^\w./-]+/g, encodeURIComponent);
const asFolder = (address: string): string => address.replace(/(?<=^|\/)index\.html$/, "");

/** The full address of a file, on a site whose own is `url`. */
export const fullAddress = (url: string, address: string): string => url + encoded(asFolder(address));

/** Writes words and links as one page needs them. Components find it in `Astro.locals.writer`. */
export class PageWriter implements Voice {
  readonly address: string;
  readonly frame: Frame;
  readonly language: Language;
  /** The way from this page up to the site's root: `../../`. */
  readonly root: string;
  readonly #players: ReadonlyMap<string, Player>;
  readonly #links = new Map<string, string>();

  constructor(address: string, { frame, players }: Framed) {
    this.address = address;
    this.frame = frame;
    this.language = frame.language;
    this.root = "../".repeat(address.split("/").length - 1) || "./";
    this.#players = new Map(players.map((player) => [player.id, player]));
  }

  readonly player = (id: string): Player | undefined => this.#players.get(id);
  readonly playerName = (id: string): string => this.player(id)?.name ?? id;
  readonly say = (value: Value): string => label(value, this);
  readonly number = (value: number): string => formatNumber(value, this.language);
  readonly signed = (value: number): string => formatSigned(value, this.language);
  readonly date = (day: string): string => formatDate(day, this.language);

  /** A relative link to a file, given by its address from the site's root. */
  readonly href = (address: string): string => {
    let link = this.#links.get(address);
    if (link === undefined) {
      link = this.root + encoded(this.frame.offline ? address : asFolder(address));
      this.#links.set(address, link);
    }
    return link;
  };

  /** The same, by its address in this campaign's folder. */
  readonly to = (address: string): string => this.href(this.frame.folder + address);

  /** A relative link to a script or font that was imported with `?url`. */
  readonly asset = (url: string): string => this.root + url.slice(1);
}
