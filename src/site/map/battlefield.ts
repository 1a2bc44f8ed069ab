import type { PublishedTurn } from "../../core/chronicle/turn.ts";
import type { PlaceId } from "../../core/map/topology.ts";

/** What the lines of a battle light: where it was fought, or else the land that it won, or else its players' lands. */
export function battlefieldOf({ battles, chapters, board }: PublishedTurn, number: number): PlaceId[] {
  const battle = battles.find((each) => each.number === number);
  if (!battle) return [];
  if (battle.at !== undefined) return [battle.at];
  const entries = chapters.flatMap((chapter) => chapter.entries).filter((entry) => entry.battle === number);
  const spoils = new Set(entries.flatMap(({ hexes = [] }) => hexes));
  if (spoils.size > 0) return [...spoils];
  const players = [...battle.attackers, ...battle.defenders].map(({ player }) => player);
  return board.tiles.filter(({ owner }) => owner !== undefined && players.includes(owner)).map(({ at }) => at);
}
