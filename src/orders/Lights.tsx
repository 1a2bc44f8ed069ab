import type { JSX } from "preact";
import type { Point } from "../core/map/point.ts";
import type { PlaceId } from "../core/map/topology.ts";
import { border } from "../drawing/geometry/plane.ts";
import type { Sheet } from "../drawing/sheet.ts";
import { viewBox } from "../drawing/svg.ts";

export interface Light {
  readonly at: PlaceId;
  /** A `target` or a `piece` invites a tap. `chosen` is the piece being ordered, and `ordered` a place already named. */
  readonly kind: "target" | "piece" | "chosen" | "ordered";
  /** A few characters, such as a cost. */
  readonly badge?: string | undefined;
  readonly odds?: string | undefined;
  /** The map need not keep it in sight. */
  readonly isRemote?: boolean;
}

const CHARACTER_WIDTH = 14;

/** How far a badge stands from the middle of its place, whose markers it should not hide. */
const DROP = 26;

function Badge({ at, drop, text }: { readonly at: Point; readonly drop: number; readonly text: string }): JSX.Element {
  const width = 22 + CHARACTER_WIDTH * text.length;
  return (
    <g class="badge" transform={`translate(${at.x} ${at.y + drop})`}>
      <rect x={-width / 2} y={-18} width={width} height={36} rx={18} />
      <text y={9}>{text}</text>
    </g>
  );
}

/** Lies over the map, which it veils but for the lit places. */
export function Lights({ sheet, lights }: { readonly sheet: Sheet; readonly lights: readonly Light[] }): JSX.Element {
  const { geometry, view } = sheet;
  const lit = geometry.outline([...new Set(lights.map(({ at }) => at))]);
  const isVeiled = lights.some(({ kind }) => kind === "target" || kind === "piece");
  return (
    <svg class="lights" viewBox={viewBox(view)} aria-hidden="true">
      {isVeiled && (
        <path class="map-veil" d={`M${view.x} ${view.y}h${view.width}v${view.height}h${-view.width}z${border(lit)}`} />
      )}
      {lights.map(({ at, kind }) => {
        const outline = border(geometry.outline([at]), 5);
        return (
          <g key={`${kind} ${at}`} class={`light is-${kind}`} data-at={at}>
            <path d={outline} />
            <path d={outline} />
          </g>
        );
      })}
      {lights.map(({ at, kind, badge, odds }) => (
        <g key={`${kind} ${at} badges`}>
          {badge && <Badge at={geometry.anchor(at)} drop={odds ? -DROP : DROP} text={badge} />}
          {odds && <Badge at={geometry.anchor(at)} drop={DROP} text={odds} />}
        </g>
      ))}
    </svg>
  );
}
