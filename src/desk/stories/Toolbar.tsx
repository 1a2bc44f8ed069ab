import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Contents } from "../../node/desk/stories/contents.ts";
import { useSay } from "../../orders/speech.ts";
import type { TextEditor } from "../controls/code-mirror.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { TextField } from "../controls/Field.tsx";
import { says, TOOLS } from "./messages.ts";

interface Props {
  readonly editor: TextEditor | undefined;
  readonly pages: Contents["pages"];
  onPhotos(files: File[]): void;
}

function Linking({
  pages,
  onLink,
  onClose,
}: Pick<Props, "pages"> & { onLink(target: string, name: string): void; onClose(): void }): JSX.Element {
  const say = useSay();
  const [typed, setTyped] = useState("");
  const address = typed.trim();
  function submit(event: Event): void {
    event.preventDefault();
    const whole = /^(?:https?:|mailto:|\/)/i.test(address) ? address : `https://${address}`;
    onLink(whole, address);
  }
  const published = pages.filter(({ isDraft }) => !isDraft);
  return (
    <Dialog title={say(says.linkTitle())} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <TextField label={say(says.linkAddress())} placeholder="https://" value={typed} onInput={setTyped} />
        <div class="buttons">
          <button type="submit" class="button primary" disabled={!address}>
            {say(says.addLink())}
          </button>
        </div>
      </form>
      {published.length > 0 && <h3 class="kicker">{say(says.linkPage())}</h3>}
      <div class="buttons">
        {published.map(({ file, title }) => (
          <button key={file} type="button" class="button" onClick={() => onLink(file, title)}>
            {title}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

/** Writes Markdown's signs for those who do not know them. */
export function Toolbar({ editor, pages, onPhotos }: Props): JSX.Element {
  const say = useSay();
  const [isLinking, setLinking] = useState(false);
  const tools = {
    bold: () => editor?.emphasise("**"),
    italic: () => editor?.emphasise("*"),
    heading: () => editor?.lead("## "),
    quote: () => editor?.lead("> "),
    list: () => editor?.lead("- "),
    link: () => setLinking(true),
    remark: () => editor?.surround("%% ", " %%"),
  };
  function link(target: string, name: string): void {
    setLinking(false);
    const words = editor?.selected ? "" : name.replace(/[[\]]/g, "\\$&");
    const address = target.replace(/[\s()<>]/g, (sign) => `%${sign.charCodeAt(0).toString(16).padStart(2, "0")}`);
    // Once the dialog has given the focus back.
    setTimeout(() => editor?.surround(`[${words}`, `](${address})`));
  }
  return (
    <fieldset class="story-tools" aria-label={say(says.tools())}>
      {(Object.keys(tools) as (keyof typeof tools)[]).map((name) => (
        <button key={name} type="button" class={`tool is-${name}`} onClick={tools[name]}>
          {say(TOOLS[name]())}
        </button>
      ))}
      <label class="tool">
        {say(TOOLS.photo())}
        <input
          type="file"
          class="unseen"
          accept="image/*,.heic,.heif"
          multiple
          onChange={({ currentTarget }) => {
            onPhotos([...(currentTarget.files ?? [])]);
            currentTarget.value = "";
          }}
        />
      </label>
      {isLinking && <Linking pages={pages} onLink={link} onClose={() => setLinking(false)} />}
    </fieldset>
  );
}
