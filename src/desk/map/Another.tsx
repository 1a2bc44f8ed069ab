import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { under } from "../../core/edit/differences.ts";
import { LIMITS } from "../../core/input/limits.ts";
import type { Plain } from "../../core/input/yaml/node.ts";
import { LAYOUTS } from "../../core/map/layout.ts";
import type { Form, MappingForm } from "../../core/session/forms/form.ts";
import type { Input } from "../../node/desk/calls/index.ts";
import { useSay } from "../../orders/speech.ts";
import { DropZone } from "../controls/DropZone.tsx";
import { Notice } from "../controls/Notice.tsx";
import { Part } from "../controls/Spread.tsx";
import { KeyForm } from "../form/KeyForm.tsx";
import { tell, useActions } from "../shell/calls.ts";
import { useDesk } from "../shell/context.ts";
import { Step, type ToolProps } from "./Bench.tsx";
import { LAYOUT_NAMES, says, TOOL_NAMES } from "./messages.ts";

const SIDE: Form = { kind: "number", least: 1, most: LIMITS.side };

/** The ways to replace the whole map. */
export function Another({ draught: { kind, takesPlaces } }: ToolProps): JSX.Element {
  const [{ href }, say, { act }] = [useDesk(), useSay(), useActions()];
  const [grid, setGrid] = useState<Plain | undefined>({ columns: "10", rows: "8", layout: "flat-even" });
  const [warnings, setWarnings] = useState<readonly string[]>([]);
  const [columns = 0, rows = 0] = ["columns", "rows"].map((key) => Number(under(grid, key)));
  const layout = LAYOUTS.find((one) => one === under(grid, "layout")) ?? "flat-even";
  const choices = LAYOUTS.map((value) => ({ value, label: say(LAYOUT_NAMES[value]()) }));
  const forms = { columns: SIDE, rows: SIDE, layout: { kind: "choice", choices } } as const;
  const keys: MappingForm["keys"] = (["columns", "rows", "layout"] as const).map((key) => ({
    key,
    label: say(says[key]()),
    isRequired: true,
    form: forms[key],
  }));
  const isSide = (length: number): boolean => Number.isInteger(length) && length >= 1 && length <= LIMITS.side;

  async function begin(input: Input<"map.begin">): Promise<void> {
    if (await act("map.begin", input)) location.assign(href("map"));
  }
  async function take(files: File[]): Promise<void> {
    const done = await act("map.import", { files });
    setWarnings(done?.answer ?? []);
    if (done) tell(say(says.imported()));
    if (done?.answer.length === 0) location.assign(href("map"));
  }

  return (
    <div class="desk-page stack another-map">
      <p class="preamble">{say(kind === "none" ? says.noMap() : says.replaces())}</p>
      <Part title={say(says.blankHexes())}>
        <Step
          deed={says.beginHexes()}
          isReady={isSide(columns) && isSide(rows)}
          onSubmit={() => begin({ grid: { columns, rows, layout } })}
        >
          <KeyForm form={{ kind: "mapping", keys }} label={say(says.blankHexes())} value={grid} onChange={setGrid} />
        </Step>
      </Part>
      {takesPlaces && (
        <Part title={say(says.blankPlaces())}>
          <p>{say(says.aboutPlaces())}</p>
          <button type="button" class="button" onClick={() => begin({})}>
            {say(says.beginPlaces())}
          </button>
        </Part>
      )}
      <Part title={say(says.importing())}>
        <DropZone label={say(says.dropMap())} isMultiple onFiles={take} />
        {warnings.length > 0 && (
          <Notice kind="warning">
            {warnings.map((warning) => (
              <p key={warning}>{warning}</p>
            ))}
            <a class="onward" href={href("map")}>
              {say(TOOL_NAMES.terrain())}
            </a>
          </Notice>
        )}
      </Part>
    </div>
  );
}
