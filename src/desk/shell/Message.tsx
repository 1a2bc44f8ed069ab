import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useSay } from "../../orders/speech.ts";
import { Failed } from "../controls/Answer.tsx";
import { message } from "./calls.ts";
import { says } from "./messages.ts";
import { useStore } from "./store.ts";

const NEWS_MS = 6000;

/** What the last action has to say. News goes by itself; a failure stays until it is closed. */
export function Message(): JSX.Element {
  const told = useStore(message);
  const say = useSay();
  const close = (): void => {
    message.value = undefined;
  };
  useEffect(() => {
    const timer = told?.kind === "news" ? setTimeout(close, NEWS_MS) : undefined;
    return () => clearTimeout(timer);
  }, [told]);
  return (
    <div class="message" role="status">
      {told?.kind === "news" && <p class="news">{told.text}</p>}
      {told && told.kind !== "news" && (
        <div>
          <Failed failure={told} />
          <button type="button" class="close" aria-label={say(says.close())} onClick={close} />
        </div>
      )}
    </div>
  );
}
