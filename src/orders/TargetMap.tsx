import type { JSX } from "preact";
import { useContext, useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Board } from "../core/chronicle/board.ts";
import type { Point } from "../core/map/point.ts";
import type { PlaceId } from "../core/map/topology.ts";
import { rooted } from "../drawing/images.ts";
import { drawMap } from "../drawing/map.ts";
import { Sheet } from "../drawing/sheet.ts";
import { viewBox } from "../drawing/svg.ts";
import { redraw } from "../site/map/scripts/redraw.ts";
import { enableViewport, type Viewport } from "../site/map/scripts/viewport.ts";
import { ZOOM_BUTTONS } from "../site/map/zoom-buttons.ts";
import type { Chart } from "./board.ts";
import { type Light, Lights } from "./Lights.tsx";
import { says } from "./messages.ts";
import { Speech, useSay } from "./speech.ts";

interface Props {
  readonly board: Board;
  readonly chart: Chart;
  readonly lights?: readonly Light[];
  /** The map closes in on its lights whenever this changes. Otherwise it moves only to keep them in sight. */
  readonly subject?: string | undefined;
  readonly hint?: string | undefined;
  onTap?(at: PlaceId): void;
}

/** Pixels to a unit, at which a hex is as wide as a finger and its badge can be read. */
const TAPPABLE = 0.55;

/** The site's map, with places lit to be tapped. Whoever shows it also lists those places, for the keyboard. */
export function TargetMap({ board, chart, lights = [], subject, hint, onTap }: Props): JSX.Element {
  const say = useSay();
  const { language } = useContext(Speech);
  const id = useId();
  const { sheet, markup } = useMemo(() => {
    const options = { ...chart, board, id, language, title: say(says.map()) };
    return { sheet: new Sheet(options), markup: rooted(drawMap(options), chart.root) };
  }, [board, chart, language]);

  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const svg = holder.current?.firstElementChild;
    if (svg) redraw(svg, markup);
    else holder.current?.insertAdjacentHTML("afterbegin", markup);
  }, [markup]);

  const figure = useRef<HTMLElement>(null);
  const viewport = useRef<Viewport | null>(null);
  const tapped = useRef((_: Point): void => {});
  tapped.current = (point) => {
    const at = sheet.geometry.hit(point);
    if (at !== undefined) onTap?.(at);
  };
  useLayoutEffect(() => {
    viewport.current = figure.current && enableViewport(figure.current, (point) => tapped.current(point));
    return viewport.current?.dispose;
  }, []);

  const shown = lights.filter(({ at }) => sheet.all.has(at));
  const inviting = shown.filter(({ kind, isRemote }) => kind !== "ordered" && !isRemote).map(({ at }) => at);
  const points = inviting.map((at) => sheet.geometry.anchor(at));
  useLayoutEffect(() => viewport.current?.closeIn(points, TAPPABLE), [subject]);
  useLayoutEffect(() => viewport.current?.reveal(points), [inviting.join()]);

  const shape = `--shape:${(sheet.view.width / sheet.view.height).toFixed(3)}`;
  return (
    <figure ref={figure} class={`map-figure map-living is-alive inks-${chart.look}`} style={shape}>
      <div class="map-controls map-tools">
        <p class="map-hint">{hint}</p>
        <div class="map-zoom">
          {ZOOM_BUTTONS.map(({ key, name, sign }) => (
            <button key={key} type="button" class="map-button" data-zoom={key} aria-label={say(name)}>
              <svg viewBox="0 0 24 24" aria-hidden="true">
                <path d={sign} />
              </svg>
            </button>
          ))}
        </div>
      </div>
      <div class="map-window">
        <div class="map-sheet">
          <div key={[viewBox(sheet.view), chart.look, language].join()} ref={holder} />
          <Lights sheet={sheet} lights={shown} />
        </div>
      </div>
    </figure>
  );
}
