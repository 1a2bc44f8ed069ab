import type { PlaceMap } from "../map/place-map.ts";
import type { Board } from "./board.ts";
import type { Chronicle, Player } from "./chronicle.ts";
import type { Dispatch } from "./dispatch.ts";
import type { Memory } from "./memory.ts";
import type { Settings } from "./site.ts";
import type { Report } from "./story.ts";
import type { Look } from "./vocabulary.ts";

/** A photo once it is resized, in each of its widths, smallest first. Addresses are from the site's root. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly sizes: readonly { readonly address: string; readonly width: number }[];
}

/** All that the theme is told. */
export interface Edition {
  readonly settings: Settings;
  /** Read from a zip, by double-click: links end in `index.html`, and nothing can be fetched. */
  readonly offline: boolean;
  readonly campaigns: readonly {
    readonly chronicle: Chronicle;
    /** By `Photo.file`. */
    readonly pictures: Readonly<Record<string, Picture>>;
    /** Whether sealed dispatches are published. */
    readonly hasPost: boolean;
    /** While orders can be given: the address of the public situation, and whether a personal link opens a fuller one. */
    readonly situation?: { readonly address: string; readonly isAlsoSealed: boolean } | undefined;
    /** The addresses of a finished campaign's time-lapse and a sealed one's zip. */
    readonly downloads: { readonly timeLapse?: string | undefined; readonly zip?: string | undefined };
  }[];
}

/** The picture that a chat shows beside a link. */
export interface Card {
  readonly address: string;
  readonly look: Look;
  /** The campaign and the turn. */
  readonly kicker: string;
  readonly title: string;
  readonly subtitle: string;
  readonly board: Board;
  readonly placeMap?: PlaceMap | undefined;
  readonly players: readonly Player[];
  /** The hex to ring, and the players whose emblems are shown. */
  readonly at?: string | undefined;
  readonly featured: readonly string[];
}

/** A page, feed or script of the site. It is made from its `props` alone, so unchanged props mean unchanged bytes. */
export interface Page {
  /** The file, from the site's root: `border-princes/turns/3/index.html`. */
  readonly address: string;
  /** Plain data. Large values are shared between pages, so that each is hashed once. */
  readonly props: Readonly<Record<string, unknown>>;
  readonly card?: Card | undefined;
}

/** What the build lends the theme, to plan its pages with. */
export interface Planner extends Memory {
  /** Names plain data by its content, for the files whose address must change with it. */
  digest(value: unknown): string;
  /** `plan(from)`, which must read nothing else. Pages that are remembered are planned only if one must be made again. */
  recallPages<From>(name: string, from: From, plan: (from: From) => Page[]): Page[];
}

/** What the compiled theme exports. Its styles, scripts and fonts lie in a folder beside it. */
export interface Theme {
  pagesOf(edition: Edition, planner: Planner): Page[];
  /** The inside of a dispatch: a fragment of HTML, to be sealed and never written as it is. */
  dispatchPage(chronicle: Chronicle, dispatch: Dispatch): Page;
  /** One story alone, for whoever is writing it: a fragment of HTML, whose links start from the site's root. */
  proofPage(chronicle: Chronicle, pictures: Readonly<Record<string, Picture>>, report: Report): Page;
  render(page: Page): Promise<string>;
}
