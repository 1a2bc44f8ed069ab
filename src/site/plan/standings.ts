import type { Page } from "../../core/chronicle/theme.ts";
import type { PublishedTurn, Standing } from "../../core/chronicle/turn.ts";
import { ADDRESS } from "../addresses.ts";
import { type Bout, type Streaks, streaksOf, type Tally, tallyOf } from "../records/bouts.ts";
import type { Luck } from "../records/luck.ts";
import { type PlannedCampaign, pageIn } from "./campaign.ts";

/** What one player's battles and dice add up to. */
export interface Career {
  readonly player: string;
  /** Against each player, in campaign order. */
  readonly rivals: readonly Tally[];
  readonly form: readonly Bout[];
  readonly streaks: Streaks;
  readonly luck: Luck | undefined;
}

export interface StandingsProps {
  readonly turn: Pick<PublishedTurn, "number" | "standings" | "sides" | "board">;
  /** By turn. */
  readonly history: readonly (readonly Standing[])[];
  /** In campaign order. */
  readonly careers: readonly Career[];
}

const BOUTS_OF_FORM = 5;

export function standingsPage(campaign: PlannedCampaign): Page {
  const { players } = campaign.chronicle;
  const { number, standings, sides, board } = campaign.latest;
  const careers = players.map(({ id }): Career => {
    const bouts = campaign.bouts.get(id) ?? [];
    return {
      player: id,
      rivals: players.map((rival) => tallyOf(bouts.filter(({ opponents }) => opponents.includes(rival.id)))),
      form: bouts.slice(-BOUTS_OF_FORM),
      streaks: streaksOf(bouts),
      luck: campaign.lucks.get(id),
    };
  });
  const props = { turn: { number, standings, sides, board }, history: campaign.standings, careers };
  return pageIn<StandingsProps>(campaign, ADDRESS.standings, "standings", props);
}
