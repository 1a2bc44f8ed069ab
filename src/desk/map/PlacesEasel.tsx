import type { ComponentProps, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Place } from "../../core/chronicle/board.ts";
import type { Box, Point } from "../../core/map/point.ts";
import type { PlaceId } from "../../core/map/topology.ts";
import { boxAround } from "../../drawing/geometry/plane.ts";
import type { Draught } from "../../node/desk/founding/draught.ts";
import { PlaneEasel, type Spot, unitOf } from "./PlaneEasel.tsx";

const BLANK_PAPER: Box = { x: 0, y: 0, width: 1200, height: 800 };
const IN_A_ROW = 6;

export const pairOf = ({ x, y }: Point): [number, number] => [x, y];

export const pointsOf = (pairs: Place["outline"] = []): Point[] => pairs.map(([x, y]) => ({ x, y }));

export const nameAt = ({ board }: Draught, at: PlaceId): string =>
  board.tiles.find((tile) => tile.at === at)?.name ?? at;

function middleOf({ xy, outline }: Place): Point | undefined {
  if (xy || !outline) return pointsOf(xy && [xy])[0];
  const { x, y, width, height } = boxAround(pointsOf(outline), 0);
  return { x: x + width / 2, y: y + height / 2 };
}

/** The picture, or else the places with room to add more around them. */
function paperOf({ picture, places }: Draught): Box {
  if (picture) return { x: 0, y: 0, width: picture.width, height: picture.height };
  const points = places.flatMap(({ xy, outline = [] }) => pointsOf(xy ? [xy, ...outline] : outline));
  const { width, height } = boxAround(points, 0);
  if (points.length < 3 && !points.some((point) => isOff(BLANK_PAPER, point))) return BLANK_PAPER;
  const margin = (Math.max(width, height) || BLANK_PAPER.width) / 6;
  return boxAround(points, Math.max(margin, (1.3 * height - width) / 2), margin);
}

const isOff = ({ x, y, width, height }: Box, point: Point | undefined): boolean =>
  point !== undefined && (point.x < x || point.y < y || point.x > x + width || point.y > y + height);

interface Props extends Pick<ComponentProps<typeof PlaneEasel>, "onPick" | "onDrop"> {
  readonly draught: Draught;
  readonly ringed?: readonly PlaceId[];
  /** Points that are being clicked out. */
  readonly corners?: readonly Point[];
}

/** A map of places as it is written: points, outlines and links. Those that lie nowhere yet wait in rows at its foot. */
export function PlacesEasel({ draught, ringed = [], corners = [], ...handlers }: Props): JSX.Element {
  const { places, players, board, picture, look } = draught;
  // The paper does not move under the GM's hand, unless a place has left it.
  const held = useRef(paperOf(draught));
  if (places.some((place) => isOff(held.current, middleOf(place)))) held.current = paperOf(draught);
  const paper = held.current;
  const loose = places.filter((place) => !middleOf(place));
  const pitch = paper.width / IN_A_ROW;
  const rows = Math.ceil(loose.length / IN_A_ROW);
  const top = picture || loose.length < places.length ? paper.y + paper.height : paper.y;
  const view = { ...paper, height: Math.max(paper.height, top - paper.y + (rows * pitch) / 2) };
  const unit = unitOf(view);
  const spots = places.map((place): Spot => {
    const index = loose.indexOf(place);
    const waiting = {
      x: paper.x + pitch * (0.5 + (index % IN_A_ROW)),
      y: top + (pitch / 2) * (0.35 + Math.floor(index / IN_A_ROW)),
    };
    return { ...(middleOf(place) ?? waiting), at: place.at, name: nameAt(draught, place.at) };
  });
  const line = (points: readonly (Point | undefined)[]): string =>
    points.map((point) => `${point?.x},${point?.y}`).join(" ");
  const colourAt = (at: PlaceId): string | undefined =>
    players.find(({ id }) => id === board.tiles.find((tile) => tile.at === at)?.owner)?.colour;
  const spotAt = (at: PlaceId): Spot | undefined => spots.find((spot) => spot.at === at);
  return (
    <PlaneEasel {...handlers} view={view} look={look} picture={picture} spots={spots}>
      {places.map(
        ({ at, outline }) =>
          outline && (
            <polygon key={at} class="is-region" points={line(pointsOf(outline))} style={{ fill: colourAt(at) }} />
          ),
      )}
      {places.flatMap(({ at, touches }) =>
        touches.map((to) => <polyline key={`${at} ${to}`} class="is-link" points={line([spotAt(at), spotAt(to)])} />),
      )}
      {spots.map(({ at, name, x, y }) => (
        <g key={at} class="is-place" data-at={at} transform={`translate(${x} ${y}) scale(${unit / 20})`}>
          {ringed.includes(at) && <circle class="is-ringed" r={26} />}
          <circle class="is-seat" r={14} style={{ fill: colourAt(at) }} />
          <text y={48}>{name}</text>
        </g>
      ))}
      <polygon class="is-ringed" points={line(corners)} />
      {corners.map(({ x, y }) => (
        <circle key={`${x} ${y}`} class="is-corner" cx={x} cy={y} r={unit / 3} />
      ))}
    </PlaneEasel>
  );
}
