import { refuse } from "../../../kit.ts";
import { type Name, namesIn } from "../formulas/terms.ts";
import { says } from "../messages/rules.ts";
import type { Rules } from "./model.ts";

const OWNERS = "owned-by";
const OF_OWNERS = ["places", "total", "touching", "linked"];

function sourceOf(name: Name): string[] {
  if (name.kind === "figure") return [name.id];
  if (name.kind !== "word") return [];
  if (name.word === "everyone") return [name.of ?? ""];
  if (name.word === "rank") return ["rank"];
  return OF_OWNERS.includes(name.word) ? ["places"] : [];
}

/** What a figure, `rank` or `places` is worked out from. */
function sourcesOf({ figures, ranking, ladder, ownedBy }: Rules, id: string): readonly string[] {
  if (id === "rank") return ladder ? [] : ranking;
  if (id === "places") return ownedBy ? [ownedBy.id] : [];
  const formula = figures.get(id)?.is;
  return formula ? namesIn(formula.term).flatMap(sourceOf) : [];
}

/** Refuses a figure that depends on itself, through `rank` or `owned-by` too. */
export function checkCycles(rules: Rules): void {
  for (const { id, is } of rules.figures.values()) {
    const ways = new Map<string, string[]>([[id, [id]]]);
    for (const [reached, way] of ways) {
      for (const source of sourcesOf(rules, reached)) {
        const further = [...way, source === "places" ? OWNERS : source];
        if (is && source === id) refuse(is.slot, says.cycle({ name: id, way: further.join(" → ") }));
        if (!ways.has(source)) ways.set(source, further);
      }
    }
  }
}
