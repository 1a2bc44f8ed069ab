import { fold, type PlaceId, type PlayerId, sum } from "../../../kit.ts";
import { memberOf, playedBy, type Turn } from "../game.ts";
import { hasTag, numberAt, tagAmong } from "../land.ts";
import type { Word } from "../messages/terms.ts";
import type { Name } from "./terms.ts";

/** A battle, as formulas read it. */
export interface Field {
  readonly attackers: readonly PlayerId[];
  readonly winners: readonly PlayerId[];
  rivalsOf(player: PlayerId): readonly PlayerId[];
  scoreOf(player: PlayerId): number;
  numberOf(name: string, player: PlayerId): number;
  supportOf(player: PlayerId): number;
  isFortified(player: PlayerId): boolean;
}

/** Whom and what a formula is about. */
export interface About {
  readonly player: PlayerId;
  readonly here?: PlaceId | undefined;
  readonly field?: Field | undefined;
  readonly roll?: number | undefined;
  /** Those that an action's order gives. */
  readonly numbers?: ReadonlyMap<string, number> | undefined;
}

/** What formulas ask of the campaign as it stands. */
interface Facts {
  readonly turn: Turn;
  rank(player: PlayerId): number;
  standing(player: PlayerId): PlaceId[];
  figure(player: PlayerId, id: string): number;
  figureAt(player: PlayerId, id: string, at: PlaceId): number;
  isFriendly(player: PlayerId, at: PlaceId): boolean;
  friendlyAround(player: PlayerId, at: PlaceId): PlaceId[];
}

type Reader<Known = About> = (now: Facts, about: Known, of: string | undefined) => number | boolean | undefined;

/** All about here reads 0 in a battle with no place. */
const atPlace =
  (read: Reader<{ player: PlayerId; here: PlaceId }>): Reader =>
  (now, { player, here }, of) =>
    here !== undefined && read(now, { player, here }, of);

const READERS: Record<Word, Reader> = {
  turn: ({ turn }) => turn.state.turn,
  rank: (now, { player }) => now.rank(player),
  wins: ({ turn }, { player }) => memberOf(turn, player).wins,
  draws: ({ turn }, { player }) => memberOf(turn, player).draws,
  losses: ({ turn }, { player }) => memberOf(turn, player).losses,
  played: ({ turn }, { player }) => playedBy(memberOf(turn, player)),
  player({ turn }, { player }, of = "") {
    const { numbers, tags } = memberOf(turn, player);
    return numbers.get(fold(of)) ?? tagAmong(tags, of) !== undefined;
  },
  places: (now, { player }, of) => now.standing(player).filter((at) => !of || hasTag(now.turn, at, of)).length,
  total: (now, { player }, of = "") => sum(now.standing(player).map((at) => numberAt(now.turn, at, of) ?? 0)),
  place: atPlace(({ turn }, { here }, of = "") => numberAt(turn, here, of) ?? hasTag(turn, here, of)),
  everyone: atPlace((now, { here }, of = "") => sum(now.turn.world.players.map((one) => now.figureAt(one, of, here)))),
  touching: atPlace((now, { player, here }, of) =>
    sum(now.friendlyAround(player, here).map((at) => (of ? (numberAt(now.turn, at, of) ?? 0) : 1))),
  ),
  linked: atPlace((now, { player, here }, of = "") => {
    const chain = now.turn.map.reach(here, (at) => now.isFriendly(player, at));
    return [...chain.keys()].some((at) => hasTag(now.turn, at, of));
  }),
  attacking: (_, { player, field }) => field?.attackers.includes(player),
  won: (_, { player, field }) => field?.winners.includes(player),
  score: (_, { player, field }) => field?.scoreOf(player),
  support: (_, { player, field }) => field?.supportOf(player),
  fortified: (_, { player, field }) => field?.isFortified(player),
  roll: (_, { roll }) => roll,
};

/** What a name of a formula stands for. What is not written reads 0. */
export function readName(now: Facts, name: Name, about: About): number {
  const { player, here, field, numbers } = about;
  switch (name.kind) {
    case "word":
      return Number(READERS[name.word](now, about, name.of) ?? 0);
    case "figure":
      if (!name.isHere) return now.figure(player, name.id);
      return here === undefined ? 0 : now.figureAt(player, name.id, here);
    case "battle-number":
      return field?.numberOf(name.id, player) ?? 0;
    case "order-number":
      return numbers?.get(name.id) ?? 0;
    case "rival":
      return field
        ? Math.max(...field.rivalsOf(player).map((rival) => readName(now, name.name, { ...about, player: rival })))
        : 0;
  }
}
