import type { APIContext } from "astro";
import type { Chronicle, Figure, Player } from "../core/chronicle/chronicle.ts";
import type { Settings } from "../core/chronicle/site.ts";
import type { Page } from "../core/chronicle/theme.ts";
import type { Look } from "../core/chronicle/vocabulary.ts";
import type { Language } from "../core/language/phrase.ts";

/** What surrounds every page of a campaign, or of the site itself. Nothing in it changes when a turn is added. */
export interface Frame {
  readonly settings: Settings;
  readonly offline: boolean;
  readonly language: Language;
  readonly look: Look;
  /** Where its pages lie: `border-princes/`, or nothing for the site's own. */
  readonly folder: string;
  readonly campaign?: Pick<Chronicle, "slug" | "title" | "game"> & {
    readonly hasPost: boolean;
    readonly hasContents: boolean;
  };
  readonly figures: readonly Figure[];
}

/** The props that every page has. */
export interface Framed {
  readonly frame: Frame;
  readonly players: readonly Player[];
}

/** A page that the route `pages/<route>` renders. */
export function pageAt<Props extends object>(address: string, route: string, framed: Framed, props: Props): Page {
  return { address, props: { route, frame: framed.frame, players: framed.players, ...props } };
}

/** What `pageAt` was given, which has since passed through `publish` as plain data. */
export const propsOf = <Props>({ locals }: Pick<APIContext, "locals">): Props & Framed =>
  locals.props as Props & Framed;
