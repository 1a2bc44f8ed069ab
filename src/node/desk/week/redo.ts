/** Giving again, with the players' composer, an order that the turn has since gone on from. */

import { editsBetween, keysOf } from "../../../core/edit/differences.ts";
import type { Edit, Key } from "../../../core/edit/edit.ts";
import { Refusal } from "../../../core/language/refusal.ts";
import { offersIn } from "../../../core/session/offers.ts";
import { alternativesOf, editOf } from "../../../core/session/slips/choices.ts";
import type { Step } from "../../../core/slip/slip.ts";
import { says } from "../messages/week.ts";
import type { TurnText } from "./turn-text.ts";

/** The turn, open, as it stood just before what is written at a path. */
export function rewound(text: TurnText, path: readonly Key[]): TurnText {
  const { system, world } = text.latest;
  const placeOf = (own: readonly Key[]): number => world.order.indexOf(text.playerOf(own) ?? "");
  const others = keysOf(text.at(path.slice(0, 1))).map((id) => [...path.slice(0, 1), id]);
  const laterPlayers = others.filter((other) => placeOf(path) >= 0 && placeOf(other) > placeOf(path));
  const index = path.at(-1);
  const list = [text.at(path.slice(0, -1)) ?? []].flat();
  const fromHere = typeof index === "number" ? [...list.keys()].slice(index).map((at) => path.with(-1, at)) : [path];
  const laterKeys = system.phases.slice(text.phaseOf(path) + 1).flatMap(({ keys }) => keys);
  const dropped = [...fromHere.reverse(), ...laterPlayers, ...[...laterKeys, "end", "expect"].map((key) => [key])];
  return text.with([
    { op: "set", path: ["status"], value: "open" },
    ...dropped.map((one): Edit => ({ op: "remove", path: one })),
  ]);
}

/** Puts these steps in the place of a player's order, at `[key, player]` or an item under it. All else stays, dice included. */
export function redoEdits(text: TurnText, path: readonly Key[], steps: readonly Step[]): Edit[] {
  const [[key = "", , index], own, player = ""] = [path, path.slice(0, 2), text.playerOf(path)];
  const phase = text.latest.system.phases[text.phaseOf(path)];
  const elsewhere: Edit[] = [];
  let redone = rewound(text, path);
  for (const step of steps) {
    const [taken] = redone.turn && phase ? alternativesOf(step, offersIn(redone.turn, player, phase)) : [];
    if (!taken) throw new Refusal(says.notAwaited());
    const edit = editOf(taken);
    if (edit.path[0] !== key || edit.path[1] !== player) elsewhere.push(edit);
    redone = redone.with([edit]);
  }
  const [before, after] = [text.at(own), redone.at(own) ?? redone.at([key, player])];
  const later = Array.isArray(before) && typeof index === "number" ? before.slice(index + 1) : [];
  const given = [after ?? []].flat().filter((order) => order !== "pass");
  return [...editsBetween(before, later.length > 0 ? [...given, ...later] : after, own), ...elsewhere];
}
