import { keysOf } from "../../../core/edit/differences.ts";
import type { Key } from "../../../core/edit/edit.ts";
import type { Audience } from "../../../core/engine/events.ts";
import { preludeKeysOf } from "../../../core/engine/replay/phases.ts";
import { hasSecrets } from "../../../core/engine/situation/situation.ts";
import { hasSecretOrders } from "../../../core/slip/message.ts";
import { GM } from "../../../core/slip/slip.ts";
import type { Desk } from "../desk.ts";
import type { TurnText } from "./turn-text.ts";

/** The GM, as far as they may see a turn. */
export interface Onlooker {
  readonly seesAll: boolean;
  /** Whose battle forms they are given. */
  readonly author: string;
  sees(audience: Audience): boolean;
  /** Whether they may be shown what the turn's file holds at a path. */
  reads(path: readonly Key[]): boolean;
  /** A problem may speak of any order, so its words are shown only where none is secret. */
  readonly readsProblems: boolean;
}

/** No battle has this player, who is therefore asked only what is public. */
const NOBODY = " ";

const PUBLIC_KEYS: readonly Key[] = ["title", "date", "deadline", "draft", "absent", "leave", "end"];
const RUMOURS_SECRETS = ["to", "truth", "planted-by"];

export async function onlookerOn(desk: Desk, text: TurnText): Promise<Onlooker> {
  const { latest, turn } = text;
  const [seesAll, sees, { role }] = [await desk.seesAll(), await desk.sight(), desk];
  const { system } = latest;
  const plays = typeof role === "object" ? role.plays : undefined;
  const isHiding = hasSecretOrders(latest) && turn?.isOpen;
  // Of a turn that cannot be played, nobody can tell whose orders wait unseen.
  const firstUnseen = hasSecrets(system) || isHiding || !turn ? 0 : (turn.waiting[0]?.phase ?? Infinity);

  function reads(path: readonly Key[]): boolean {
    const [[key = "", inner], phase] = [path, text.phaseOf(path)];
    if (phase >= 0) return phase < firstUnseen || (plays !== undefined && text.playerOf(path) === plays);
    if (key === "rumours") {
      const rumours = [text.at(path.slice(0, inner === undefined ? 1 : 2)) ?? []].flat();
      return rumours.every((rumour) => keysOf(rumour).every((one) => !RUMOURS_SECRETS.includes(one)));
    }
    const mayTouchSecrets = key === "rulings" || key === "join" || preludeKeysOf(system).includes(`${key}`);
    return mayTouchSecrets ? !hasSecrets(system) : PUBLIC_KEYS.includes(key);
  }

  return {
    seesAll,
    author: seesAll || !hasSecrets(system) ? GM : (plays ?? NOBODY),
    sees,
    reads: (path) => seesAll || reads(path),
    readsProblems: seesAll || firstUnseen === Infinity,
  };
}
