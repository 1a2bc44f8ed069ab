import type { ComponentProps, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Chart } from "../../orders/board.ts";
import { TargetMap } from "../../orders/TargetMap.tsx";
import { useDesk } from "../shell/context.ts";

/** What drawing this campaign takes. Nothing while its setup has an error. */
export function useChart(): Chart | undefined {
  const overview = useDesk().campaign?.overview;
  return useMemo(() => {
    if (!overview) return undefined;
    const { look, players, placeMap, board } = overview;
    return { look, players, placeMap, picture: board.picture, teams: board.teams, root: "./" };
  }, [overview]);
}

/** The map as the last turn leaves it, if the campaign has one. */
export function CampaignMap(props: Omit<ComponentProps<typeof TargetMap>, "board" | "chart">): JSX.Element | null {
  const [board, chart] = [useDesk().campaign?.overview?.board, useChart()];
  return board?.tiles.length && chart ? <TargetMap {...props} board={board} chart={chart} /> : null;
}
