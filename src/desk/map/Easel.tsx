import type { ComponentChildren, JSX, TargetedPointerEvent } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import type { Look } from "../../core/chronicle/vocabulary.ts";
import type { Box, Point } from "../../core/map/point.ts";
import { viewBox } from "../../drawing/svg.ts";
import { useSay } from "../../orders/speech.ts";
import { Store, useStore } from "../shell/store.ts";
import { says } from "./messages.ts";
import "./easel.css";

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const PAGES: Readonly<Record<string, number>> = { PageUp: -1, PageDown: 1 };
const CLOSEST = 8;

/** It stays as it is from one tool to the next. */
const zoom = new Store(1);

/** Its points are in the units of its `view`. */
interface Props {
  readonly view: Box;
  readonly look: Look;
  /** What lies under the drawing. */
  readonly backdrop?: ComponentChildren;
  readonly controls?: ComponentChildren;
  /** Where the keyboard is, and what is there in words. */
  readonly cursor: Point;
  readonly status: string;
  readonly keys: string;
  /** A finger then draws, and does not scroll. */
  readonly takesDrags?: boolean;
  readonly children: ComponentChildren;
  onPress?(point: Point): void;
  onMove?(point: Point, isPressed: boolean): void;
  onRelease(point: Point): void;
  onArrow(direction: Point, isShifted: boolean): void;
  onPage?(step: number): void;
  onEnter(): void;
}

/** A drawing that is worked on with a pointer or with the keyboard. */
export function Easel(props: Props): JSX.Element {
  const { view, look, backdrop, controls, cursor, status, keys, takesDrags, children } = props;
  const [say, id, scale] = [useSay(), useId(), useStore(zoom)];
  const mark = useRef<SVGCircleElement>(null);
  const isPressed = useRef(false);
  const hasTyped = useRef(false);
  useEffect(() => {
    if (hasTyped.current) mark.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
    hasTyped.current = false;
  });

  function pointOf({ clientX, clientY, currentTarget }: TargetedPointerEvent<SVGSVGElement>): Point {
    const box = currentTarget.getBoundingClientRect();
    const unit = view.width / box.width;
    return { x: view.x + (clientX - box.x) * unit, y: view.y + (clientY - box.y) * unit };
  }
  function press(event: TargetedPointerEvent<SVGSVGElement>): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    isPressed.current = true;
    props.onPress?.(pointOf(event));
  }
  function release(event: TargetedPointerEvent<SVGSVGElement>): void {
    if (isPressed.current && event.type === "pointerup") props.onRelease(pointOf(event));
    isPressed.current = false;
  }
  function type(event: KeyboardEvent): void {
    const [arrow, page] = [ARROWS[event.key], PAGES[event.key]];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (arrow) props.onArrow(arrow, event.shiftKey);
    else if (page && props.onPage) props.onPage(page);
    else if (event.key === "Enter" || event.key === " ") props.onEnter();
    else return;
    hasTyped.current = true;
    event.preventDefault();
  }

  return (
    <figure class={`map-figure easel inks-${look}`} style={`--shape:${view.width / view.height};--zoom:${scale}`}>
      <div
        class="easel-window"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keys
        tabIndex={0}
        aria-label={say(says.map())}
        aria-describedby={id}
        onKeyDown={type}
      >
        <div class="easel-sheet">
          {backdrop}
          <svg
            class={takesDrags ? "easel-marks takes-drags" : "easel-marks"}
            viewBox={viewBox(view)}
            aria-hidden="true"
            onPointerDown={press}
            onPointerMove={(event) => props.onMove?.(pointOf(event), isPressed.current)}
            onPointerUp={release}
            onPointerCancel={release}
          >
            {children}
            <circle ref={mark} cx={cursor.x} cy={cursor.y} r={view.width / 20 / scale} />
          </svg>
        </div>
      </div>
      <figcaption>
        <p aria-live="polite">{status}</p>
        {controls}
        <button
          type="button"
          class="button"
          aria-label={say(says.further())}
          disabled={scale <= 1}
          onClick={() => (zoom.value = Math.max(1, scale / 1.5))}
        >
          −
        </button>
        <button
          type="button"
          class="button"
          aria-label={say(says.closer())}
          disabled={scale >= CLOSEST}
          onClick={() => (zoom.value = scale * 1.5)}
        >
          +
        </button>
        <small id={id}>{keys}</small>
      </figcaption>
    </figure>
  );
}

/** Gives the keyboard back to the map, once a form beside it is done with. */
export const backToEasel = (): void =>
  document.querySelector<HTMLElement>(".easel-window")?.focus({ preventScroll: true });
