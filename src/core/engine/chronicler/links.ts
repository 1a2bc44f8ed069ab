import type { Chronicle, LorePage } from "../../chronicle/chronicle.ts";
import type { Story } from "../../chronicle/story.ts";
import type { PublishedTurn } from "../../chronicle/turn.ts";
import { says } from "../../input/messages/notes.ts";
import { type Problem, warning } from "../../input/problem.ts";
import type { StoryHost } from "../../input/story/host.ts";
import { decoded, type Link, relinked } from "../../input/story/links.ts";
import { anchorOf, elementsIn } from "../../input/story/nodes.ts";
import { slug } from "../../language/fold.ts";

/** What a campaign publishes, once all of it has been read. */
export interface Destinations {
  readonly slug: string;
  readonly lastTurn: number;
  readonly isOver: boolean;
  readonly pages: readonly LorePage[];
  /** The address of each published report's battle, by the report's file. */
  readonly battles: ReadonlyMap<string, string>;
  readonly host: StoryHost;
}

export interface Relinks {
  /** For some addresses, the one to put in its place, or nothing. */
  readonly changes: ReadonlyMap<string, string | undefined>;
  /** The turns that link to any of them. */
  readonly turns: ReadonlySet<number>;
}

/** What the theme makes by itself, in a campaign's folder and at the site's root. */
const OF_CAMPAIGN =
  /^(?:(?:turns|players|heroes|graveyard|standings|rumours|rules|rulings|pages|book|dispatch|dispatches|search)(?:\/|$)|[^/]+\.zip$|time-lapse\.|(?:feed\.xml|guide\.html|credits\.html)?$)/;
const OF_SITE = /^(?:feed\.xml|sitemap\.xml|guide\.html|credits\.html|hall-of-fame\.html)?$/;

const hasAnchor = ({ title, story }: LorePage, anchor: string): boolean =>
  anchor === slug(title) || elementsIn(story).some((node) => anchorOf(node) === anchor);

/** Warns of each link that leads nowhere. One to an unpublished turn, page or report is also undone. */
export function judgeLinks(byTurn: readonly [number, Link[]][], site: Destinations, problems: Problem[]): Relinks {
  const pages = new Map(site.pages.map((page) => [page.slug, page]));
  const changes = new Map<string, string | undefined>();

  function faultOf({ href }: Link): "deadLink" | "unpublished" | "noHeading" | undefined {
    const [address = "", anchor = ""] = href.split("#").map(decoded);
    const path = address.replace(/\?.*/, "").replace(/index\.html$/, "");
    const [, top = "", ...rest] = path.replace(/\/$/, "").split("/");
    const [section, name] = [rest[0], rest.slice(1).join("/")];
    const undone = <Fault>(fault: Fault): Fault => {
      changes.set(href, undefined);
      return fault;
    };
    if (top === site.slug && section === "reports") {
      const battle = site.battles.get(name);
      if (battle) return void changes.set(href, anchor ? `${battle}#${anchor}` : battle);
    }
    if (site.host.hasFile(path)) return undefined;
    if (top !== site.slug) return OF_SITE.test(path.slice(1)) || site.host.hasCampaign(top) ? undefined : "deadLink";
    if (section === "reports") return undone("unpublished");
    if (section === "epilogue") return site.isOver ? undefined : undone("unpublished");
    if (section === "turns" && name)
      return Number(rest[1]) <= site.lastTurn && !name.includes(".") ? undefined : undone("deadLink");
    if (section !== "pages" || !name) return OF_CAMPAIGN.test(rest.join("/")) ? undefined : "deadLink";
    const page = pages.get(name.replace(/_(?=\/|$)/g, ""));
    if (!page) return undone("deadLink");
    return anchor && !hasAnchor(page, anchor) ? "noHeading" : undefined;
  }

  for (const link of byTurn.flatMap(([, links]) => links)) {
    const fault = faultOf(link);
    if (fault && link.name) problems.push(warning(link, says[fault]({ name: link.name })));
  }
  const linking = byTurn.filter(([, links]) => links.some(({ href }) => changes.has(href)));
  return { changes, turns: new Set(linking.map(([turn]) => turn)) };
}

export function withRelinks(chronicle: Chronicle, relinks: Relinks): Chronicle {
  if (relinks.changes.size === 0) return chronicle;
  const { turns, pages, ending } = chronicle;
  const mended = <Told extends { readonly story: Story }>(told: Told): Told => ({
    ...told,
    story: relinked(told.story, relinks.changes),
  });
  const mendedTurn = (turn: PublishedTurn): PublishedTurn => ({
    ...mended(turn),
    battles: turn.battles.map((battle) => ({ ...battle, reports: battle.reports.map(mended) })),
  });
  return {
    ...chronicle,
    turns: turns.map((turn) => (relinks.turns.has(turn.number) ? mendedTurn(turn) : turn)),
    pages: pages.map(mended),
    ending: ending && { ...ending, epilogue: relinked(ending.epilogue, relinks.changes) },
  };
}
