import type { Revelation, Rumour } from "../../chronicle/turn.ts";
import type { Value } from "../../language/phrase.ts";
import { say, type Voice } from "../../language/say.ts";
import type { Event } from "../events.ts";
import type { RumourKeys } from "../keys/keys.ts";
import { mention } from "../messages/mention.ts";
import { says } from "../messages/turns.ts";
import type { Turn } from "../turn.ts";

function placeOf(hex: string, voice: Voice): Rumour["about"] {
  return { hex, name: voice.hexName?.(hex) && say(mention.hex({ hex }), voice) };
}

/** Field by field: the truth and who planted it stay behind. */
export const rumourOf = ({ text, source, about, to }: RumourKeys, voice: Voice): Rumour => ({
  text,
  source,
  about: about?.hex === undefined ? about : placeOf(about.hex, voice),
  to: to && [...to],
});

function verdictOf(truth: string | boolean): Value {
  if (typeof truth === "string") return truth;
  return truth ? says.itWasTrue() : says.itWasFalse();
}

export interface UntoldTruth {
  readonly keys: Omit<RumourKeys, "slot">;
  readonly turn: number;
  /** Its place among its turn's published rumours, if it is one. */
  readonly index: number | undefined;
}

/** Keeps the truth of each rumour until its time comes. */
export class RumourKeeper {
  readonly #withPrivate: boolean;
  /** The truths still untold. */
  secrets: UntoldTruth[] = [];

  constructor(withPrivate: boolean) {
    this.#withPrivate = withPrivate;
  }

  /** The rumours that a turn publishes. */
  hear(turn: Turn, voice: Voice): Rumour[] {
    const all = turn.orders.rumours ?? [];
    const published = all.filter(({ to }) => !to || this.#withPrivate);
    for (const rumour of all.filter((one) => one.truth !== undefined || one["planted-by"] !== undefined)) {
      const { slot: _, ...keys } = rumour;
      const index = published.indexOf(rumour);
      this.secrets.push({ keys, turn: turn.number, index: index < 0 ? undefined : index });
    }
    return published.map((keys) => rumourOf(keys, voice));
  }

  /** The truths that are due: for the site, and for those who alone heard a rumour. */
  reveal(turn: Turn, isSealing: boolean): { revelations: Revelation[]; whispers: Event[] } {
    const isDue = ({ keys }: UntoldTruth): boolean =>
      isSealing || (keys.reveal !== undefined && keys.reveal <= turn.number);
    const due = this.secrets.filter(isDue);
    this.secrets = this.secrets.filter((secret) => !isDue(secret));
    return {
      revelations: due.flatMap(({ keys, turn: heard, index }) =>
        index === undefined
          ? []
          : [{ turn: heard, index, text: keys.text, truth: keys.truth, plantedBy: keys["planted-by"] }],
      ),
      whispers: due.flatMap(({ keys: { text, truth, to } }) => {
        if (!to || truth === undefined) return [];
        return [{ audience: to, text: says.truthOf({ text, truth: verdictOf(truth) }) }];
      }),
    };
  }
}
