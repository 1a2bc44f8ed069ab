import type { JSX } from "preact";
import { useContext, useId, useMemo, useRef, useState } from "preact/hooks";
import type { Board } from "../../core/chronicle/board.ts";
import { TERRAIN_TERMS } from "../../core/language/terrains.ts";
import { addressOf, cellOf } from "../../core/map/address.ts";
import type { Box, Point } from "../../core/map/point.ts";
import type { PlaceId } from "../../core/map/topology.ts";
import { hexGeometry } from "../../drawing/geometry/hexes.ts";
import { alignmentsOf } from "../../drawing/geometry/on-picture.ts";
import { border, boxAround, gap, RADIUS } from "../../drawing/geometry/plane.ts";
import { rooted } from "../../drawing/images.ts";
import { drawMap } from "../../drawing/map.ts";
import { Sheet } from "../../drawing/sheet.ts";
import type { Draught } from "../../node/desk/founding/draught.ts";
import { Speech, useSay } from "../../orders/speech.ts";
import { Easel } from "./Easel.tsx";
import { says } from "./messages.ts";

interface Props {
  readonly draught: Draught;
  /** In place of the draught's own. */
  readonly board?: Board;
  readonly ringed?: readonly PlaceId[];
  /** It then takes strokes, by dragging too, and past its edge. */
  readonly isPainted?: boolean;
  onPick(hexes: PlaceId[]): unknown;
}

/** Every address of the map's rectangle, with one more column and one more row. */
function roomAround({ tiles }: Board): PlaceId[] {
  const cells = tiles.map(({ at }) => cellOf(at));
  const [columns = 0, rows = 0] = (["column", "row"] as const).map(
    (axis) => Math.max(...cells.map((cell) => cell[axis])) + 2,
  );
  return Array.from({ length: columns * rows }, (_, index) =>
    addressOf({ column: Math.floor(index / rows), row: index % rows }),
  );
}

const cornersOf = ({ x, y, width, height }: Box): Point[] => [
  { x, y },
  { x: x + width, y: y + height },
];

/** A map of hexes, to pick from or to paint on. */
export function HexEasel({
  draught,
  board = draught.board,
  ringed = [],
  isPainted = false,
  onPick,
}: Props): JSX.Element {
  const [say, { language }, id] = [useSay(), useContext(Speech), useId()];
  const { look, players, picture } = draught;
  const { sheet, markup, all, geometry, view } = useMemo(() => {
    const options = { board, players, look, id, language, title: say(says.map()) };
    const drawn = new Sheet(options);
    const hexes = isPainted ? roomAround(board) : [...drawn.all.keys()];
    const plane = hexGeometry(board.layout ?? "flat-even", hexes);
    const box = boxAround([...cornersOf(drawn.view), ...cornersOf(boxAround(hexes.map(plane.anchor), RADIUS + 4))], 0);
    return { sheet: drawn, markup: rooted(drawMap(options), "./"), all: hexes, geometry: plane, view: box };
  }, [board, players, isPainted]);

  const [cursor, setCursor] = useState(board.tiles[0]?.at ?? "A1");
  const [opacity, setOpacity] = useState(70);
  // Wet paint shows until the map that holds it comes back.
  const [wet, setWet] = useState<{ board: Board; hexes: readonly PlaceId[] }>();
  const stroke = useRef({ hexes: new Set<PlaceId>(), from: { x: 0, y: 0 } });
  const wetten = (hexes: Iterable<PlaceId>): void =>
    setWet((now) => ({ board, hexes: [...new Set([...(now?.board === board ? now.hexes : []), ...hexes])] }));

  async function pick(hexes: PlaceId[]): Promise<void> {
    if (hexes.length === 0) return;
    if (isPainted) wetten(hexes);
    if (!(await onPick(hexes))) setWet(undefined);
  }
  /** A quick hand skips hexes between two moves. */
  function drawTo(point: Point): void {
    const { hexes, from } = stroke.current;
    const steps = Math.ceil(gap(from, point) / (RADIUS / 2)) || 1;
    for (let step = 1; step <= steps; step++) {
      const at = geometry.hit({
        x: from.x + ((point.x - from.x) * step) / steps,
        y: from.y + ((point.y - from.y) * step) / steps,
      });
      if (at) hexes.add(at);
    }
    stroke.current.from = point;
    wetten(hexes);
  }

  const outlineOf = (hexes: readonly PlaceId[], inset = 0): string =>
    hexes.map((at) => border(geometry.outline([at]), inset)).join("");
  const [grid, vacant] = useMemo(
    () => [
      outlineOf([...sheet.all.keys()]),
      outlineOf(
        all.filter((at) => !sheet.all.has(at)),
        8,
      ),
    ],
    [sheet],
  );
  const percent = (length: number, whole: number): string => `${(100 * length) / whole}%`;
  const placed = {
    left: percent(sheet.view.x - view.x, view.width),
    top: percent(sheet.view.y - view.y, view.height),
    width: percent(sheet.view.width, view.width),
  };
  const tile = sheet.all.get(cursor);
  const owner = players.find((player) => player.id === tile?.owner);
  const status = [cursor, tile?.name, say(tile ? TERRAIN_TERMS[tile.terrain] : says.noHex()), owner?.name];
  const [first, second] = picture?.centres ?? [];
  const laid = first && second && alignmentsOf(board, [first, second]).toSheet.matrix;
  const slider = laid && (
    <label>
      {say(says.showPicture())}
      <input type="range" value={opacity} onInput={({ currentTarget }) => setOpacity(currentTarget.valueAsNumber)} />
    </label>
  );

  return (
    <Easel
      view={view}
      look={look}
      backdrop={<div style={placed} dangerouslySetInnerHTML={{ __html: markup }} />}
      controls={slider}
      cursor={geometry.anchor(cursor)}
      status={status.filter(Boolean).join(" · ")}
      keys={say(isPainted ? says.paintKeys() : says.keys())}
      takesDrags={isPainted}
      onPress={(point) => {
        stroke.current = { hexes: new Set(), from: point };
        if (isPainted) drawTo(point);
      }}
      onMove={(point, isPressed) => {
        setCursor(geometry.hit(point) ?? cursor);
        if (isPainted && isPressed) drawTo(point);
      }}
      onRelease={(point) => pick(isPainted ? [...stroke.current.hexes] : [geometry.hit(point) ?? []].flat())}
      onArrow={(direction, isShifted) => {
        const next = geometry.step(cursor, direction);
        setCursor(next);
        if (isPainted && isShifted) void pick([...new Set([cursor, next])]);
      }}
      onEnter={() => pick([cursor])}
    >
      {laid && (
        <image
          href={picture?.href}
          width={picture?.width}
          height={picture?.height}
          transform={`matrix(${laid.join(" ")})`}
          opacity={opacity / 100}
        />
      )}
      {laid && <path class="is-traced" d={grid} />}
      <path class="is-vacant" d={vacant} />
      <path class="is-wet" d={outlineOf(wet?.board === board ? wet.hexes : [], 4)} />
      <path class="is-ringed" d={outlineOf(ringed, 6)} />
      <path class="is-cursor" d={outlineOf([cursor])} />
    </Easel>
  );
}
