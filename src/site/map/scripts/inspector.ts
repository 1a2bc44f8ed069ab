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

  /** The panel lies under the controls. The page scrolls to it, but never so far as to lose the hex. */
  function bringIntoSight(anchor: Point): void {
    const spot = figure.part(".map-spot");
    spot.style.top = `${figure.viewport.onScreen(anchor).y - figure.root.getBoundingClientRect().top}px`;
    for (const part of [panel, spot]) part.scrollIntoView({ block: "nearest" });
  }

  async function visit(pick: (geometry: Geometry) => PlaceId | undefined): Promise<void> {
    await choose(pick);
    const geometry = await figure.geometry();
    if (!chosen || !geometry) return;
    figure.viewport.reveal([geometry.anchor(chosen)]);
    bringIntoSight(geometry.anchor(chosen));
  }

  /** Search leads to a place as `#place=ID`. */
  async function followLink(): Promise<void> {
    const at = new URLSearchParams(location.hash.slice(1)).get("place");
    if (at === null) return;
    const moment = (await figure.atlas())?.momentAt(figure.shown.turn);
    if (moment?.board.tiles.some((tile) => tile.at === at)) await visit(() => at);
  }

  const refresh = (): unknown => chosen && choose(() => chosen);
  const close = (): void => {
    if (!chosen) return;
    choose(() => undefined);
    if (panel.contains(document.activeElement)) figure.window.focus({ preventScroll: true });
  };

  figure.onTap = (point) => visit((geometry) => geometry.hit(point));
  figure.window.addEventListener("keydown", async (event) => {
    const arrow = ARROWS[event.key];
    if (event.altKey || event.metaKey || (!arrow && event.key !== "Enter")) return;
    event.preventDefault();
    await visit((geometry) => {
      const from = chosen ?? geometry.hit(figure.viewport.middle(), Infinity);
      return from && arrow ? geometry.step(from, arrow) : from;
    });
  });
  figure.root.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  figure.part(".map-close").addEventListener("click", close);
  figure.addEventListener("redrawn", refresh);
  document.addEventListener("chronicle:realm", refresh);
  addEventListener("hashchange", followLink);
  followLink();
}
