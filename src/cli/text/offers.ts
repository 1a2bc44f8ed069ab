import { groupedBy } from "../../core/basics/collections.ts";
import { asWritten } from "../../core/edit/apply.ts";
import { asRead, nested, type Written } from "../../core/edit/edit.ts";
import { flowText, isMapping } from "../../core/edit/yaml-text.ts";
import type { Blank, Offer } from "../../core/engine/orders/offers.ts";
import type { Slot } from "../../core/input/slot.ts";
import { valueAt } from "../../core/input/words/respell.ts";
import { columns } from "../../core/language/columns.ts";
import type { Value } from "../../core/language/phrase.ts";
import { label, say, type Voice } from "../../core/language/say.ts";
import { filledIn, type PhaseOffers } from "../../core/session/offers.ts";
import { oddsOf } from "../messages/explain.ts";
import { says } from "../messages/options.ts";

/** Of offers that differ only by their target. Any more share a line. */
const MOST_ALIKE = 8;
const MOST_TARGETS = 24;

function sampleOf(blank: Blank): Written {
  if (blank.kind === "split") return { [blank.among[0] ?? ""]: blank.total };
  return blank.kind === "number" ? blank.min : blank.kind === "text" ? "…" : (blank.among[0] ?? "…");
}

/** What to write under the player's name or, where there is none, under the phase's key or in its item. */
function orderOf(offer: Offer, player: string, { keys }: PhaseOffers["phase"], file: Slot): string {
  const edit = filledIn(
    offer,
    offer.blanks.map((blank) => (blank.isOptional && !offer.total ? undefined : sampleOf(blank))),
  );
  const spelt = asWritten(edit, file);
  if (!("value" in spelt)) return "";
  const { op, path } = edit;
  const item = path.findLastIndex((key) => typeof key === "number");
  const known = item >= 0 ? item + 1 : path[0] !== keys[0] ? 0 : path[1] === player ? 2 : 1;
  const rest = op === "append" ? [] : spelt.path.slice(known);
  const written = asRead(nested(rest, spelt.value));
  const isBare = isMapping(written) && Object.keys(written).length === 1 && (op === "append" || rest.length > 0);
  const text = flowText(written).replaceAll('"…"', "…");
  return (op === "append" ? "- " : "") + (isBare ? text.slice(2, -2) : text);
}

function choicesIn(blank: Blank, { edit }: Offer, file: Slot): Value[] {
  if (blank.kind === "number")
    return blank.max > blank.min ? [says.between({ label: blank.label, min: blank.min, max: blank.max })] : [];
  const among =
    blank.kind === "text" || blank.kind === "split"
      ? []
      : valueAt(
          [...edit.path, ...blank.path].reduce((slot: Slot, key) => slot.at(key), file),
          blank.among,
        );
  return among.length > 1 ? [says.among({ label: blank.label, among: shortened(among) })] : [];
}

const shortened = (ids: readonly string[]): string =>
  [...ids.slice(0, MOST_TARGETS), ...(ids.length > MOST_TARGETS ? ["…"] : [])].join(", ");

/** The offers to show, each with the other targets that it stands for. */
function linesOf(offers: readonly Offer[]): [Offer, string[]][] {
  const alike = groupedBy(offers, ({ action, piece, cost, odds }) => JSON.stringify([action, piece?.id, cost, odds]));
  const lines = new Map(offers.map((offer): [Offer, string[]] => [offer, []]));
  for (const [first, ...others] of alike.values()) {
    const targets = [...new Set(others.flatMap(({ at }) => at ?? []))];
    if (targets.length < MOST_ALIKE) continue;
    lines.set(first, targets);
    for (const other of others) lines.delete(other);
  }
  return [...lines];
}

/** How each order is written, its odds where any has them, what it does, and its cost. */
export function offerTable({ phase, offers }: PhaseOffers, player: string, voice: Voice, file: Slot): string {
  const rows = linesOf(offers).map(([offer, others]) => {
    const { text, odds, cost, blanks } = offer;
    const also = others.length > 0 ? [says.also({ places: shortened(others) })] : [];
    const details = [
      ...also,
      ...blanks.filter(({ isOptional }) => !isOptional).flatMap((blank) => choicesIn(blank, offer, file)),
      ...(cost === undefined ? [] : [cost]),
    ];
    return [
      `  ${orderOf(offer, player, phase, file)}`,
      odds === undefined ? "" : say(oddsOf(odds), voice),
      [label(text, voice), ...details.map((detail) => say(detail, voice))].join(" · "),
    ];
  });
  const isUsed = (_: string, index: number): boolean => rows.some((row) => row[index]);
  return `${label(phase.title, voice)}\n${columns(rows.map((row) => row.filter(isUsed)))}`;
}
