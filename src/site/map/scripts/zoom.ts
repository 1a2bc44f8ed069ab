import Panzoom from "@panzoom/panzoom";
import type { Point } from "../../../core/map/point.ts";
import type { LivingMap } from "./figure.ts";

/** At the closest, this much of the map fills its window: about three hexes. */
const CLOSEST = 300;

/** Pixels to a unit, from which every place's name can be read. */
const LEGIBLE = 0.36;

/** Pinch, drag, wheel, buttons and keys. Gives a way to bring a point of the map to the middle. */
export function enableZoom(figure: LivingMap): (point: Point) => void {
  const { window: frame, root } = figure;
  const panzoom = Panzoom(figure.part(".map-sheet"), {
    minScale: 1,
    maxScale: Math.max(3, figure.svg.viewBox.baseVal.width / CLOSEST),
    step: 0.5,
    contain: "outside",
    panOnlyWhenZoomed: true,
    pinchAndPan: true,
    // The stylesheet sets these, by whether the map is zoomed.
    touchAction: "",
    cursor: "",
    handleStartEvent: () => {},
  });
  const isZoomed = (): boolean => panzoom.getScale() > 1.01;
  const options = (): { animate: boolean } => ({ animate: !matchMedia("(prefers-reduced-motion: reduce)").matches });
  const actions: Record<string, () => void> = {
    "+": () => panzoom.zoomIn(options()),
    "=": () => panzoom.zoomIn(options()),
    "-": () => panzoom.zoomOut(options()),
    "0": () => panzoom.reset(options()),
  };

  figure.part(".map-sheet").addEventListener("panzoomchange", () => {
    const unit = (panzoom.getScale() * frame.clientWidth) / figure.svg.viewBox.baseVal.width;
    root.classList.toggle("is-zoomed", isZoomed());
    root.classList.toggle("is-close", isZoomed() && unit >= LEGIBLE);
  });
  for (const button of root.querySelectorAll<HTMLElement>("[data-zoom]")) {
    button.addEventListener("click", () => actions[button.dataset.zoom ?? ""]?.());
  }
  frame.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => ctrlKey || metaKey || actions[key]?.());
  // One finger and a bare wheel scroll the page; two fingers, or a trackpad's pinch, belong to the map.
  frame.addEventListener("touchmove", (event) => event.touches.length > 1 && event.preventDefault(), {
    passive: false,
  });
  frame.addEventListener("wheel", (event) => event.ctrlKey && panzoom.zoomWithWheel(event), { passive: false });

  return ({ x, y }) => {
    const view = figure.svg.viewBox.baseVal;
    const unit = frame.clientWidth / view.width;
    panzoom.pan((view.x + view.width / 2 - x) * unit, (view.y + view.height / 2 - y) * unit, options());
  };
}
