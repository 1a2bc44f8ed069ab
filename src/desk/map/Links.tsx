import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Point } from "../../core/map/point.ts";
import { useSay } from "../../orders/speech.ts";
import { useActions } from "../shell/calls.ts";
import { Bench, type ToolProps } from "./Bench.tsx";
import { says } from "./messages.ts";
import { nameAt, PlacesEasel } from "./PlacesEasel.tsx";
import type { Spot } from "./PlaneEasel.tsx";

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
