import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sample } from "../../drawing/legend.ts";
import { useSay } from "../../orders/speech.ts";
import { useActions } from "../shell/calls.ts";
import { Bench, type ToolProps } from "./Bench.tsx";
import { HexEasel } from "./HexEasel.tsx";
import { says, TOOL_NAMES } from "./messages.ts";

export function Terrain({ draught }: ToolProps): JSX.Element {
  const { terrains, look } = draught;
  const [say, { act }] = [useSay(), useActions()];
  const [chosen, setChosen] = useState(terrains[0]?.id);
  const brush = terrains.find(({ id }) => id === chosen);
  const easel = (
    <HexEasel draught={draught} isPainted onPick={(hexes) => act("map.paint", { hexes, terrain: chosen })} />
  );
  return (
    <Bench draught={draught} hint={says.paint()} easel={easel}>
      <fieldset class={`field brushes inks-${look}`}>
        <legend class="unseen">{say(TOOL_NAMES.terrain())}</legend>
        {[...terrains, undefined].map((terrain) => (
          <label key={terrain?.id ?? ""} class="chip">
            <input type="radio" name="brush" checked={terrain === brush} onChange={() => setChosen(terrain?.id)} />
            <span>
              <i
                aria-hidden="true"
                dangerouslySetInnerHTML={{
                  __html: terrain ? sample(`brush-${terrain.drawn}`, look, terrain.drawn) : "",
                }}
              />
              {say(terrain?.name ?? says.noHex())}
            </span>
          </label>
        ))}
      </fieldset>
    </Bench>
  );
}
