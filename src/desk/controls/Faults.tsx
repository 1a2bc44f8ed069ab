import type { JSX } from "preact";
import type { Fault } from "../../node/desk/wire.ts";
import { useSay } from "../../orders/speech.ts";
import { useDesk } from "../shell/context.ts";
import { says } from "./messages.ts";

interface Props {
  readonly faults: readonly Fault[];
  /** Without links, for faults that are in no file yet. */
  readonly isPlain?: boolean;
}

/** Problems, each with a link to its line. */
export function Faults({ faults, isPlain }: Props): JSX.Element {
  const { href, route } = useDesk();
  const say = useSay();
  return (
    <ul class="faults">
      {faults.map(({ severity, file, line, column, message, corrected }) => {
        const place = say(says.line({ file: file.replace(`content/${route.campaign}/`, ""), line }));
        return (
          <li key={`${file}:${line}:${column}:${message}`} class={`is-${severity}`}>
            {isPlain ? <b>{place}</b> : <a href={href("files", { file, line })}>{place}</a>}
            <p>{message}</p>
            {corrected && (
              <p>
                {say(says.perhaps())} <code>{corrected.trim()}</code>
              </p>
            )}
          </li>
        );
      })}
    </ul>
  );
}
