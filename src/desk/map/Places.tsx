import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Point } from "../../core/map/point.ts";
import type { PlaceId } from "../../core/map/topology.ts";
import { boxAround, gap } from "../../drawing/geometry/plane.ts";
import { useSay } from "../../orders/speech.ts";
import { TextField } from "../controls/Field.tsx";
import { KeyForm } from "../form/KeyForm.tsx";
import { textOf } from "../form/setting.ts";
import { useActions } from "../shell/calls.ts";
import { Bench, Plainly, Step, type ToolProps } from "./Bench.tsx";
import { backToEasel } from "./Easel.tsx";
import { says } from "./messages.ts";
import { Entry } from "./Names.tsx";
import { nameAt, PlacesEasel, pointsOf } from "./PlacesEasel.tsx";
import type { Spot } from "./PlaneEasel.tsx";

const pairOf = ({ x, y }: Point): [number, number] => [x, y];

export function Places({ draught }: ToolProps): JSX.Element {
  const [say, { act }] = [useSay(), useActions()];
  const [chosen, setChosen] = useState<{ at: PlaceId; isMoving?: boolean }>();
  const [fresh, setFresh] = useState<{ point: Point; name: string }>();
  const at = draught.places.find((place) => place.at === chosen?.at)?.at;
  const move = (place: PlaceId, point: Point): unknown => act("map.shape", { at: place, xy: pairOf(point) });

  function pick(point: Point, spot: Spot | undefined): void {
    const isMoved = at !== undefined && chosen?.isMoving;
    if (isMoved) move(at, point);
    setChosen(isMoved ? undefined : spot);
    setFresh(isMoved || spot ? undefined : { point, name: fresh?.name ?? "" });
  }
  async function add({ point, name }: NonNullable<typeof fresh>): Promise<void> {
    if (!(await act("map.addPlace", { name, xy: pairOf(point) }))) return;
    setFresh(undefined);
    backToEasel();
  }

  const easel = (
    <PlacesEasel
      draught={draught}
      ringed={at ? [at] : []}
      corners={fresh ? [fresh.point] : []}
      onPick={pick}
      onDrop={(spot, point) => move(spot.at, point)}
    />
  );
  const hint = at && chosen?.isMoving ? says.moveHint({ name: nameAt(draught, at) }) : says.placeHint();
  return (
    <Bench draught={draught} hint={hint} easel={easel}>
      {fresh && (
        <Step key={pairOf(fresh.point).join()} deed={says.addPlace()} takesFocus onSubmit={() => add(fresh)}>
          <TextField label={say(says.newPlace())} value={fresh.name} onInput={(name) => setFresh({ ...fresh, name })} />
        </Step>
      )}
      {at && !chosen?.isMoving && (
        <>
          <Entry key={at} draught={draught} at={at} title={nameAt(draught, at)} onDone={() => setChosen(undefined)} />
          <Plainly
            text={says.move()}
            onClick={() => {
              setChosen({ at, isMoving: true });
              backToEasel();
            }}
          />
          <Plainly text={says.removePlace()} onClick={() => act("map.removePlace", { at })} />
        </>
      )}
    </Bench>
  );
}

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

export function Links({ draught }: ToolProps): JSX.Element {
  const [say, { act }] = [useSay(), useActions()];
  const [from, setFrom] = useState<Spot>();
  function pick(_: Point, to: Spot | undefined): void {
    if (from && to && to.at !== from.at) void act("map.link", { from: from.at, to: to.at });
    setFrom(from ? undefined : to);
  }
  const others = draught.places
    .flatMap(({ at, touches }) => (at === from?.at ? touches : touches.includes(from?.at ?? "") ? [at] : []))
    .map((at) => nameAt(draught, at));
  const easel = <PlacesEasel draught={draught} ringed={from ? [from.at] : []} onPick={pick} />;
  return (
    <Bench draught={draught} hint={says.linkHint()} easel={easel}>
      <p role="status">
        {from &&
          say(
            others.length > 0
              ? says.touches({ name: from.name, others: [...new Set(others)] })
              : says.touchesNone({ name: from.name }),
          )}
      </p>
    </Bench>
  );
}
