import type { JSX } from "preact";
import type { Player } from "../../core/chronicle/chronicle.ts";
import { drawEmblem } from "../../drawing/emblem.ts";
import { rooted } from "../../drawing/images.ts";
import { chooseRealm } from "../../site/scripts/realm.ts";
import { useSay } from "../speech.ts";
import { says } from "./messages.ts";

/** The page's own address with this after it is the GM's, who can keep it among their bookmarks. */
export const AS_GM = "?gm";

export const Emblem = ({ player, root }: { readonly player: Player; readonly root: string }): JSX.Element => (
  <span dangerouslySetInnerHTML={{ __html: rooted(drawEmblem(player), root) }} />
);

export function Realms({ players, root }: { readonly players: readonly Player[]; readonly root: string }): JSX.Element {
  const say = useSay();
  return (
    <section class="realms">
      <h2>{say(says.who())}</h2>
      <div class="offers">
        {players.map((player) => (
          <button key={player.id} type="button" class="offer" onClick={() => chooseRealm(player.id)}>
            <Emblem player={player} root={root} /> {player.name}
          </button>
        ))}
      </div>
      <a href={AS_GM}>{say(says.asGm())}</a>
    </section>
  );
}
