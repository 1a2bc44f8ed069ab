import type { Area, Board, Marker } from "../../core/chronicle/board.ts";
import type { Player } from "../../core/chronicle/chronicle.ts";
import type { Value } from "../../core/language/phrase.ts";
import { label, type Voice } from "../../core/language/say.ts";
import type { PlaceId } from "../../core/map/topology.ts";
import { drawEmblem } from "../../drawing/emblem.ts";
import { holderOf, sideAt, teamsOf } from "../../drawing/holders.ts";
import { drawIcon } from "../../drawing/icon.ts";
import { TERRAIN_NAMES, turnName } from "../../drawing/messages.ts";
import { escaped } from "../../drawing/svg.ts";
import { hexesOf, isClaim } from "../../drawing/territory.ts";
import type { MapHistory, Moment } from "./history.ts";
import { says } from "./messages.ts";
import { markersOf, PIECES, pastOf, tileOf } from "./past.ts";

export interface Query {
  readonly at: PlaceId;
  readonly moment: Moment;
  /** The reader's own realm, if they chose one. */
  readonly realm: string | undefined;
  /** A link to any turn's page, with `#` for its number. */
  readonly turnLink: string;
}

/** Whose land it is, or else whose territories it lies in. */
function claimantsOf(at: PlaceId, board: Board, claims: readonly Area[]): (string | undefined)[] {
  const home = markersOf(board, at).filter(({ icon }) => icon === "home-globe");
  const own = [...home, ...claims.filter(({ kind }) => kind === "claimed")];
  return (own.length > 0 ? own : claims).map(({ player }) => player);
}

/** All that is known of one hex at one moment, as HTML. */
export function describeHex(history: MapHistory, query: Query): string {
  const { at, moment, realm, turnLink } = query;
  const { board } = moment;
  const tile = tileOf(board, at);
  if (!tile) return "";
  const holders = [...history.players, ...teamsOf(board), ...history.moments.flatMap((each) => teamsOf(each.board))];
  const playerOf = (id: string | undefined): Player | undefined => holders.find((player) => player.id === id);
  const voice: Voice = { language: history.language, playerName: (id) => playerOf(id)?.name };
  const said = (value: Value): string => escaped(label(value, voice));
  const row = (term: Value, details: readonly string[], attributes = ""): string =>
    details.length > 0
      ? `<div${attributes}><dt>${said(term)}</dt>${details.map((detail) => `<dd>${detail}</dd>`).join("")}</div>`
      : "";
  const described = ({ icon, label: text, player, badge }: Marker): string => {
    const whose = PIECES.has(icon) ? playerOf(player)?.name : undefined;
    const notes = [whose, badge?.toString()].filter((note) => note && !text.includes(note));
    return `${drawIcon(icon)} ${escaped(text + (notes.length > 0 ? ` (${notes.join(", ")})` : ""))}`;
  };

  const armed = (holder: Player | undefined): string => (holder ? `${drawEmblem(holder)} ${said(holder.name)}` : "");
  const areas = board.areas.filter((area) => hexesOf(area, board).includes(at));
  const held = [holderOf(tile), sideAt(board, tile), ...claimantsOf(at, board, areas.filter(isClaim))];
  const owners = [...new Set(held)].map((id) => armed(playerOf(id))).filter(Boolean);
  const shares = tile.shares?.toSorted((a, b) => b.amount - a.amount) ?? [];
  const site = history.placeMap?.sites.find((each) => each.at === at);
  const neighbours = site?.touches.map((id) => tileOf(board, id)?.name ?? id) ?? [];
  const listed = (words: readonly string[] = []): string[] => (words.length > 0 ? [escaped(words.join(" · "))] : []);
  const rivers = board.rivers.filter(({ hexes }) => hexes.includes(at)).map(({ name }) => name);
  const past = pastOf(at, history.moments.slice(0, history.moments.indexOf(moment) + 1));
  const annals = [...past].reverse().flatMap(({ turn, told, untold }) => {
    const link = `<a href="${escaped(turnLink.replace("#", String(turn)))}">${turnName(turn, history.language)}</a>`;
    const words = [...told.map(escaped), untold.map(said).join(" · ")].filter(Boolean);
    return words.map((line, index) => (index === 0 ? `${link} ${line}` : line));
  });
  // What an event draws bears the event's own sentence, which the history tells.
  const isUntold = ({ label: text }: { label: string }): boolean => !past.at(-1)?.told.includes(text);
  const passing = [...areas, ...board.paths.filter(({ hexes }) => hexes.includes(at))].filter(isUntold);
  const here = [
    ...markersOf(board, at).filter(isUntold).map(described),
    ...new Set(passing.map((each) => said(each.label))),
  ];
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
    row(says.here(), here),
    row(
      says.cost({ player: realm ?? "" }),
      costs.map(({ text }) => said(text)),
    ),
    row(says.touches(), listed(neighbours)),
    row(says.history(), annals, ' class="map-past"'),
  ];
  const address = tile.name && !site ? ` <span>${escaped(at)}</span>` : "";
  return `<p class="map-hex-name">${escaped(tile.name ?? at)}${address}</p><dl>${rows.join("")}</dl>`;
}
