import { fold, type PlayerId, refuse, remembered, type Spelling, spellingWith, spelt, things } from "../../kit.ts";
import { empireOf, type Turn } from "./game.ts";
import { says } from "./messages/setup.ts";
import { BUILDINGS, kinds, RACES } from "./messages/terms.ts";
import { clubRaces, type RaceEntry, type Tables } from "./tables.ts";

/** A race's rules, with those of the race that it is `like` filled in. */
type Race = Omit<RaceEntry, "slot" | "like" | "builds" | "costs"> & {
  readonly builds: readonly string[];
  readonly costs: { readonly claim?: number; readonly conquer?: number; readonly raid?: number };
};

const ORDINARY: Race = { builds: [], costs: {} };

function overlaid(base: Race, { slot: _, like: __, builds, costs, ...own }: RaceEntry, buildings: Spelling): Race {
  const { name: _name, ...inherited } = base;
  return {
    ...inherited,
    ...own,
    costs: { ...base.costs, ...costs },
    builds: builds?.map((slot) => spelt(slot, buildings)) ?? base.builds,
  };
}

function resolve(tables: Tables): ReadonlyMap<string, Race> {
  const layers = [...tables["race-rules"], ...clubRaces(tables)];
  const ids = spellingWith(kinds.race, RACES, new Map(layers));
  const buildings = spellingWith(things.building, BUILDINGS, tables.buildings);

  function raceNamed(id: string, descendants: readonly string[]): Race {
    const entries = layers.filter(([other]) => fold(other) === fold(id)).map(([, entry]) => entry);
    const like = entries.findLast((entry) => entry.like)?.like;
    if (like && descendants.includes(id)) refuse(like, says.likeItself());
    const base = like ? raceNamed(spelt(like, ids), [...descendants, id]) : ORDINARY;
    return entries.reduce((race, entry) => overlaid(race, entry, buildings), base);
  }
  return new Map(ids.words.map((id) => [id, raceNamed(id, [])]));
}

export const racesOf = remembered(resolve);

/** What a player's people are, even where races have no rules. */
export const natureOf = (turn: Turn, player: PlayerId): Race =>
  racesOf(turn.tables).get(empireOf(turn, player).race) ?? ORDINARY;

export const raceOf = (turn: Turn, player: PlayerId | undefined): Race =>
  player === undefined || turn.tables.races === false ? ORDINARY : natureOf(turn, player);
