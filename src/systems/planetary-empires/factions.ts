import {
  type Emblem,
  type Formula,
  known,
  type PlayerId,
  refuse,
  remembered,
  type Spelling,
  spellingWith,
  spelt,
  type Value,
} from "../../kit.ts";
import { forceOf, type Turn } from "./game.ts";
import { says } from "./messages/setup.ts";
import { FACTIONS, kinds, type Side } from "./messages/terms.ts";
import { FACTION_VALUES, type FactionEntry, standardFactions, type Tables } from "./tables.ts";

type Standard = keyof typeof FACTIONS;

/** A faction's figures, with those of the faction that it is `like` filled in. */
interface Faction extends Readonly<Record<(typeof FACTION_VALUES)[number], Formula>> {
  readonly name: Value;
  readonly side: Side;
  readonly colour: string | undefined;
  readonly emblem: Emblem | undefined;
}

const EMBLEMS: Record<Standard, Emblem> = {
  "imperial-guard": "eagle",
  "space-marines": "fist",
  "blood-angels": "chalice",
  "space-wolves": "wolf",
  necrons: "skull",
  "dark-eldar": "serpent",
  daemons: "eye",
};

export const factionNames = ({ factions }: Tables): Spelling => spellingWith(kinds.faction, FACTIONS, factions);

function resolve(tables: Tables): ReadonlyMap<string, Faction> {
  const names = factionNames(tables);

  function inherited(id: string, descendants: readonly string[]): FactionEntry {
    const entry = known(tables.factions, id);
    if (!entry.like) return entry;
    if (descendants.includes(id)) refuse(entry.like, says.likeItself());
    return { ...inherited(spelt(entry.like, names), [...descendants, id]), ...entry };
  }

  function completed(id: string, { name, colour, emblem, slot }: FactionEntry): Faction {
    const whole = inherited(id, []);
    const key = (["side", ...FACTION_VALUES] as const).find((needed) => whole[needed] === undefined);
    if (key) refuse(slot, says.incomplete({ id, key: slot.at(key).name }));
    const usual = standardFactions.find(id);
    return {
      ...(whole as Required<FactionEntry>),
      name: name ?? (usual ? FACTIONS[usual] : id),
      colour,
      emblem: emblem ?? (usual && EMBLEMS[usual]),
    };
  }
  return new Map(Array.from(tables.factions, ([id, entry]) => [id, completed(id, entry)]));
}

export const factionsOf = remembered(resolve);

/** By any spelling of its id, since a later house rule may spell it anew. */
export function factionNamed(tables: Tables, id: string): Faction {
  const factions = factionsOf(tables);
  return factions.get(id) ?? known(factions, factionNames(tables).find(id) ?? id);
}

export const factionOf = (turn: Turn, player: PlayerId): Faction =>
  factionNamed(turn.tables, forceOf(turn, player).faction);

export const playersOf = (turn: Turn, side: Side): PlayerId[] =>
  turn.world.players.filter((player) => factionOf(turn, player).side === side);
