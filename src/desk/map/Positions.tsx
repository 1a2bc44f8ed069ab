import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PlaceId } from "../../core/map/topology.ts";
import { Chips } from "../../orders/Chips.tsx";
import { useSay } from "../../orders/speech.ts";
import { Arms } from "../controls/Arms.tsx";
import { useActions } from "../shell/calls.ts";
import { useDesk } from "../shell/context.ts";
import { Bench, type ToolProps } from "./Bench.tsx";
import { HexEasel } from "./HexEasel.tsx";
import { says } from "./messages.ts";
import { PlacesEasel } from "./PlacesEasel.tsx";

export function Positions({ draught }: ToolProps): JSX.Element {
  const { players, tenures, positions, kind } = draught;
  const [{ route }, say, { act }] = [useDesk(), useSay(), useActions()];
  const [player, setPlayer] = useState((players.find(({ id }) => id === route.at.player) ?? players[0])?.id ?? "");
  const [key, setKey] = useState(tenures[0]?.key ?? "");
  const give = (at: PlaceId | undefined): unknown => at && act("map.give", { player, key, at });
  const shared = { draught, ringed: positions[player]?.[key] ?? [] };
  const easel =
    kind === "places" ? (
      <PlacesEasel {...shared} onPick={(_, spot) => give(spot?.at)} />
    ) : (
      <HexEasel {...shared} onPick={([at]) => give(at)} />
    );
  const chips = tenures.map((one) => ({
    key: one.key,
    text: one.label,
    isPressed: one.key === key,
    press: () => setKey(one.key),
  }));
  return (
    <Bench draught={draught} hint={says.positionHint()} easel={easel}>
      <fieldset class="field holders">
        <legend class="unseen">{say(says.player())}</legend>
        {players.map((one) => (
          <label key={one.id} class="chip">
            <input type="radio" name="player" checked={one.id === player} onChange={() => setPlayer(one.id)} />
            <span>
              <Arms player={one} />
              <b>{Object.values(positions[one.id] ?? {}).flat().length}</b>
            </span>
          </label>
        ))}
      </fieldset>
      {chips.length > 1 && <Chips label={says.tenure()} isLabelSeen chips={chips} />}
      {kind === "fixed" && <p class="aside">{say(says.ownBoard())}</p>}
    </Bench>
  );
}
