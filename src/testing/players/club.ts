import { expect } from "vitest";
import type { Edit } from "../../core/edit/edit.ts";
import { rulesOf } from "../../systems/club/game.ts";
import { club } from "../../systems/club/system.ts";
import { campaignOf, chronicleAt, entriesOf, expectFiguresExplained, type Files } from "../campaigns.ts";
import { Chance } from "../chance.ts";
import { reordered } from "../invariants.ts";
import { playedOut } from "./played-out.ts";
import { anyOf, randomTurn, type Table } from "./random.ts";

/** Any result that the club's rules know, for a battle that is written or that two banners owe. */
function result(turn, { slot, players }, chance): Edit[] {
  const { results, "battle-numbers": names } = turn.tables;
  const isWritten = slot.path.length > 1;
  const path = isWritten ? slot.path.slice(0, 2) : ["battles", turn.orders.battles?.length ?? 0];
  const grade = chance.oneIn(2) ? chance.pick(results) : undefined;
  const won = { winner: chance.pick(players), ...(grade && { result: grade }) };
  const counts = () => Object.fromEntries(players.map((player) => [player, chance.die(6)]));
  const keys = {
    ...(chance.oneIn(4) ? { result: chance.pick(["draw", "unplayed"]) } : won),
    ...(names.length > 0 && { numbers: Object.fromEntries(names.map((name) => [name, counts()])) }),
  };
  if (isWritten) return Object.entries(keys).map(([key, value]) => ({ op: "set", path: [...path, key], value }));
  const { at } = turn.battles.find(({ keys }) => !keys);
  return [{ op: "append", path: ["battles"], value: { between: players, at, ...keys } }];
}

/** A battle is fought before the next is declared, and none is declared while banners owe one. */
function choose(offers, chance, turn) {
  const isBusy = turn.needs.some(({ kind, slot }) => slot.path[0] === "battles" && kind !== "orders");
  const isAttack = ({ edit }) => `${edit.path}` === "battles";
  const isStale = ({ edit }) => edit.path[2] === "then" && edit.path[1] < turn.orders.battles.length - 1;
  const open = offers.filter((offer) => !isStale(offer) && !(isBusy && isAttack(offer)));
  return open.length > 0 ? anyOf(open, chance) : undefined;
}

export const TABLE: Table = { result, choose, steps: 3 };

/** Plays any campaign of `rules: club` at random, from its campaign.yaml and map.yaml, until it is won or `turns` are played. */
export function playCampaign(files: Files, { seed, turns, tries = 0 }): Files {
  return playedOut(club, { ...files }, turns, new Chance(seed), randomTurn(TABLE, tries));
}

/** What holds under any club's rules: events explain every figure and owner, limits hold, no place ends with two banners, and the order of keys is nothing. */
export async function expectClubSound(files: Files, seed: number) {
  const written = await chronicleAt(campaignOf(files));
  const { chronicle, last } = written;
  expect(chronicle.turns.flatMap(({ battles }) => battles).length).toBeGreaterThan(0);
  expectFiguresExplained(chronicle);
  const limited = [...rulesOf(last).figures.values()].filter(({ per }) => per !== "place");
  for (const turn of chronicle.turns.slice(1)) {
    const { tiles, markers } = turn.board;
    const before = chronicle.turns[turn.number - 1].board.tiles;
    const moved = tiles.filter(
      ({ owner, team }, index) => owner !== before[index].owner || team !== before[index].team,
    );
    expect(entriesOf(turn).flatMap(({ hexes = [] }) => hexes)).toEqual(
      expect.arrayContaining(moved.map(({ at }) => at)),
    );
    const posts = markers.filter(({ icon }) => icon === "army").map(({ at }) => at);
    expect(new Set(posts).size).toBe(posts.length);
    for (const { figures } of turn.standings) {
      expect(limited.filter(({ id, min, max }) => !(figures[id] >= min && figures[id] <= max))).toEqual([]);
    }
  }
  expect((await chronicleAt(campaignOf(reordered(files, new Chance(seed))))).chronicle).toEqual(chronicle);
  return written;
}
