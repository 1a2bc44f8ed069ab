import type { Point } from "../../../core/map/point.ts";
import type { PlaceId } from "../../../core/map/topology.ts";
import type { Geometry } from "../../../drawing/geometry/geometry.ts";
import { border } from "../../../drawing/geometry/plane.ts";
import { ofCampaign, recall } from "../../scripts/memory.ts";
import type { LivingMap } from "./figure.ts";

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** A tap or the arrow keys choose a hex, and a panel tells of it. */
export function enableInspector(figure: LivingMap): void {
  const { turnLink } = figure.setup;
  const panel = figure.part(".map-hex");
  let chosen: PlaceId | undefined;

  async function choose(pick: (geometry: Geometry) => PlaceId | undefined): Promise<void> {
    const atlas = await figure.atlas();
    const moment = atlas?.momentAt(figure.shown.turn, figure.shown.step);
    if (!atlas || !moment) return;
    chosen = pick(atlas.geometry);
    const outline = chosen && border(atlas.geometry.outline([chosen]));
    figure.mark(
      "map-chosen",
      outline ? `<path class="map-edge" d="${outline}"/><path class="map-glow" d="${outline}"/>` : "",
    );
    panel.classList.toggle("is-open", chosen !== undefined);
    figure.part(".map-hex-text").innerHTML = chosen
      ? atlas.describe({ at: chosen, moment, realm: recall(ofCampaign("realm")), turnLink })
      : "";
  }

  const refresh = (): unknown => chosen && choose(() => chosen);
  const close = (): void => {
    if (!chosen) return;
    choose(() => undefined);
    if (panel.contains(document.activeElement)) figure.window.focus({ preventScroll: true });
  };

  figure.onTap = (point) => choose((geometry) => geometry.hit(point));
  figure.window.addEventListener("keydown", async (event) => {
    const arrow = ARROWS[event.key];
    if (event.altKey || event.metaKey || (!arrow && event.key !== "Enter")) return;
    event.preventDefault();
    await choose((geometry) => {
      const from = chosen ?? geometry.hit(figure.viewport.middle(), Infinity);
      const to = from && arrow ? geometry.step(from, arrow) : from;
      if (to) figure.viewport.reveal([geometry.anchor(to)]);
      return to;
    });
  });
  figure.root.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  figure.part(".map-close").addEventListener("click", close);
  figure.addEventListener("redrawn", refresh);
  document.addEventListener("chronicle:realm", refresh);
}
