import { groupedBy } from "../../../core/basics/collections.ts";
import { ICONS } from "../../../core/chronicle/vocabulary.ts";
import type { Point } from "../../../core/map/point.ts";
import { plus } from "../../geometry/plane.ts";
import { holderOf, sideOf } from "../../holders.ts";
import type { Sheet } from "../../sheet.ts";
import type { Token } from "../token.ts";
import { placedTilesOf } from "./seats.ts";

/** Round a place's sign, best first. Its foot is for the name. */
// biome-ignore format: points read best in a row
const AROUND: readonly Point[] = [
  { x: 48, y: -28 }, { x: -48, y: -28 }, { x: 66, y: 16 }, { x: -66, y: 16 }, { x: 20, y: -62 }, { x: -20, y: -62 },
];

/** A capital or the holder's shield has the middle of a place, and all else stands round it. A planet keeps its face. */
export function signsOf(sheet: Sheet): Token[] {
  const standing = groupedBy(sheet.overlay.markers, ({ at }) => at);
  return placedTilesOf(sheet).flatMap((seat) => {
    const markers = standing.get(seat.at)?.toSorted((a, b) => ICONS.indexOf(a.icon) - ICONS.indexOf(b.icon)) ?? [];
    const held = holderOf(seat);
    // A capital that has fallen stands aside for its conqueror.
    const capital = markers.find(
      ({ icon, player }) =>
        icon === "capital" && (!held || !player || [player, sideOf(sheet.board, player)].includes(held)),
    );
    const holder = sheet.players.get(capital?.player ?? held);
    const isPlanet = sheet.look === "night" && seat.form !== "region";
    const scale = (isPlanet ? 0.62 : capital ? 0.8 : 0.86) * seat.size;
    const middle = plus(seat, isPlanet ? { x: -27, y: 20 } : { x: 0, y: 0 }, seat.size);
    const others = markers
      .filter((marker) => marker !== capital)
      .map(({ icon, player, badge }, index) => ({
        ...plus(seat, AROUND[index % AROUND.length] ?? seat, seat.size),
        icon,
        badge,
        player: sheet.players.get(player),
        scale: (icon === "army" ? 0.92 : 0.72) * seat.size,
      }));
    return [...(holder ? [{ ...middle, icon: capital?.icon, player: holder, scale }] : []), ...others];
  });
}
