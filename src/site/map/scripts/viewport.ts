import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { clamped } from "../../../core/basics/numbers.ts";
import type { Point } from "../../../core/map/point.ts";
import { boxAround, gap, RADIUS } from "../../../drawing/geometry/plane.ts";

/** At the closest, this much of the map fills its window: about three hexes. */
const CLOSEST = 300;

/** Pixels to a unit, from which every place's name can be read. */
const LEGIBLE = 0.36;

/** A pointer that moved further than this, in pixels, was dragging the map. */
const SLOP = 8;

/** By key, and by a button's `data-zoom`. */
const ZOOMS: Record<string, number> = { "+": 1.6, "=": 1.6, "-": 1 / 1.6, "0": 0 };

/** Its points are in the map's own units, as `Geometry` has them. */
export interface Viewport {
  middle(): Point;
  /** Where a point is on the screen, in pixels. */
  onScreen(point: Point): Point;
  /** Pans, and zooms out if it must, until these points are all in the window. */
  reveal(points: readonly Point[]): void;
  /** Zooms on these points until they fill the window, or a unit takes so many pixels. */
  closeIn(points: readonly Point[], pixels: number): void;
  dispose(): void;
}

/**
 * Pinch, drag, wheel, keys and taps for the map in `root`: `.map-window > .map-sheet > svg`, which may be drawn anew
 * at any time. Buttons in `root` zoom by their `data-zoom`. A drag is never a tap.
 */
export function enableViewport(root: HTMLElement, onTap: (point: Point) => void): Viewport {
  const frame = root.querySelector<HTMLElement>(".map-window");
  const sheet = frame?.querySelector<HTMLElement>(".map-sheet");
  if (!frame || !sheet) throw new Error("The map has no window");
  const whole = (): DOMRect => sheet.querySelector("svg")?.viewBox.baseVal ?? new DOMRect(0, 0, 1, 1);
  const isZoomed = (): boolean => zoomTransform(frame).k > 1.01;
  const selection = select(frame);
  const behaviour = zoom<HTMLElement, unknown>()
    .clickDistance(SLOP)
    .wheelDelta(({ deltaY }: WheelEvent) => -clamped(deltaY, -30, 30) / 75)
    // One finger and a bare wheel scroll the page; two fingers, or a trackpad's pinch, belong to the map.
    .filter((event: MouseEvent | TouchEvent) => {
      if ("touches" in event) return event.touches.length > 1 || isZoomed();
      return event.type === "wheel" ? event.ctrlKey : event.button === 0 && isZoomed();
    })
    .on("zoom", ({ transform: { x, y, k }, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
      sheet.style.transition = sourceEvent ? "none" : "";
      sheet.style.transform = `translate(${x}px, ${y}px) scale(${k})`;
      root.classList.toggle("is-zoomed", isZoomed());
      root.classList.toggle("is-close", isZoomed() && (k * frame.clientWidth) / whole().width >= LEGIBLE);
    });

  let width = frame.clientWidth;
  /** A phone that is turned keeps the same land in its window. */
  const fit = (): void => {
    if (frame.clientWidth === 0) return;
    const [{ x, y, k }, growth] = [zoomTransform(frame), frame.clientWidth / (width || 1)];
    width = frame.clientWidth;
    behaviour.scaleExtent([1, Math.max(3, whole().width / CLOSEST)]).translateExtent([
      [0, 0],
      [width, frame.clientHeight],
    ]);
    if (growth !== 1) behaviour.transform(selection, zoomIdentity.translate(x * growth, y * growth).scale(k));
  };

  // Measured by the sheet's box, since WebKit leaves CSS transforms out of `getScreenCTM()`.
  const pointUnder = ({ x, y }: Point): Point => {
    const [box, view] = [sheet.getBoundingClientRect(), whole()];
    const unit = view.width / box.width;
    return { x: view.x + (x - box.x) * unit, y: view.y + (y - box.y) * unit };
  };

  const zoomBy = (key = ""): void => {
    const factor = ZOOMS[key];
    if (factor !== undefined) behaviour.scaleBy(selection, factor);
  };

  const stop = new AbortController();
  const { signal } = stop;
  let pressed: Point = { x: 0, y: 0 };
  const hasStayed = ({ clientX: x, clientY: y }: MouseEvent | Touch): boolean => gap(pressed, { x, y }) < SLOP;
  const press = ({ x, y }: PointerEvent): void => {
    pressed = { x, y };
  };
  // An iPhone reports the least tremor of a finger, and a tap that moves the map gives no click.
  const steady = (event: TouchEvent): void => {
    if (event.touches.length === 1 && [...event.touches].every(hasStayed)) event.stopPropagation();
  };
  const pushed = ({ target }: Event): void =>
    zoomBy(target instanceof Element ? target.closest<HTMLElement>("[data-zoom]")?.dataset.zoom : undefined);
  frame.addEventListener("pointerdown", press, { signal });
  frame.addEventListener("touchmove", steady, { signal, capture: true, passive: true });
  frame.addEventListener("click", (event) => hasStayed(event) && onTap(pointUnder(event)), { signal });
  frame.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => ctrlKey || metaKey || zoomBy(key), { signal });
  root.addEventListener("click", pushed, { signal });
  selection.call(behaviour).on("dblclick.zoom", null);
  const sizes = new ResizeObserver(fit);
  sizes.observe(frame);
  fit();

  return {
    middle() {
      const box = frame.getBoundingClientRect();
      return pointUnder({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
    },
    onScreen({ x, y }) {
      const [box, view] = [frame.getBoundingClientRect(), whole()];
      const unit = box.width / view.width;
      const [across, down] = zoomTransform(frame).apply([(x - view.x) * unit, (y - view.y) * unit]);
      return { x: box.x + across, y: box.y + down };
    },
    reveal(points) {
      if (points.length === 0) return;
      const [view, box, now] = [whole(), boxAround(points, RADIUS), zoomTransform(frame)];
      const unit = width / view.width;
      const [left, top] = now.apply([(box.x - view.x) * unit, (box.y - view.y) * unit]);
      const [across, down] = [box.width * unit * now.k, box.height * unit * now.k];
      if (left >= 0 && top >= 0 && left + across <= width && top + down <= frame.clientHeight) return;
      behaviour.scaleTo(selection, Math.min(now.k, view.width / box.width, view.height / box.height));
      behaviour.translateTo(selection, ...now.invert([left + across / 2, top + down / 2]));
    },
    closeIn(points, pixels) {
      if (points.length === 0) return;
      const [view, box] = [whole(), boxAround(points, RADIUS)];
      const unit = width / view.width;
      behaviour.scaleTo(selection, Math.min(pixels / unit, view.width / box.width, view.height / box.height));
      behaviour.translateTo(
        selection,
        (box.x + box.width / 2 - view.x) * unit,
        (box.y + box.height / 2 - view.y) * unit,
      );
    },
    dispose() {
      stop.abort();
      sizes.disconnect();
      selection.on(".zoom", null);
    },
  };
}
