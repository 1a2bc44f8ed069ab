import type { MapShape } from "../../../core/chronicle/board.ts";
import type { Point } from "../../../core/map/point.ts";
import type { Geometry } from "../../../drawing/geometry/geometry.ts";
import { geometryOf } from "../../../drawing/geometry/of-board.ts";
import type { Atlas } from "./atlas.ts";
import { loadAtlas, type Sources } from "./loading.ts";
import { redraw } from "./redraw.ts";
import { enableViewport, type Viewport } from "./viewport.ts";

/** What a page tells the script of its living map. */
export interface Setup extends MapShape {
  readonly id: string;
  readonly turn: number;
  readonly sources: Sources;
  readonly turnLink: string;
  readonly unreachable: string;
}

/**
 * A living map's elements, and the moment that it shows. It fires `redrawn` when that changes, and `turning` when a
 * line of the page is about to change it.
 */
export class LivingMap extends EventTarget {
  readonly root: HTMLElement;
  readonly setup: Setup;
  readonly window: HTMLElement;
  readonly viewport: Viewport;
  onTap: ((point: Point) => void) | undefined;
  shown: { readonly turn: number; readonly step?: number | undefined; readonly name?: string };
  #atlas: Promise<Atlas | undefined> | undefined;

  constructor(root: HTMLElement) {
    super();
    this.root = root;
    this.setup = JSON.parse(root.dataset.map ?? "");
    this.window = this.part(".map-window");
    this.viewport = enableViewport(root, (point) => this.onTap?.(point));
    this.shown = { turn: this.setup.turn };
  }

  part<Part extends Element = HTMLElement>(selector: string): Part {
    const part = this.root.querySelector<Part>(selector);
    if (!part) throw new Error(`The map has no ${selector}`);
    return part;
  }

  get svg(): SVGSVGElement {
    return this.part("svg.map");
  }

  /** Loads the history when it is first wanted. If it cannot, it says so, and the next call tries again. */
  atlas(): Promise<Atlas | undefined> {
    const { sources, unreachable } = this.setup;
    const notice = this.part(".map-notice");
    this.#atlas ??= loadAtlas(sources).then(
      (atlas) => {
        notice.textContent = "";
        return atlas;
      },
      () => {
        notice.textContent = unreachable;
        this.#atlas = undefined;
        return undefined;
      },
    );
    return this.#atlas;
  }

  /** A hex is found by its address, but where places lie comes with the history. */
  async geometry(): Promise<Geometry | undefined> {
    return this.setup.layout ? geometryOf(this.setup) : (await this.atlas())?.geometry;
  }

  async show(turn: number, step?: number): Promise<void> {
    const atlas = await this.atlas();
    const moment = atlas?.momentAt(turn, step);
    if (!atlas || !moment) return;
    const { map, realms, signs, places, name } = atlas.draw(moment, this.setup.id);
    redraw(this.svg, map);
    this.part(".map-realms").innerHTML = realms;
    this.part(".map-signs").innerHTML = signs;
    if (places) this.part(".map-places").innerHTML = places;
    this.shown = { turn, step, name };
    this.dispatchEvent(new Event("redrawn"));
  }

  /** Draws over the map, in place of what was last drawn under that name. */
  mark(name: string, markup: string): void {
    this.svg.querySelector(`.${name}`)?.remove();
    if (markup) this.part(`#${this.setup.id}`).insertAdjacentHTML("beforeend", `<g class="${name}">${markup}</g>`);
  }
}
