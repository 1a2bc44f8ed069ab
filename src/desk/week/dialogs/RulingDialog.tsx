import type { JSX } from "preact";
import { tidied } from "../../../core/edit/differences.ts";
import type { Plain } from "../../../core/input/yaml/node.ts";
import type { Figure, Ruled } from "../../../node/desk/week/rulings.ts";
import { Chips } from "../../../orders/Chips.tsx";
import { useSay } from "../../../orders/speech.ts";
import { TextField } from "../../controls/Field.tsx";
import { KeyForm } from "../../form/KeyForm.tsx";
import { useActions, useQuestion } from "../../shell/calls.ts";
import { useWeek } from "../context.ts";
import { RULING, says } from "../messages.ts";
import { Asking } from "./Asking.tsx";
import { useFilling } from "./filling.ts";
import { SaveDialog } from "./SaveDialog.tsx";
import { Select } from "./Select.tsx";

const VERBS = ["add", "take", "set", "transfer"] as const;

type Choices = Partial<Record<"kind" | "id" | "place" | "figure" | "to" | "before", string | undefined>>;

interface Ruling extends Choices {
  readonly why: string;
  readonly verb: (typeof VERBS)[number];
  readonly value?: Plain | undefined;
}

/** As a turn holds it. Nothing, while something is left to say. */
function keysOf(
  { why, kind, id, place, verb, to, before, ...rest }: Ruling,
  figure: Figure | undefined,
): Plain | undefined {
  const [common, value] = [{ why: why.trim(), ...(before && { before }) }, tidied(rest.value)];
  if (common.why === "") return undefined;
  if (kind === undefined) return common;
  if (id === undefined || !figure || value === undefined) return undefined;
  const subject = { ...common, ...(place && { place }) };
  if (figure.form || verb === "set") return { ...subject, [kind]: id, set: { [figure.value]: value } };
  if (verb === "transfer") return to && { ...subject, transfer: { from: id, to, [figure.value]: value } };
  const amount = verb === "take" ? `-${`${value}`.replace(/^[-−]/, "")}` : value;
  return { ...subject, [kind]: id, add: { [figure.value]: amount } };
}

function Filled({ kinds, phases, hasPlaces }: Ruled): JSX.Element {
  const turn = useWeek().week.number;
  const { act } = useActions();
  const say = useSay();
  const filling = useFilling<Ruling>("ruling", { why: "", verb: "add" });
  const ruling = filling.value;
  const { why, kind, id, place, verb, value, to, before } = ruling;
  const change = (changes: Partial<Ruling>): void => filling.set({ ...ruling, ...changes });
  const allOf = (wanted: string | undefined): Ruled["phases"] => kinds.find((one) => one.value === wanted)?.all ?? [];
  const figures = useQuestion("week.figures", kind && id ? { turn, kind, id, place } : undefined).answer ?? [];
  const figure = figures.find((one) => one.value === ruling.figure);
  const named = figures.map(({ value, label, now }) => ({
    value,
    label: now === undefined ? label : say(RULING.standsAt({ figure: label, now })),
  }));
  const verbs = VERBS.filter((one) => one !== "transfer" || kind === "player").map((one) => ({
    key: one,
    text: RULING[one](),
    isPressed: one === verb,
    press: () => change({ verb: one }),
  }));
  const keys = keysOf(ruling, figure);
  return (
    <SaveDialog
      title={say(says.ruling())}
      filling={filling}
      isReady={keys !== undefined}
      onSave={(insists) => act("week.write", { turn, path: ["rulings"], isNew: true, value: keys, insists })}
    >
      <TextField
        label={say(RULING.why())}
        hint={say(RULING.whyHint())}
        value={why}
        onInput={(why) => change({ why })}
      />
      <div class="week-pair">
        <Select
          label={RULING.concerns()}
          blank={RULING.nothing()}
          choices={kinds}
          value={kind}
          onChange={(kind) => filling.set({ why, before, kind, verb: "add" })}
        />
        {kind && <Select label={RULING.which()} choices={allOf(kind)} value={id} onChange={(id) => change({ id })} />}
        {id && (
          <Select
            label={RULING.figure()}
            choices={named}
            value={figure?.value}
            onChange={(figure) => change({ figure, value: undefined })}
          />
        )}
        {id && kind === "player" && hasPlaces && allOf("hex").length > 0 && (
          <Select
            label={RULING.place()}
            blank="—"
            choices={allOf("hex")}
            value={place}
            onChange={(place) => change({ place })}
          />
        )}
      </div>
      {figure && !figure.form && <Chips label={RULING.how()} chips={verbs} />}
      {figure && (
        <KeyForm
          form={figure.form ?? { kind: "number", least: 0, most: Number.MAX_SAFE_INTEGER }}
          label={say(figure.form ? RULING.value() : RULING.amount())}
          value={value}
          onChange={(value) => change({ value })}
        />
      )}
      {figure && !figure.form && verb === "transfer" && (
        <Select label={RULING.to()} choices={allOf("player")} value={to} onChange={(to) => change({ to })} />
      )}
      <Select
        label={RULING.when()}
        blank={RULING.atTheEnd()}
        choices={phases.map(({ value, label }) => ({ value, label: say(RULING.before({ phase: label })) }))}
        value={before}
        onChange={(before) => change({ before })}
      />
    </SaveDialog>
  );
}

/** One correction, with its reason. */
export function RulingDialog(): JSX.Element {
  const asked = useQuestion("week.ruled", { turn: useWeek().week.number });
  return (
    <Asking title={useSay()(says.ruling())} asked={asked}>
      {(ruled) => <Filled {...ruled} />}
    </Asking>
  );
}
