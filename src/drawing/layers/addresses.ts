import { groupedBy } from "../../core/basics/collections.ts";
import { cellOf } from "../../core/map/address.ts";
import type { Point } from "../../core/map/point.ts";
import { plus } from "../geometry/plane.ts";
import type { Sheet } from "../sheet.ts";
import { between } from "../svg.ts";
import type { Label } from "./labels.ts";

/** Letters above and below the columns, and numbers beside the rows. */
function margins({ hexes, view, focus }: Sheet): Label[] {
  if (focus.length > 0) return [];
  const columns = groupedBy(hexes, ({ at }) => at.replace(/\d+/, ""));
  const rows = groupedBy(hexes, ({ at }) => String(cellOf(at).row + 1));
  const middle = (line: readonly Point[]): Point => between(line[0] ?? view, line[1] ?? line[0] ?? view);
  return [
    ...Array.from(columns, ([text, line]) =>
      [38, view.height - 23].map((y) => ({ text, x: middle(line).x, y: view.y + y })),
    ),
    ...Array.from(rows, ([text, line]) =>
      [29, view.width - 29].map((x) => ({ text, x: view.x + x, y: middle(line).y + 7 })),
    ),
  ]
    .flat()
    .map((label) => ({ ...label, kind: "margin" }));
}

/** At the top of each hex, or at its side where a crown or a banner stands in the way. */
export function addressLabels(sheet: Sheet): Label[] {
  if (sheet.placeMap) return [];
  const tall = new Set(
    sheet.overlay.markers.filter(({ icon }) => icon === "capital" || icon === "army").map(({ at }) => at),
  );
  const addresses = sheet.hexes.map(
    (hex): Label => ({
      kind: "address",
      text: hex.at,
      ...plus(hex, tall.has(hex.at) ? { x: -40, y: 0 } : { x: 0, y: -33 }),
    }),
  );
  return [...margins(sheet), ...addresses];
}
