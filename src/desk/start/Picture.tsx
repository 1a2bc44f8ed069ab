import type { JSX } from "preact";
import { useContext, useId, useMemo } from "preact/hooks";
import { drawMap } from "../../drawing/map.ts";
import type { Output } from "../../node/desk/calls/index.ts";
import { Speech } from "../../orders/speech.ts";
import { Shield } from "../players/ArmsPicker.tsx";

/** A glimpse of a campaign: its map, or else its players' shields. */
export function Picture({ preview }: { readonly preview: Output<"start.preview"> | undefined }): JSX.Element {
  const { language } = useContext(Speech);
  const id = useId();
  const markup = useMemo(
    () => preview?.board.tiles.length && drawMap({ ...preview, id, language, title: preview.title }),
    [preview],
  );
  if (markup) return <span class="glimpse" aria-hidden="true" dangerouslySetInnerHTML={{ __html: markup }} />;
  return (
    <span class="glimpse" aria-hidden="true">
      {preview?.players.map((player) => (
        <Shield key={player.id} {...player} />
      ))}
    </span>
  );
}
