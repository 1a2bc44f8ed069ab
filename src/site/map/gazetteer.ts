import type { Board, Marker, Tile } from "../../core/chronicle/board.ts";
import type { Player } from "../../core/chronicle/chronicle.ts";
import { type Icon, PIECE_ICONS } from "../../core/chronicle/vocabulary.ts";
import type { Value } from "../../core/language/phrase.ts";
import { label, type Voice } from "../../core/language/say.ts";
import type { PlaceId } from "../../core/map/topology.ts";
import { drawEmblem } from "../../drawing/emblem.ts";
import { holderOf, sideAt, teamsOf } from "../../drawing/holders.ts";
import { drawIcon } from "../../drawing/icon.ts";
import { TERRAIN_NAMES, turnName } from "../../drawing/messages.ts";
import { escaped } from "../../drawing/svg.ts";
import type { History, Moment } from "./history.ts";
import { says } from "./messages.ts";

export interface Query {
  readonly at: PlaceId;
  readonly moment: Moment;
  /** The reader's own realm, if they chose one. */
  readonly realm: string | undefined;
  /** A link to any turn's page, with `#` for its number. */
  readonly turnLink: string;
}

const PIECES = new Set<Icon>(PIECE_ICONS);

const tileOf = (board: Board | undefined, at: PlaceId): Tile | undefined => board?.tiles.find((tile) => tile.at === at);
const markersOf = (board: Board | undefined, at: PlaceId): Marker[] =>
  board?.markers.filter((marker) => marker.at === at) ?? [];

/** What happened to a hex between two boards. Pieces come and go too often to be history. */
function newsOf(at: PlaceId, before: Board | undefined, after: Board): Value[] {
  const [was, now] = [tileOf(before, at), tileOf(after, at)];
  const news: Value[] = [];
  if (was && now && was.terrain !== now.terrain) news.push(TERRAIN_NAMES[now.terrain]);
  const [loser, holder] = [was, now].map((tile) => tile && holderOf(tile));
  if (holder !== loser) {
    const gained = before ? says.taken : says.held;
    news.push(holder ? gained({ player: holder }) : says.lost({ player: loser ?? "" }));
  }
  const old = new Set(markersOf(before, at).map((marker) => marker.label));
  const isNews = (marker: Marker): boolean =>
    marker.icon === "battle" || !(PIECES.has(marker.icon) || old.has(marker.label));
  return [
    ...news,
    ...markersOf(after, at)
      .filter(isNews)
      .map((marker) => marker.label),
  ];
}

function pastOf({ moments, language }: History, { at, moment, turnLink }: Query, voice: Voice): string[] {
  const ends = moments.slice(0, moments.indexOf(moment) + 1).filter(({ step }) => step === undefined);
  return ends
    .flatMap(({ turn, board }, index) => {
      const news = newsOf(at, ends[index - 1]?.board, board).map((each) => label(each, voice));
      const link = `<a href="${escaped(turnLink.replace("#", String(turn)))}">${turnName(turn, language)}</a>`;
      return news.length > 0 ? [`${link} ${escaped(news.join(" · "))}`] : [];
    })
    .reverse();
}

/** All that is known of one hex at one moment, as HTML. */
export function describeHex(history: History, query: Query): string {
  const { at, moment, realm } = query;
  const { board } = moment;
  const tile = tileOf(board, at);
  if (!tile) return "";
  const holders = [...history.players, ...teamsOf(board), ...history.moments.flatMap((each) => teamsOf(each.board))];
  const playerOf = (id: string | undefined): Player | undefined => holders.find((player) => player.id === id);
  const voice: Voice = { language: history.language, playerName: (id) => playerOf(id)?.name };
  const said = (value: Value): string => escaped(label(value, voice));
  const row = (term: Value, details: readonly string[]): string =>
    details.length > 0
      ? `<div><dt>${said(term)}</dt>${details.map((detail) => `<dd>${detail}</dd>`).join("")}</div>`
      : "";
  const described = ({ icon, label: text, player, badge }: Marker): string => {
    const whose = PIECES.has(icon) ? playerOf(player)?.name : undefined;
    const notes = [whose, badge?.toString()].filter((note) => note && !text.includes(note));
    return `${drawIcon(icon)} ${escaped(text + (notes.length > 0 ? ` (${notes.join(", ")})` : ""))}`;
  };

  const armed = (holder: Player | undefined): string => (holder ? `${drawEmblem(holder)} ${said(holder.name)}` : "");
  const owners = [...new Set([holderOf(tile), sideAt(board, tile)])].map((id) => armed(playerOf(id))).filter(Boolean);
  const shares = tile.shares?.toSorted((a, b) => b.amount - a.amount) ?? [];
  const site = history.placeMap?.sites.find((each) => each.at === at);
  const neighbours = site?.touches.map((id) => tileOf(board, id)?.name ?? id) ?? [];
  const listed = (words: readonly string[] = []): string[] => (words.length > 0 ? [escaped(words.join(" · "))] : []);
  const rivers = board.rivers.filter(({ hexes }) => hexes.includes(at)).map(({ name }) => name);
  const passing = [...board.areas, ...board.paths].filter(({ hexes }) => hexes.includes(at));
  const isLatest = moment === history.moments.at(-1);
  const costs = history.costs.filter((cost) => isLatest && cost.at === at && cost.player === realm);
  const rows = [
    row(says.terrain(), site ? [] : [[TERRAIN_NAMES[tile.terrain], ...rivers].map(said).join(" · ")]),
    row(says.owner(), owners.length > 0 ? owners : [said(says.nobody())]),
    row(
      says.control(),
      shares.map(({ player, amount }) => `${armed(playerOf(player))} <b>${said(amount)}</b>`),
    ),
    row(says.tags(), listed(tile.tags)),
    row(says.yields(), tile.yields ? [said(tile.yields)] : []),
    row(says.here(), [...markersOf(board, at).map(described), ...new Set(passing.map((each) => said(each.label)))]),
    row(
      says.cost({ player: realm ?? "" }),
      costs.map(({ text }) => said(text)),
    ),
    row(says.touches(), listed(neighbours)),
    row(says.history(), pastOf(history, query, voice)),
  ];
  const address = tile.name && !site ? ` <span>${escaped(at)}</span>` : "";
  return `<p class="map-hex-name">${escaped(tile.name ?? at)}${address}</p><dl>${rows.join("")}</dl>`;
}
