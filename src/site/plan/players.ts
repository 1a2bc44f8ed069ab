import type { Hero, Player } from "../../core/chronicle/chronicle.ts";
import { spansOf } from "../../core/chronicle/memory.ts";
import type { Page } from "../../core/chronicle/theme.ts";
import type { Standing } from "../../core/chronicle/turn.ts";
import { ADDRESS } from "../addresses.ts";
import type { MapView } from "../map/view.ts";
import { type Bout, type Tally, tallyOf } from "../records/bouts.ts";
import { type Annals, annalsIn, type Period, periodOf } from "./annals.ts";
import { type PlannedCampaign, pageIn } from "./campaign.ts";
import { mapViewOf } from "./embeds.ts";

export interface Profile {
  readonly player: Player;
  readonly standing: Standing | undefined;
  readonly tally: Tally;
}

export interface PlayerProps extends Profile {
  readonly turn: number;
  readonly map: MapView | undefined;
  readonly bouts: readonly Bout[];
  readonly heroes: readonly Hero[];
  readonly spans: readonly Period[];
  readonly latest: Annals | undefined;
}

export interface PlayersProps {
  readonly turn: number;
  readonly profiles: readonly Profile[];
  readonly hasHeroes: boolean;
}

const LATEST_BOUTS = 12;

function playerPage(campaign: PlannedCampaign, profile: Profile, annals: readonly Annals[]): Page {
  const { chronicle, latest, bouts, spans } = campaign;
  const { player } = profile;
  return pageIn<PlayerProps>(campaign, ADDRESS.player(player.slug), "player", {
    ...profile,
    turn: latest.number,
    map: mapViewOf(chronicle, latest.number),
    bouts: bouts.get(player.id)?.slice(-LATEST_BOUTS) ?? [],
    heroes: chronicle.heroes.filter((hero) => hero.player === player.id),
    spans: spans.map(({ summaries }) => periodOf(summaries)).filter(({ to }) => to >= player.joined),
    latest: annals.find((own) => own.player === player),
  });
}

export function playerPages(campaign: PlannedCampaign): Page[] {
  const { chronicle, latest, bouts } = campaign;
  const profiles = chronicle.players.map((player) => ({
    player,
    standing: latest.standings.find((standing) => standing.player === player.id),
    tally: tallyOf(bouts.get(player.id) ?? []),
  }));
  const annals = annalsIn(chronicle, spansOf(chronicle.turns).at(-1) ?? [], false);
  const props = { turn: latest.number, profiles, hasHeroes: chronicle.heroes.length > 0 };
  return [
    pageIn<PlayersProps>(campaign, ADDRESS.players, "players", props),
    ...profiles.map((profile) => playerPage(campaign, profile, annals)),
  ];
}
