import { type Ending, known, type PlaceId, type PlayerId, type StateFields, slug, tiers } from "../../kit.ts";
import { postsOf } from "./banners.ts";
import { worded } from "./formulas/wording.ts";
import { memberOf, type Turn } from "./game.ts";
import { tagsOf } from "./land.ts";
import { says } from "./messages/log.ts";
import { Reckoning, rankIn } from "./reckoning.ts";
import { TALLIES } from "./rules/model.ts";
import { campOf, campsOf, membersOf } from "./teams.ts";

/** Teams are ranked as players are. */
export const teamTiers = (now: Reckoning): string[][] =>
  tiers([...now.turn.state.teams.keys()], (team) => now.scoreOf(membersOf(now.turn, team)));

/** A team that everyone has left keeps its own figures. */
export function figureOfTeam(now: Reckoning, team: string, id: string): number {
  const figure = now.rules.figures.get(id);
  const own = figure?.per === "team" && !figure.is ? known(now.turn.state.teams, team).purse.get(id) : undefined;
  return own ?? now.figureOfCamp(membersOf(now.turn, team), id);
}

/** Of the players who meet `victory`, the best ranked win, with their teams. After the last turn, the best ranked team does. */
export function victory(turn: Turn): Ending | undefined {
  const now = new Reckoning(turn);
  const { victory: goal } = now.rules;
  const withTeams = (players: readonly PlayerId[]): PlayerId[] =>
    turn.inCampaignOrder(players.flatMap((one) => campOf(turn, one)));
  const met = goal ? turn.world.players.filter((player) => now.value(goal, { player }) !== 0) : [];
  if (goal && met.length > 0) {
    return { winners: withTeams(turn.leaders(met)), why: says.victory({ test: worded(now.rules, goal.term, true) }) };
  }
  const { turns } = turn.tables;
  if (turns === "none" || turn.number < turns || turn.state.teams.size === 0) return undefined;
  const captains = campsOf(turn).flatMap((camp) => camp.slice(0, 1));
  const [best = []] = tiers(captains, (captain) => now.scoreOf(campOf(turn, captain)));
  return { winners: withTeams(best), why: says.bestTeam({ turns }) };
}

const byId = <T>(ids: Iterable<string>, entryOf: (id: string) => T): Record<string, T> =>
  Object.fromEntries(Array.from(ids, (id) => [id, entryOf(id)]));

export function stateFields(turn: Turn): StateFields {
  const now = new Reckoning(turn);
  const { figures, titles, banners, ownedBy } = now.rules;
  const { teams } = turn.state;
  const counted = [...figures.keys(), ...TALLIES];
  const local = [...figures.values()].filter(({ per }) => per === "place").map(({ id }) => id);
  const levels = teamTiers(now);
  const ownerOf = (at: PlaceId): string | null => {
    const [holder] = now.holders(at);
    return holder === undefined ? null : ((ownedBy && memberOf(turn, holder).team) ?? holder);
  };
  const placeOf = (at: PlaceId): object => ({
    owner: ownerOf(at),
    tags: tagsOf(turn, at).toSorted(alphabetically),
    ...byId(local, (id) => byId(turn.world.players, (player) => now.figureAt(player, id, at))),
  });
  return {
    player: (player) => ({
      rank: now.rank(player),
      ...byId(counted, (id) => now.figure(player, id)),
      ...(teams.size > 0 && { team: memberOf(turn, player).team ?? null }),
      ...(banners && { banners: postsOf(turn, player) }),
    }),
    hex: ({ at }) => ({ owner: ownerOf(at) }),
    others: {
      places: byId(turn.map.ids, placeOf),
      teams: byId(teams.keys(), (team) => ({
        rank: rankIn(levels, team),
        ...byId(counted, (id) => figureOfTeam(now, team, id)),
      })),
      titles: Object.fromEntries(titles.map((title) => [title.id, now.holdersOfTitle(title)])),
    },
  };
}

const alphabetically = (a: string, b: string): number => (slug(a) < slug(b) ? -1 : 1);
