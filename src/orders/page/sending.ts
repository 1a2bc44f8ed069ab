import { useEffect, useState } from "preact/hooks";
import type { Composer } from "../../core/compose/composer.ts";
import type { PlayerId } from "../../core/engine/world.ts";
import { messageOf } from "../../core/slip/message.ts";

export interface Sender {
  readonly campaign: { readonly slug: string; readonly title: string };
  readonly player: PlayerId;
  readonly key: string | undefined;
}

/** Nothing while it is being written, and no text if it is too long. */
type Message = { readonly text: string | undefined } | undefined;

/**
 * Written ahead of the tap, since Safari shares or copies only what is ready at once. It is dated anew whenever the
 * player comes back to the page, so that it outranks what they have sent from elsewhere meanwhile.
 */
export function useMessage(composer: Composer, sender: Sender): Message {
  const [written, setWritten] = useState<{ of: Composer; text: string | undefined }>();
  useEffect(() => {
    let isWanted = true;
    async function write(): Promise<void> {
      const text = await messageOf(composer.turn, { ...sender, ...composer.slip, now: Date.now() });
      if (isWanted) setWritten({ of: composer, text });
    }
    write();
    addEventListener("focus", write);
    return () => {
      isWanted = false;
      removeEventListener("focus", write);
    };
  }, [composer]);
  return written?.of === composer ? written : undefined;
}

export async function copy(text: string): Promise<"copied" | "failed"> {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "failed";
  }
}

/** Nothing, if the player closes the phone's sheet of apps. */
export async function share(text: string): Promise<"shared" | "copied" | "failed" | undefined> {
  try {
    await navigator.share({ text });
    return "shared";
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError" ? undefined : copy(text);
  }
}
