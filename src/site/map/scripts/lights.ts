import { border } from "../../../drawing/geometry/plane.ts";
import { idsIn } from "../id-list.ts";
import type { LivingMap } from "./figure.ts";
import { enableInset } from "./inset.ts";

const sourceOf = (target: EventTarget | null): HTMLElement | null =>
  target instanceof Element ? target.closest("[data-hexes]") : null;

/** Anything with `data-hexes` lights them while it is pointed at or focused, and keeps them lit once tapped. */
export function enableLights(figure: LivingMap): void {
  const inset = enableInset(figure, () => keep(null));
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
    if (source && geometry) inset.show(source, ids.map(geometry.anchor));
    else inset.hide();
  }

  function keep(source: HTMLElement | null): void {
    if (kept?.dataset.key) kept.setAttribute("aria-pressed", "false");
    kept = source;
    if (kept?.dataset.key) kept.setAttribute("aria-pressed", "true");
    light(kept);
  }

  /** A key of the legend is of the turn that is shown. A line is of the page's turn, unless it says another. */
  async function goTo(source: HTMLElement): Promise<void> {
    const turn = Number(source.closest<HTMLElement>("[data-turn]")?.dataset.turn ?? figure.setup.turn);
    if (!source.dataset.key && turn !== figure.shown.turn) {
      figure.dispatchEvent(new Event("turning"));
      await figure.show(turn);
    }
    keep(source);
    const geometry = await figure.geometry();
    if (geometry) figure.viewport.reveal(idsIn(source.dataset.hexes).map(geometry.anchor));
  }

  const pass = (target: EventTarget | null): void => {
    const source = sourceOf(target) ?? kept;
    if (source !== lit) light(source);
  };
  document.addEventListener("pointerover", (event) => event.pointerType === "touch" || pass(event.target));
  document.addEventListener("focusin", (event) => pass(event.target));
  document.addEventListener("focusout", () => pass(null));
  document.addEventListener("keydown", (event) => event.key === "Escape" && keep(null));
  document.addEventListener("click", (event) => {
    const source = sourceOf(event.target);
    // What is lit stays so while the map's own controls are used, so that a realm can be followed through the turns.
    if (source && source !== kept) goTo(source);
    else if (source || !event.composedPath().includes(figure.root)) keep(null);
  });
  figure.addEventListener("redrawn", () => {
    const key = kept?.dataset.key;
    keep(key ? figure.root.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`) : null);
  });
}
