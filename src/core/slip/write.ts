import { packContents, unpackContents } from "./contents.ts";
import { codeOf } from "./envelope.ts";
import { SLIP_LIMITS, type Slip } from "./slip.ts";

/** Opens every code, and is followed by the digit of its format. */
export const MARK = "CCSLIP";
export const FORMAT = 1;

/** A line that a phone shows whole. */
const LINE = /.{1,30}/g;

interface Options {
  /** Says whose slip it is, and for which turn. It is never left out. */
  readonly title: string;
  /** The orders in words. Those that do not fit are left out, and all are if the slip is secret. */
  readonly lines: readonly string[];
  /** From the player's personal link. Without it, the slip is neither signed nor encrypted. */
  readonly key?: string | undefined;
  readonly isSecret?: boolean;
}

function isWithinLimits(slip: Slip): boolean {
  try {
    return Boolean(unpackContents(packContents(slip)));
  } catch {
    return false;
  }
}

/** The message to send, or nothing if the slip is past its limits. */
export async function writeSlip(slip: Slip, options: Options): Promise<string | undefined> {
  const { title, lines, key, isSecret = false } = options;
  if (!isWithinLimits(slip)) return undefined;
  const code = `${MARK}${FORMAT}${await codeOf(slip, key, isSecret)}`.match(LINE) ?? [];
  const shown = isSecret ? [] : lines;
  for (let count = shown.length; count >= 0; count--) {
    const kept = [...shown.slice(0, count), ...(count < shown.length ? ["…"] : [])];
    const message = [title.slice(0, SLIP_LIMITS.text), ...kept, ...code].join("\n");
    if (message.length <= SLIP_LIMITS.message) return message;
  }
  return undefined;
}
