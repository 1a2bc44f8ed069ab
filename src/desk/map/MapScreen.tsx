import type { ComponentType, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Draught } from "../../node/desk/founding/draught.ts";
import { useSay } from "../../orders/speech.ts";
import { Answer } from "../controls/Answer.tsx";
import { useLatest } from "../controls/settled.ts";
import { Amendable } from "../form/Amendable.tsx";
import { useQuestion } from "../shell/calls.ts";
import { useDesk } from "../shell/context.ts";
import { Another } from "./Another.tsx";
import type { ToolProps } from "./Bench.tsx";
import { Links } from "./Links.tsx";
import { says, TOOL_NAMES } from "./messages.ts";
import { Names } from "./Names.tsx";
import { Outlines } from "./Outlines.tsx";
import { Picture } from "./Picture.tsx";
import { Places } from "./Places.tsx";
import { Positions } from "./Positions.tsx";
import { Rivers } from "./Rivers.tsx";
import { Terrain } from "./Terrain.tsx";
import "./map.css";

type Tool = keyof typeof TOOL_NAMES;

const TOOLS: Record<Tool, ComponentType<ToolProps>> = {
  terrain: Terrain,
  rivers: Rivers,
  names: Names,
  places: Places,
  outlines: Outlines,
  links: Links,
  positions: Positions,
  picture: Picture,
  another: Another,
};

const TOOLS_FOR: Record<Draught["kind"], readonly [Tool, ...Tool[]]> = {
  hexes: ["terrain", "rivers", "names", "positions", "picture", "another"],
  places: ["places", "outlines", "links", "positions", "picture", "another"],
  fixed: ["positions"],
  none: ["another"],
};

function Tools({ draught: plain }: ToolProps): JSX.Element {
  const [{ campaign, route, href }, say] = [useDesk(), useSay()];
  // Players keep their arms while a position that is being changed keeps the campaign from being played.
  const armed = useLatest(campaign?.overview?.players);
  const draught = useMemo(
    () => ({ ...plain, players: plain.players.map((one) => armed?.find(({ id }) => id === one.id) ?? one) }),
    [plain, JSON.stringify(armed)],
  );
  const tools = TOOLS_FOR[draught.kind];
  const tool = tools.find((one) => one === route.at.tool) ?? tools[0];
  const Open = TOOLS[tool];
  return (
    <>
      {tools.length > 1 && (
        <nav class="chips map-kit" aria-label={say(says.tools())}>
          {tools.map((one) => (
            <a key={one} class="chip" href={href("map", { tool: one })} aria-current={one === tool}>
              <span>{say(TOOL_NAMES[one]())}</span>
            </a>
          ))}
        </nav>
      )}
      <Open draught={draught} />
    </>
  );
}

/** The map as the campaign starts. Each stroke is saved at once, and can be undone. */
export const MapScreen = (): JSX.Element => (
  <Amendable class="map-screen">
    <Answer to={useQuestion("map.draught", {})}>{(draught) => <Tools draught={draught} />}</Answer>
  </Amendable>
);
