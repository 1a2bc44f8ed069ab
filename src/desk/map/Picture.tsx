import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Size } from "../../core/chronicle/pictures.ts";
import { alignmentOf } from "../../core/map/alignment.ts";
import type { Point } from "../../core/map/point.ts";
import { geometryOf } from "../../drawing/geometry/of-board.ts";
import { border, gap } from "../../drawing/geometry/plane.ts";
import { useSay } from "../../orders/speech.ts";
import { CampaignMap } from "../controls/CampaignMap.tsx";
import { DropZone } from "../controls/DropZone.tsx";
import { KeyForm } from "../form/KeyForm.tsx";
import { textOf } from "../form/setting.ts";
import { tell, useActions } from "../shell/calls.ts";
import { useDesk } from "../shell/context.ts";
import { Bench, Plainly, Step, type ToolProps } from "./Bench.tsx";
import { says } from "./messages.ts";
import { PlacesEasel } from "./PlacesEasel.tsx";
import { PlaneEasel, unitOf } from "./PlaneEasel.tsx";

/** `file` is set until it is kept. */
type Shown = Size & { readonly href: string; readonly file?: File };

interface AligningProps extends ToolProps {
  readonly shown: Shown;
  readonly children: JSX.Element;
  onKept(): void;
}

/** Two clicks, on the middles of two hexes, lay the grid on a picture. */
function Aligning({ draught, shown, children, onKept }: AligningProps): JSX.Element {
  const { board, look } = draught;
  const [{ href }, say, { act }] = [useDesk(), useSay(), useActions()];
  const known = (!shown.file && draught.picture?.centres) || [];
  const all = board.tiles.map(({ at }) => at);
  const [hexes, setHexes] = useState([known[0]?.at ?? all[0] ?? "", known[1]?.at ?? all.at(-1) ?? ""]);
  const [points, setPoints] = useState<readonly Point[]>(known);
  const [first, second] = points;
  const view = { x: 0, y: 0, width: shown.width, height: shown.height };
  const unit = unitOf(view);
  const { anchor, outline } = geometryOf(board);
  const [from = "", to = ""] = hexes;
  const laid = first && second && from !== to && alignmentOf([anchor(from), anchor(to)], [first, second]);

  function pick(point: Point): void {
    setPoints(
      first && second ? points.with(gap(first, point) <= gap(second, point) ? 0 : 1, point) : [...points, point],
    );
  }
  async function keep(): Promise<void> {
    const centres = Object.fromEntries(points.map(({ x, y }, index) => [hexes[index], [x, y]]));
    if (await act("map.lay", { picture: shown.file, centres })) onKept();
  }

  const easel = (
    <PlaneEasel view={view} look={look} picture={shown} spots={[]} onPick={pick}>
      {laid && (
        <path
          class="is-grid"
          transform={`matrix(${laid.matrix.join(" ")})`}
          d={all.map((at) => border(outline([at]))).join("")}
        />
      )}
      {points.map(({ x, y }, index) => (
        <g key={index} class="is-place" transform={`translate(${x} ${y}) scale(${unit / 20})`}>
          <circle class="is-corner" r={7} />
          <text y={36}>{hexes[index]}</text>
        </g>
      ))}
    </PlaneEasel>
  );
  const choices = all.map((at) => ({ value: at, label: at }));
  const isNew =
    shown.file !== undefined || known.some((centre, index) => centre !== points[index] || centre.at !== hexes[index]);
  return (
    <Bench draught={draught} hint={second ? says.aligned() : says.clickCentre({ at: first ? to : from })} easel={easel}>
      <Step deed={says.keepPicture()} isReady={Boolean(laid) && isNew} onSubmit={keep}>
        <div class="two-marks">
          {hexes.map((at, index) => (
            <KeyForm
              key={index}
              form={{ kind: "choice", choices }}
              label={say(says.mark({ number: index + 1 }))}
              value={at}
              onChange={(chosen) => setHexes(hexes.with(index, textOf(chosen) || at))}
            />
          ))}
        </div>
      </Step>
      <a class="aside" href={href("map", { tool: "another" })}>
        {say(says.otherGrid())}
      </a>
      {children}
    </Bench>
  );
}

export function Picture({ draught }: ToolProps): JSX.Element {
  const { picture, kind } = draught;
  const [say, { act }] = [useSay(), useActions()];
  const [dropped, setDropped] = useState<Shown>();
  const shown = dropped ?? picture;
  function kept(): void {
    setDropped(undefined);
    tell(say(says.pictureKept()));
  }
  async function take([file]: File[]): Promise<void> {
    if (!file) return;
    // Places are measured on the picture itself, so there is nothing to align.
    if (kind === "places") return (await act("map.lay", { picture: file, centres: {} })) && kept();
    const done = await act("map.trace", { picture: file });
    if (done) setDropped({ ...done.answer, file });
  }
  const controls = (
    <>
      <DropZone label={say(says.dropPicture())} accept="image/*,.heic" onFiles={take} />
      {dropped && <Plainly text={says.cancel()} onClick={() => setDropped(undefined)} />}
      {picture && !dropped && <Plainly text={says.removePicture()} onClick={() => act("map.removePicture", {})} />}
    </>
  );
  if (shown && kind === "hexes") {
    return (
      <Aligning key={shown.href} draught={draught} shown={shown} onKept={kept}>
        {controls}
      </Aligning>
    );
  }
  const move = ({ at }: { at: string }, { x, y }: Point): unknown => act("map.shape", { at, xy: [x, y] });
  const easel =
    kind === "places" ? (
      <PlacesEasel key={picture?.href} draught={draught} onPick={() => {}} onDrop={move} />
    ) : (
      <CampaignMap />
    );
  return (
    <Bench draught={draught} hint={says.pictureHint()} easel={easel}>
      {controls}
    </Bench>
  );
}
