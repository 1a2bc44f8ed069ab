import type { Point } from "../../../core/map/point.ts";
import { boxAround, PITCH } from "../../../drawing/geometry/plane.ts";
import { viewBox } from "../../../drawing/svg.ts";
import type { LivingMap } from "./figure.ts";

export interface Inset {
  show(source: Element, centres: readonly Point[]): void;
  hide(): void;
}

/** The share of an element that is on the screen, or of the screen that it fills. */
function shareInSight(element: Element): number {
  const { top, bottom, height } = element.getBoundingClientRect();
  return (Math.min(bottom, innerHeight) - Math.max(top, 0)) / Math.min(height, innerHeight);
}

/** A glimpse of the lit hexes while the map is out of sight. It leads to the map, and goes when the reader moves on. */
export function enableInset(figure: LivingMap, onClose: () => void): Inset {
  const inset = figure.part(".map-peek");
  const glimpse = figure.part(".map-peek-view");
  let shown: { readonly source: Element; readonly top: number } | undefined;

  function hide(): void {
    shown = undefined;
    inset.hidden = true;
  }

  const isMapInSight = (): boolean => shareInSight(figure.window) > 0.5;
  const hasMovedOn = (): boolean =>
    shown !== undefined && Math.abs(shown.source.getBoundingClientRect().top - shown.top) > innerHeight / 4;
  addEventListener("scroll", () => shown && (isMapInSight() || hasMovedOn()) && hide(), { passive: true });
  figure.part(".map-peek .map-button").addEventListener("click", onClose);
  glimpse.addEventListener("click", () => {
    hide();
    figure.window.focus({ preventScroll: true });
    figure.window.scrollIntoView({ block: "center" });
  });

  return {
    hide,
    show(source, centres) {
      if (centres.length === 0 || isMapInSight()) return hide();
      const { top } = source.getBoundingClientRect();
      shown = { source, top };
      const box = viewBox(boxAround(centres, 2 * PITCH, 1.5 * PITCH));
      glimpse.innerHTML = `<svg viewBox="${box}" aria-hidden="true"><use href="#${figure.setup.id}"/></svg>`;
      glimpse.append(figure.svg.getAttribute("aria-label") ?? "");
      // Never over the line that was tapped.
      inset.classList.toggle("is-low", top < innerHeight / 2);
      inset.hidden = false;
    },
  };
}
