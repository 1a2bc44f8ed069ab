import type { JSX } from "preact";
import type { Output } from "../../node/desk/calls/index.ts";
import type { Outlet } from "../../node/desk/publishing/outlook.ts";
import { useSay } from "../../orders/speech.ts";
import { DropZone } from "../controls/DropZone.tsx";
import { TextField } from "../controls/Field.tsx";
import { Part } from "../controls/Spread.tsx";
import { useActions } from "../shell/calls.ts";
import { useDesk } from "../shell/context.ts";
import { useUnsaved } from "../shell/unsaved.ts";
import { says } from "./messages.ts";

type Settings = Output<"settings.read">;

/** One line of site.yaml, with a button once it is changed. */
export function Setting({
  name,
  settings,
}: {
  readonly name: "title" | "url";
  readonly settings: Settings;
}): JSX.Element {
  const { act, isBusy } = useActions();
  const say = useSay();
  const { text, isChanged, set, forget } = useUnsaved(`site ${name}`, settings[name]);
  async function save(event: Event): Promise<void> {
    event.preventDefault();
    if (await act("settings.save", { [name]: text })) forget();
  }
  return (
    <form class="setting-line" onSubmit={save}>
      <TextField
        label={say(says[name]())}
        placeholder={name === "title" ? settings.usualTitle : "https://"}
        value={text}
        onInput={set}
      />
      {isChanged && (
        <button type="submit" class="button" disabled={isBusy}>
          {say(says.save())}
        </button>
      )}
    </form>
  );
}

interface Props {
  readonly settings: Settings;
  readonly outlet: Outlet;
  /** The screen is asking for the address elsewhere. */
  readonly withoutUrl: boolean;
}

export function SiteSettings({ settings, outlet: { way, remote = "" }, withoutUrl }: Props): JSX.Element {
  const { href } = useDesk();
  const { act } = useActions();
  const say = useSay();
  return (
    <Part title={say(says.site())}>
      <Setting name="title" settings={settings} />
      {!withoutUrl && <Setting name="url" settings={settings} />}
      <DropZone
        label={say(says.dropLogo())}
        accept="image/*,.heic"
        onFiles={([picture]) => act("settings.setLogo", { picture })}
      >
        {settings.logo && (
          <div class="site-logo">
            <img src={settings.logo} alt={say(says.logo())} />
            <button type="button" class="tool" onClick={() => act("settings.setLogo", {})}>
              {say(says.removeLogo())}
            </button>
          </div>
        )}
      </DropZone>
      {way && (
        <p class="aside outlet">
          {say(way === "git" ? says.goesTo({ remote }) : says.isUploaded())}
          <br />
          <a href={href("publish", { host: "" })}>{say(says.elsewhere())}</a>
        </p>
      )}
    </Part>
  );
}
