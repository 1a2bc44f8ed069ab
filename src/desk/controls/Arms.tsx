import type { JSX } from "preact";
import type { Player } from "../../core/chronicle/chronicle.ts";
import { drawEmblem } from "../../drawing/emblem.ts";
import { rooted } from "../../drawing/images.ts";

/** A player's shield and name. */
export const Arms = ({
  player,
}: {
  readonly player: Pick<Player, "name" | "colour" | "emblem" | "blazon">;
}): JSX.Element => (
  <span class="arms">
    <span dangerouslySetInnerHTML={{ __html: rooted(drawEmblem(player), "./") }} />
    {player.name}
  </span>
);
