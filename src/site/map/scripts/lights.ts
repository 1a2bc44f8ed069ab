import type { Point } from "../../../core/map/point.ts";
import { border, boxAround, PITCH } from "../../../drawing/geometry/plane.ts";
import { viewBox } from "../../../drawing/svg.ts";
import { idsIn } from "../id-list.ts";
import type { LivingMap } from "./figure.ts";

const sourceOf = (target: EventTarget | null): HTMLElement | null =>
  target instanceof Element ? target.closest("[data-hexes]") : null;

/** Shows the lit hexes in a corner of the screen, when the map itself has been scrolled away. */
function peek(figure: LivingMap, centres: readonly Point[]): void {
  const inset = figure.part(".map-peek");
  const { top, bottom, height } = figure.window.getBoundingClientRect();
  const inSight = Math.min(bottom, innerHeight) - Math.max(top, 0);
  inset.hidden = centres.length === 0 || inSight > Math.min(height, innerHeight) / 2;
  if (inset.hidden) return;
  if (!inset.firstChild) inset.innerHTML = `<svg><use href="#${figure.setup.id}"/></svg>`;
  inset.firstElementChild?.setAttribute("viewBox", viewBox(boxAround(centres, 2 * PITCH, 1.5 * PITCH)));
}

/** Anything with `data-hexes` lights them while it is pointed at or focused, and keeps them lit once tapped. */
export function enableLights(figure: LivingMap): void {
  let kept: HTMLElement | null = null;
  let lit: HTMLElement | null = null;

  async function light(source: HTMLElement | null): Promise<void> {
    lit = source;
    const ids = idsIn(source?.dataset.hexes);
    const geometry = source && (await figure.geometry());
    if (lit !== source) return;
    const outline = border(geometry?.outline(ids) ?? []);
    const { x, y, width, height } = figure.svg.viewBox.baseVal;
    const veil = `<path class="map-veil" d="M${x} ${y}h${width}v${height}h${-width}z${outline}"/>`;
    figure.mark(
      "map-lit",
      outline && `${veil}<path class="map-edge" d="${outline}"/><path class="map-glow" d="${outline}"/>`,
    );
    peek(figure, geometry ? ids.map(geometry.anchor) : []);
  }

  function keep(source: HTMLElement | null): void {
    if (kept?.dataset.key) kept.setAttribute("aria-pressed", "false");
    kept = source;
    if (kept?.dataset.key) kept.setAttribute("aria-pressed", "true");
    light(kept);
  }

  const pass = (target: EventTarget | null): void => {
    const source = sourceOf(target) ?? kept;
    if (source !== lit) light(source);
  };
  document.addEventListener("pointerover", (event) => event.pointerType === "touch" || pass(event.target));
  document.addEventListener("focusin", (event) => pass(event.target));
  document.addEventListener("focusout", () => pass(null));
  document.addEventListener("keydown", (event) => event.key === "Escape" && keep(null));
  document.addEventListener("click", ({ target }) => {
    const source = sourceOf(target);
    // A realm stays lit while the map's own controls are used, so that it can be followed through the turns.
    if (source || !(target instanceof Node && figure.root.contains(target) && kept?.dataset.key)) {
      keep(source === kept ? null : source);
    }
  });
  figure.addEventListener("redrawn", () => {
    figure.part(".map-peek").replaceChildren();
    const key = kept?.dataset.key;
    const successor = key ? figure.root.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`) : null;
    keep(successor);
  });
}
