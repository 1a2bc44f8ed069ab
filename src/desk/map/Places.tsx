import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Point } from "../../core/map/point.ts";
import type { PlaceId } from "../../core/map/topology.ts";
import { useSay } from "../../orders/speech.ts";
import { TextField } from "../controls/Field.tsx";
import { useActions } from "../shell/calls.ts";
import { Bench, Plainly, Step, type ToolProps } from "./Bench.tsx";
import { backToEasel } from "./Easel.tsx";
import { says } from "./messages.ts";
import { Entry } from "./Names.tsx";
import { nameAt, PlacesEasel, pairOf } from "./PlacesEasel.tsx";
import type { Spot } from "./PlaneEasel.tsx";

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
