import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Point } from "../../core/map/point.ts";
import { boxAround, gap } from "../../drawing/geometry/plane.ts";
import { useSay } from "../../orders/speech.ts";
import { KeyForm } from "../form/KeyForm.tsx";
import { textOf } from "../form/setting.ts";
import { useActions } from "../shell/calls.ts";
import { Bench, Plainly, Step, type ToolProps } from "./Bench.tsx";
import { backToEasel } from "./Easel.tsx";
import { says } from "./messages.ts";
import { nameAt, PlacesEasel, pairOf, pointsOf } from "./PlacesEasel.tsx";
import type { Spot } from "./PlaneEasel.tsx";

/** A share of the map's width, within which a click joins a corner that is there. */
const SNAP = 1 / 80;

export function Outlines({ draught }: ToolProps): JSX.Element {
  const { places, picture } = draught;
  const [say, { act }] = [useSay(), useActions()];
  const [at, setAt] = useState((places.find(({ outline }) => !outline) ?? places[0])?.at ?? "");
  const [corners, setCorners] = useState<Point[]>([]);
  const others = places.flatMap((place) => (place.at === at ? [] : pointsOf(place.outline)));
  const reach = SNAP * (picture?.width ?? boxAround(others, 0).width);

  function pick(point: Point, spot: Spot | undefined): void {
    if (spot && corners.length === 0) setAt(spot.at);
    else setCorners([...corners, others.find((corner) => gap(corner, point) < reach) ?? point]);
  }
  async function keep(): Promise<void> {
    if (!(await act("map.shape", { at, outline: corners.map(pairOf) }))) return;
    setCorners([]);
    setAt(places.find((place) => !place.outline && place.at !== at)?.at ?? at);
    backToEasel();
  }

  const choices = places.map((place) => ({ value: place.at, label: nameAt(draught, place.at) }));
  return (
    <Bench
      draught={draught}
      hint={says.outlineHint()}
      easel={<PlacesEasel draught={draught} ringed={[at]} corners={corners} onPick={pick} />}
    >
      <Step deed={says.keepOutline()} isReady={corners.length >= 3} onSubmit={keep}>
        <KeyForm
          form={{ kind: "choice", choices }}
          label={say(says.whichPlace())}
          value={at}
          onChange={(id) => setAt(textOf(id) || at)}
        />
      </Step>
      {corners.length > 0 && <Plainly text={says.back()} onClick={() => setCorners(corners.slice(0, -1))} />}
      {places.some((place) => place.at === at && place.outline) && (
        <Plainly text={says.removeOutline()} onClick={() => act("map.shape", { at, outline: null })} />
      )}
    </Bench>
  );
}
