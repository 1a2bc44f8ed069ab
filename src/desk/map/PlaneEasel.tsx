import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { clamped } from "../../core/basics/numbers.ts";
import type { Size } from "../../core/chronicle/pictures.ts";
import type { Look } from "../../core/chronicle/vocabulary.ts";
import type { Box, Point } from "../../core/map/point.ts";
import { gap } from "../../drawing/geometry/plane.ts";
import { useSay } from "../../orders/speech.ts";
import { Easel } from "./Easel.tsx";
import { says } from "./messages.ts";

/** Something on the plane that can be clicked. */
export interface Spot extends Point {
  readonly at: string;
  readonly name: string;
}

interface Props {
  readonly view: Box;
  readonly look: Look;
  readonly picture: (Size & { readonly href: string }) | undefined;
  readonly spots: readonly Spot[];
  readonly children: ComponentChildren;
  onPick(point: Point, spot: Spot | undefined): void;
  /** With this, a spot can be dragged. */
  onDrop?(spot: Spot, point: Point): void;
}

/** The size of a sign on a plane, and how near a click must come to it. */
export const unitOf = ({ width, height }: Box): number => Math.max(width, height) / 60;

/** A picture, or blank paper, on which any point can be picked. */
export function PlaneEasel({ view, look, picture, spots, children, onPick, onDrop }: Props): JSX.Element {
  const say = useSay();
  const [cursor, setCursor] = useState<Point>({ x: view.x + view.width / 2, y: view.y + view.height / 2 });
  const [held, setHeld] = useState<Spot>();
  const unit = unitOf(view);
  // Whole pixels, unless the GM's own figures are finer.
  const grain = unit > 2 ? 1 : 100;
  const within = ({ x, y }: Point): Point => ({
    x: Math.round(grain * clamped(x, view.x, view.x + view.width)) / grain,
    y: Math.round(grain * clamped(y, view.y, view.y + view.height)) / grain,
  });
  const spotAt = (point: Point): Spot | undefined =>
    spots.filter((spot) => gap(spot, point) < 1.4 * unit).sort((a, b) => gap(a, point) - gap(b, point))[0];
  const pick = (point: Point): void => onPick(within(point), spotAt(point));
  const under = spotAt(cursor);
  return (
    <Easel
      view={view}
      look={look}
      cursor={cursor}
      status={under?.name ?? `${Math.round(cursor.x)}, ${Math.round(cursor.y)}`}
      keys={say(says.planeKeys())}
      takesDrags={onDrop !== undefined}
      onPress={(point) => setHeld(onDrop && spotAt(point))}
      onMove={(point, isPressed) => isPressed && setCursor(within(point))}
      onRelease={(point) => {
        setCursor(within(point));
        setHeld(undefined);
        if (held && gap(held, point) >= 1.4 * unit) onDrop?.(held, within(point));
        else pick(point);
      }}
      onArrow={({ x, y }, isFine) => {
        const step = isFine ? Math.max(unit / 12, 1 / grain) : unit;
        setCursor(within({ x: cursor.x + x * step, y: cursor.y + y * step }));
      }}
      onPage={(step) => setCursor(spots.at(((under ? spots.indexOf(under) : -1) + step) % spots.length) ?? cursor)}
      onEnter={() => pick(cursor)}
    >
      {picture && <image href={picture.href} width={picture.width} height={picture.height} />}
      {children}
      {held && <path class="is-ringed" d={`M${held.x} ${held.y}L${cursor.x} ${cursor.y}`} />}
      <path
        class="is-cursor is-crosshair"
        d={`M${cursor.x - unit} ${cursor.y}h${2 * unit}m${-unit} ${-unit}v${2 * unit}`}
      />
    </Easel>
  );
}
