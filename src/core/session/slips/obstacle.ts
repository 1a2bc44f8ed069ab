import type { Edit } from "../../edit/edit.ts";
import { hasSecrets } from "../../engine/situation/situation.ts";
import { hasSecretOrders, worded } from "../../slip/message.ts";
import type { Step } from "../../slip/slip.ts";
import { offersIn } from "../offers.ts";
import { faultsOf } from "../roll.ts";
import { alternativesOf, editOf } from "./choices.ts";
import type { TurnDraft } from "./draft.ts";

/**
 * What the rules have against a step that cannot be written. A slip only names its offer, which is therefore looked for
 * where the phase began. Nothing is said where a rule's words could give a secret away.
 */
export function obstacleTo(draft: TurnDraft, player: string, key: string, step: Step): string | undefined {
  const { turn } = draft;
  const phases = turn.system.phases.slice(draft.phaseOf(key));
  if (!phases[0] || hasSecrets(turn.system) || hasSecretOrders(turn)) return undefined;
  const start = draft.trying(phases.flatMap(({ keys }) => keys.map((one): Edit => ({ op: "remove", path: [one] }))));
  const [edit] = alternativesOf(step, start ? offersIn(start, player, phases[0]) : []).map(editOf);
  const tried = edit && draft.trying([edit]);
  if (!tried) return undefined;
  const own = edit.path.reduce((slot, inner) => slot.at(inner), tried.orders.slot).node;
  const fault = faultsOf(tried).find(({ offset }) => own && own.start <= offset && offset <= own.end);
  return fault && worded(turn, fault.message).replace(/\.$/, "");
}
