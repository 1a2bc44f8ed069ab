import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { River } from "../../core/chronicle/board.ts";
import { Grid } from "../../core/map/grid.ts";
import type { PlaceId } from "../../core/map/topology.ts";
import { useSay } from "../../orders/speech.ts";
import { TextField } from "../controls/Field.tsx";
import { useActions } from "../shell/calls.ts";
import { Bench, Plainly, Step, type ToolProps } from "./Bench.tsx";
import { backToEasel } from "./Easel.tsx";
import { HexEasel } from "./HexEasel.tsx";
import { says } from "./messages.ts";

/** A course as far as one of its own hexes, or else on to another by a shortest way that does not cross it. */
function ledTo(grid: Grid, course: readonly PlaceId[], to: PlaceId): PlaceId[] {
  const mouth = course.at(-1);
  if (mouth === undefined) return [to];
  if (course.includes(to)) return course.slice(0, course.indexOf(to) + 1);
  const way = grid.route(
    mouth,
    (at) => at === to,
    (at) => !course.includes(at),
  );
  return [...course, ...(way ?? []).slice(1)];
}

export function Rivers({ draught }: ToolProps): JSX.Element {
  const { rivers, layout = "flat-even", tiles } = draught.board;
  const [say, { act }] = [useSay(), useActions()];
  const [river, setRiver] = useState<River & { was?: string }>();
  const { was, name = "", hexes = [] } = river ?? {};
  const board = useMemo(
    () => river && { ...draught.board, rivers: [...rivers.filter((one) => one.name !== was), { name: "", hexes }] },
    [draught, river?.hexes],
  );

  function lead([to = ""]: PlaceId[]): void {
    const grid = new Grid(
      layout,
      tiles.map(({ at }) => at),
    );
    setRiver({ ...river, name, hexes: ledTo(grid, hexes, to) });
  }
  async function keep(course: PlaceId[]): Promise<void> {
    if (!(await act("map.river", { was, name, hexes: course }))) return;
    setRiver(undefined);
    backToEasel();
  }

  const easel = <HexEasel draught={draught} board={board ?? draught.board} ringed={hexes} onPick={lead} />;
  return (
    <Bench draught={draught} hint={river ? says.riverHint() : says.chooseRiver()} easel={easel}>
      {river ? (
        <>
          <Step deed={says.keepRiver()} onSubmit={() => keep(hexes)}>
            <TextField
              label={say(says.riverName())}
              hint={hexes.join(" › ")}
              value={name}
              onInput={(typed) => setRiver({ ...river, name: typed })}
            />
          </Step>
          {was !== undefined && <Plainly text={says.removeRiver()} onClick={() => keep([])} />}
          <Plainly text={says.cancel()} onClick={() => setRiver(undefined)} />
        </>
      ) : (
        <div class="offers">
          {rivers.map((one) => (
            <button key={one.name} type="button" class="offer" onClick={() => setRiver({ ...one, was: one.name })}>
              <span>{one.name}</span>
              <small>
                {one.hexes[0]} › {one.hexes.at(-1)}
              </small>
            </button>
          ))}
        </div>
      )}
    </Bench>
  );
}
