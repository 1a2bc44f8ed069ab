import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Fault } from "../../node/desk/wire.ts";
import { useSay } from "../../orders/speech.ts";
import type { Syntax, TextEditor } from "./code-mirror.ts";
import { says } from "./messages.ts";

interface Props {
  readonly label: string;
  readonly text: string;
  readonly syntax: Syntax;
  readonly faults?: readonly Fault[] | undefined;
  onChange(text: string): void;
  /** Ctrl+S. */
  onSave?(): void;
  /** For those who move its cursor, or write in it from a button. */
  onReady?(editor: TextEditor): void;
}

/** CodeMirror, which is loaded when the first of these is shown. Give each text its own, with a `key`. */
export function Editor(props: Props): JSX.Element {
  const { text, syntax, faults } = props;
  const box = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [editor, setEditor] = useState<TextEditor>();
  const say = useSay();

  useEffect(() => {
    const made = import("./code-mirror.ts").then(({ TextEditor }) => {
      if (!box.current) return undefined;
      const one = new TextEditor({
        ...latest.current,
        parent: box.current,
        onChange: (typed) => latest.current.onChange(typed),
        onSave: () => latest.current.onSave?.(),
      });
      setEditor(one);
      latest.current.onReady?.(one);
      return one;
    });
    return () => void made.then((one) => one?.destroy());
  }, []);
  useLayoutEffect(() => {
    if (editor) editor.text = text;
  }, [editor, text]);
  useEffect(() => editor?.mark(faults ?? [], say(says.mend())), [editor, faults]);

  return <div ref={box} class={`editor is-${syntax}`} />;
}
