import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Player } from "../../core/chronicle/chronicle.ts";
import { EMBLEMS } from "../../core/chronicle/vocabulary.ts";
import { EMBLEM_NAMES } from "../../core/engine/messages/words.ts";
import { COLOURS } from "../../core/input/fields/colours.ts";
import { drawEmblem } from "../../drawing/emblem.ts";
import { rooted } from "../../drawing/images.ts";
import { useSay } from "../../orders/speech.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { DropZone } from "../controls/DropZone.tsx";
import { useActions } from "../shell/calls.ts";
import { says } from "./messages.ts";
import "./players.css";

export type Bearer = Pick<Player, "name" | "colour" | "emblem" | "blazon">;

/** A colour's name or code, and an emblem's name or a picture's address. */
export interface Livery {
  readonly colour?: string | undefined;
  readonly emblem?: string | undefined;
}

export const Shield = (arms: Omit<Bearer, "name">): JSX.Element => (
  <span class="shield" dangerouslySetInnerHTML={{ __html: rooted(drawEmblem(arms), "./") }} />
);

/** A player in a livery that is not saved yet. */
export function dressed<P extends Bearer>(player: P, { colour = "", emblem = "" }: Livery): P {
  const named = Object.entries(COLOURS).find(([name]) => name === colour)?.[1].code;
  const ours = EMBLEMS.find((one) => one === emblem);
  const picture = emblem.startsWith("data:") ? { id: emblem.replace(/\W/g, "").slice(-24), href: emblem } : undefined;
  return {
    ...player,
    colour: named ?? (/^#[\da-f]{6}$/i.test(colour) ? colour : player.colour),
    emblem: ours ?? player.emblem,
    blazon: ours ? undefined : (picture ?? player.blazon),
  };
}

interface Props {
  readonly player: Bearer;
  onChange(livery: Livery): void;
}

function Choices({ player, onChange }: Props): JSX.Element {
  const { act } = useActions();
  const say = useSay();
  async function cut([picture]: File[]): Promise<void> {
    const done = picture && (await act("players.arms", { picture }));
    if (done) onChange({ emblem: done.answer });
  }
  return (
    <>
      <fieldset class="field">
        <legend>{say(says.colour())}</legend>
        <div class="swatches">
          {Object.entries(COLOURS).map(([colour, { code, en, fr }]) => (
            <label key={colour} title={say({ en, fr })} style={`background:${code}`}>
              <input
                type="radio"
                name="colour"
                aria-label={say({ en, fr })}
                checked={player.colour === code}
                onChange={() => onChange({ colour })}
              />
            </label>
          ))}
        </div>
      </fieldset>
      <label class="own-colour">
        <input
          type="color"
          value={player.colour}
          onChange={(event) => onChange({ colour: event.currentTarget.value })}
        />
        {say(says.ownColour())}
      </label>
      <fieldset class="field">
        <legend>{say(says.emblem())}</legend>
        <div class="swatches">
          {EMBLEMS.map((emblem) => (
            <label key={emblem} title={say(EMBLEM_NAMES[emblem])}>
              <input
                type="radio"
                name="emblem"
                aria-label={say(EMBLEM_NAMES[emblem])}
                checked={!player.blazon && player.emblem === emblem}
                onChange={() => onChange({ emblem })}
              />
              <Shield colour={player.colour} emblem={emblem} />
            </label>
          ))}
        </div>
      </fieldset>
      <DropZone label={say(says.dropArms())} accept="image/*,.heic" onFiles={cut}>
        {player.blazon && <Shield {...player} />}
      </DropZone>
    </>
  );
}

/** A player's shield, which opens on the colours and the emblems. */
export function ArmsPicker({ player, onChange }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const say = useSay();
  const title = say(says.armsOf({ name: player.name }));
  const close = (): void => setOpen(false);
  const done = (
    <button type="button" class="button primary" onClick={close}>
      {say(says.done())}
    </button>
  );
  return (
    <>
      <button type="button" class="arms-picker" aria-label={title} title={title} onClick={() => setOpen(true)}>
        <Shield {...player} />
      </button>
      {isOpen && (
        <Dialog title={title} actions={done} onClose={close}>
          <Choices player={player} onChange={onChange} />
        </Dialog>
      )}
    </>
  );
}
