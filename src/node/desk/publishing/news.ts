import { groupedBy } from "../../../core/basics/collections.ts";
import type { Value } from "../../../core/language/phrase.ts";
import { type Item, KINDS, type Kind } from "../../campaigns/publishing/contents.ts";
import type { ItemChange } from "../../campaigns/publishing/editions.ts";
import { says, THINGS } from "../messages/publish.ts";

const MOST_NAMED = 5;

type Fate = ItemChange["fate"];

/** What will change for readers, under four headings. */
export type News<Line> = Readonly<Record<"new" | "corrected" | "changed" | "gone", readonly Line[]>>;

/** Turns in a row are given by their ends, and a long list is cut short. */
function namesOf(kind: Kind, items: readonly Item[]): Value {
  const names = items.map(({ name }) => name);
  const [first = "", last = ""] = [names[0], names.at(-1)];
  const isRun = ["turn", "story"].includes(kind) && Number(last) - Number(first) === names.length - 1;
  if (isRun && names.length > 2) return says.fromTo({ first, last });
  const more = names.length - MOST_NAMED;
  return more > 1 ? [...names.slice(0, MOST_NAMED), says.more({ count: more })] : names;
}

function lineOf(fate: Fate, kind: Kind, items: readonly Item[]): Value {
  const values = { names: namesOf(kind, items), count: items.length };
  if (fate === "finished" || fate === "advanced") return says[fate](values);
  if (fate === "changed" && kind === "turn") return says.retouched(values);
  if (fate === "changed" && kind === "campaign") return says.recast();
  return THINGS[kind](values);
}

/** `titleOf` names the campaigns other than the one at hand, whose lines come after its own. */
export function newsOf(
  differences: readonly ItemChange[],
  titleOf: (slug: string | undefined) => string | undefined,
): News<Value> {
  const campaigns = [...groupedBy(differences, ({ item }) => item.campaign)].sort(
    ([one], [other]) => Number(titleOf(one) !== undefined) - Number(titleOf(other) !== undefined),
  );
  const linesOf = (...fates: Fate[]): Value[] =>
    campaigns.flatMap(([slug, own]) =>
      KINDS.flatMap((kind) =>
        fates.flatMap((fate) => {
          const items = own.filter((one) => one.fate === fate && one.item.kind === kind).map(({ item }) => item);
          if (items.length === 0) return [];
          const [line, campaign] = [lineOf(fate, kind, items), titleOf(slug)];
          return campaign && (kind !== "campaign" || fate === "changed") ? says.within({ line, campaign }) : line;
        }),
      ),
    );
  return {
    new: linesOf("finished", "new", "advanced"),
    corrected: linesOf("corrected"),
    changed: linesOf("changed"),
    gone: linesOf("gone"),
  };
}
