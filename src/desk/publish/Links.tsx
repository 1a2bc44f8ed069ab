import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Player } from "../../core/chronicle/chronicle.ts";
import type { PersonalLink } from "../../node/desk/publishing/links.ts";
import { useSay } from "../../orders/speech.ts";
import { Veil } from "../controls/Answer.tsx";
import { Arms } from "../controls/Arms.tsx";
import { CopyButton } from "../controls/CopyButton.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { Notice } from "../controls/Notice.tsx";
import { Part } from "../controls/Spread.tsx";
import { useActions, useQuestion } from "../shell/calls.ts";
import { useDesk } from "../shell/context.ts";
import { says } from "./messages.ts";

interface RowProps extends Omit<PersonalLink, "player"> {
  readonly player: Player;
  onReplace(): void;
}

function Row({ player, state, link, onReplace }: RowProps): JSX.Element {
  const title = useDesk().campaign?.overview?.title ?? "";
  const say = useSay();
  const name = say(player.playedBy.length > 0 ? player.playedBy : player.name);
  return (
    <tr>
      <th scope="row">
        <Arms player={player} />
      </th>
      <td>
        {link && <CopyButton label={say(says.copy())} text={say(says.letter({ name, title, link }))} />}
        {state === "works" ? (
          <button type="button" class="tool" onClick={onReplace}>
            {say(says.replace())}
          </button>
        ) : (
          <span class="aside">{say(says.afterPublishing())}</span>
        )}
      </td>
    </tr>
  );
}

function Replacing({ whose, onClose }: { readonly whose: Player | "all"; onClose(): void }): JSX.Element {
  const { act, isBusy } = useActions();
  const say = useSay();
  async function replace(): Promise<void> {
    if (await (whose === "all" ? act("links.replaceAll", {}) : act("links.replace", { player: whose.id }))) onClose();
  }
  return (
    <Dialog
      title={say(whose === "all" ? says.replaceAll() : says.replaceTitle({ name: whose.name }))}
      onClose={onClose}
      actions={
        <>
          <button type="button" class="button" onClick={onClose}>
            {say(says.cancel())}
          </button>
          <button type="button" class="button primary" disabled={isBusy} onClick={replace}>
            {say(says.replaceIt())}
          </button>
        </>
      }
    >
      <p>{say(says.aboutReplacing())}</p>
    </Dialog>
  );
}

/** Each player's personal link, in a few words to send them. */
export function Links({ hasUrl }: { readonly hasUrl: boolean }): JSX.Element | null {
  const players = useDesk().campaign?.overview?.players ?? [];
  const { answer } = useQuestion("links.all", {});
  const { act, isBusy } = useActions();
  const say = useSay();
  const [replaced, setReplaced] = useState<Player | "all">();
  if (!answer?.links.length) return null;
  const { links, areWanted, areDamaged, areVeiled } = answer;
  const someWork = links.some(({ state }) => state === "works");
  return (
    <Part title={say(says.links())}>
      <p class="aside">{say(says.aboutLinks())}</p>
      {areDamaged && <Notice kind="error">{say(says.damaged())}</Notice>}
      {areWanted && !areDamaged && (
        <table class="personal-links">
          <tbody>
            {links.map((link) => {
              const player = players.find(({ id }) => id === link.player);
              return player && <Row key={player.id} {...link} player={player} onReplace={() => setReplaced(player)} />;
            })}
          </tbody>
        </table>
      )}
      {someWork && !hasUrl && <Notice kind="warning">{say(says.linksNeedUrl())}</Notice>}
      {areVeiled && hasUrl && <Veil />}
      {!areWanted && !areDamaged && <p class="aside">{say(says.linksFirst())}</p>}
      <div class="buttons">
        {!areWanted && !areDamaged && (
          <button type="button" class="button" disabled={isBusy} onClick={() => act("links.make", {})}>
            {say(says.makeLinks())}
          </button>
        )}
        {(someWork || areDamaged) && (
          <button type="button" class={areDamaged ? "button" : "tool"} onClick={() => setReplaced("all")}>
            {say(says.replaceAll())}
          </button>
        )}
      </div>
      {replaced && <Replacing whose={replaced} onClose={() => setReplaced(undefined)} />}
    </Part>
  );
}
