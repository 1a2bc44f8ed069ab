import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Plain } from "../../core/input/yaml/node.ts";
import type { PlaceId } from "../../core/map/topology.ts";
import { KeyForm } from "../form/KeyForm.tsx";
import { says as ofForms } from "../form/messages.ts";
import { useActions } from "../shell/calls.ts";
import { Bench, Step, type ToolProps } from "./Bench.tsx";
import { backToEasel } from "./Easel.tsx";
import { HexEasel } from "./HexEasel.tsx";
import { says } from "./messages.ts";

interface EntryProps extends ToolProps {
  readonly at: PlaceId;
  readonly title: string;
  onDone(): void;
}

/** The name of a hex or a place, and what the club's rules can read of it. */
export function Entry({ draught: { entries, form }, at, title, onDone }: EntryProps): JSX.Element {
  const { act } = useActions();
  const [keys, setKeys] = useState<Plain | undefined>(entries[at]);
  async function save(): Promise<void> {
    if (!(await act("map.describe", { at, keys: keys ?? {} }))) return;
    onDone();
    backToEasel();
  }
  return (
    <Step deed={ofForms.save()} takesFocus onSubmit={save}>
      <h2 class="rubric">{title}</h2>
      <KeyForm form={form} label={title} value={keys} onChange={setKeys} />
    </Step>
  );
}

export function Names({ draught }: ToolProps): JSX.Element {
  const [hexes, setHexes] = useState<PlaceId[]>([]);
  return (
    <Bench
      draught={draught}
      hint={says.nameHint()}
      easel={<HexEasel draught={draught} ringed={hexes} onPick={setHexes} />}
    >
      {hexes.map((at) => (
        <Entry key={at} draught={draught} at={at} title={at} onDone={() => setHexes([])} />
      ))}
    </Bench>
  );
}
