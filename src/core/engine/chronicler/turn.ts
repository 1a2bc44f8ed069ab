import { sum } from "../../basics/numbers.ts";
import type { Board } from "../../chronicle/board.ts";
import type { Chapter, PublishedBattle, PublishedTurn, Standing } from "../../chronicle/turn.ts";
import type { Terrain } from "../../chronicle/vocabulary.ts";
import type { Sentence } from "../../chronicle/words.ts";
import { label, sentence, type Voice } from "../../language/say.ts";
import type { PlaceId } from "../../map/topology.ts";
import { outstandingIn } from "../battles/postponed.ts";
import { type Event, isPublic, NEWS, type Sketch } from "../events.ts";
import { says as battleSays } from "../messages/battles.ts";
import { says } from "../messages/players.ts";
import { awaitedText } from "../orders/needs.ts";
import { standingsOf } from "../standings.ts";
import type { Turn } from "../turn.ts";
import { battleOf } from "./battles.ts";
import { awaitedIn, chapterOf } from "./dispatches.ts";
import type { KnownLand } from "./surveyor.ts";
import { overlayOf } from "./wording.ts";

const MOST_HEADLINES = 3;

function rankedIn(turn: Turn, before: readonly Standing[]): Standing[] {
  let placed = 0;
  return standingsOf(turn).flatMap((level) => {
    const rank = placed + 1;
    placed += level.length;
    return level.map((player) => {
      const was = before.find((standing) => standing.player === player)?.rank ?? rank;
      return { player, rank, moved: was - rank, figures: turn.system.view.figuresOf(turn, player) };
    });
  });
}

function headlinesOf(
  turn: Turn,
  events: readonly Event[],
  now: Standing[],
  before: Standing[],
  voice: Voice,
): Sentence[] {
  const news = events.flatMap(({ headline }) => (headline ? [headline] : []));
  const leaderOf = ([first, second]: Standing[]): string | undefined =>
    second?.rank === 1 ? undefined : first?.player;
  const leader = leaderOf(now);
  if (leader !== undefined && leader !== leaderOf(before) && turn.number > 0 && !turn.world.ending) {
    news.push({ weight: NEWS.great, text: says.takesLead({ player: leader }) });
  }
  turn.battles.forEach(({ outcome, winners, losers, attackers, defenders }, index) => {
    if (events.some(({ battle, headline }) => headline && battle === index + 1)) return;
    if (outcome === "won") news.push({ weight: NEWS.notable, text: battleSays.wonHeadline({ winners, losers }) });
    if (outcome === "draw" && losers.length === 0) {
      news.push({ weight: NEWS.small, text: battleSays.drawHeadline({ attackers, defenders }) });
    }
  });
  news.sort((a, b) => b.weight - a.weight);
  // One of each kind makes a better front page than three massacres.
  const varied = news.filter(({ text }, index) => news.findIndex((other) => other.text.kind === text.kind) === index);
  return varied.slice(0, MOST_HEADLINES).map(({ text }) => sentence(text, voice));
}

/** The land in mid-turn, with what has changed since the step before. */
function landAt(terrainAt: (at: PlaceId) => Terrain, atEnd: KnownLand, before: KnownLand): KnownLand {
  const tiles = atEnd.tiles.map((tile) => {
    const terrain = terrainAt(tile.at);
    return terrain === tile.terrain ? tile : { ...tile, terrain };
  });
  const changed = tiles.filter(({ terrain }, index) => terrain !== before.tiles[index]?.terrain).map(({ at }) => at);
  return { ...atEnd, tiles, changed };
}

function chaptersOf(turn: Turn, atEnd: KnownLand, atStart: KnownLand, voice: Voice): Chapter[] {
  let land = atStart;
  return turn.chapters.flatMap((chapter) => {
    const events = chapter.events.filter(isPublic);
    if (events.length === 0) return [];
    if (chapter.scene) land = chapter.terrainAt ? landAt(chapter.terrainAt, atEnd, land) : atEnd;
    const board = chapter.scene && { ...land, ...overlayOf(chapter.scene, events, voice) };
    return [{ ...chapterOf(chapter, events, voice), board }];
  });
}

function boardOf(
  scene: Sketch,
  events: readonly Event[],
  land: KnownLand,
  battles: readonly PublishedBattle[],
  voice: Voice,
): Board {
  const overlay = overlayOf(scene, events, voice);
  for (const { at, title } of battles) if (at) overlay.markers.push({ at, icon: "battle", label: title });
  return { ...land, ...overlay };
}

function postponedOf(turn: Turn, voice: Voice): PublishedTurn["postponed"] {
  const fixtures = outstandingIn(turn).map((one) => ({
    turn: one.turn,
    battle: battleOf({ ...one.battle, resumes: one }, one.number, [], voice),
  }));
  return fixtures.length > 0 ? fixtures : undefined;
}

/** What a turn is compared with. */
export type TurnBefore = Pick<PublishedTurn, "standings" | "board" | "draft">;

type Gathered = Pick<PublishedTurn, "story" | "battles" | "rumours" | "revelations">;

/** A turn as the public may know it, built field by field. */
export function publishedTurn(
  turn: Turn,
  before: TurnBefore | undefined,
  land: KnownLand,
  gathered: Gathered,
  voice: Voice,
): PublishedTurn {
  const { view } = turn.system;
  const events = turn.chapters.flatMap((chapter) => chapter.events).filter(isPublic);
  const standings = rankedIn(turn, before?.standings ?? []);
  const [goal = ""] = Object.keys(view.figures(turn));
  const sides = (view.sides?.(turn) ?? []).map(({ name, players, total }) => ({
    name: label(name, voice),
    players: [...players],
    total: total ?? sum(players.map((player) => view.figuresOf(turn, player)[goal] ?? 0)),
  }));
  return {
    number: turn.number,
    title: turn.orders.title,
    date: turn.orders.date,
    draft: (turn.orders.draft ?? false) || (before?.draft ?? false),
    open: turn.isOpen,
    deadline: turn.isOpen ? turn.orders.deadline : undefined,
    awaited: awaitedIn(turn)
      .filter(isPublic)
      .map((need) => ({ players: [...need.players], text: sentence(awaitedText(need), voice) })),
    headlines: headlinesOf(turn, events, standings, before?.standings ?? [], voice),
    board: boardOf(view.scene(turn), events, land, gathered.battles, voice),
    standings,
    sides,
    chapters: chaptersOf(turn, land, before?.board ?? land, voice),
    ...gathered,
    postponed: postponedOf(turn, voice),
  };
}
