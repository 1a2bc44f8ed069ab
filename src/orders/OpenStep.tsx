import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Board } from "../core/chronicle/board.ts";
import type { Composer } from "../core/compose/composer.ts";
import type { Value } from "../core/language/phrase.ts";
import { AimChips } from "./AimChips.tsx";
import { Battles } from "./Battles.tsx";
import type { Chart } from "./board.ts";
import { type Chip, Chips } from "./Chips.tsx";
import type { Light } from "./Lights.tsx";
import { Lines } from "./Lines.tsx";
import { says } from "./messages.ts";
import { Offers } from "./Offers.tsx";
import { useOrdering } from "./ordering.ts";
import { Prompt } from "./Prompt.tsx";
import { lightsOfPicks, Ranking, toggled } from "./Ranking.tsx";
import { useSay } from "./speech.ts";
import { isOwed, isUnanswered, type Step } from "./steps.ts";
import { TargetMap } from "./TargetMap.tsx";
import { Tray } from "./Tray.tsx";

interface Props {
  readonly composer: Composer;
  readonly step: Step;
  readonly map: { readonly board: Board; readonly chart: Chart } | undefined;
  readonly next: Value;
  onChange(composer: Composer): void;
  onNext(): void;
}

const chipsOfSuppositions = ({ composer, onChange }: Props): Chip[] =>
  [{ id: undefined, label: says.anyResult() }, ...composer.suppositions].map(({ id, label }) => ({
    key: id ?? "",
    text: label,
    isPressed: id === composer.draft.supposing,
    press: () => onChange(composer.suppose(id)),
  }));

/** The places that a step's orders and battles name. */
function lightsOfStep({ lines, forms }: Step): Light[] {
  const places = [...lines.map(({ offer }) => offer?.at), ...forms.filter(isOwed).map(({ battle }) => battle.at)];
  return [...new Set(places)].flatMap((at) => (at === undefined ? [] : { at, kind: "ordered" }));
}

/** The phase that the player is ordering. */
export function OpenStep(props: Props): JSX.Element {
  const { composer, step, map, next, onChange, onNext } = props;
  const { key, lines, foreseen, forms, menus } = step;
  const say = useSay();
  const ordering = useOrdering(composer, step, onChange);
  const { aim, instead } = ordering;
  const [wantsRanking, setWantsRanking] = useState(false);
  const mayRank = map && foreseen?.kind === "place" ? foreseen : undefined;
  const ranked = wantsRanking || !aim.usesMap ? mayRank : undefined;
  const isMapFirst = aim.leadsWithMap || ranked !== undefined || lines.some(({ offer }) => offer?.at !== undefined);

  // The button that gave an order may go with it, and the list that held it may shrink off the screen.
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!ordering.echo && !instead) return;
    if (document.activeElement === document.body) body.current?.focus({ preventScroll: true });
    if (instead || !isMapFirst) body.current?.parentElement?.scrollIntoView();
  }, [composer, instead?.index]);

  // A row of buttons may leave half the map under the tray. The keyboard has the list, and keeps its place.
  useEffect(() => {
    if (aim.subject === undefined || document.activeElement?.matches(".chip:focus-visible")) return;
    body.current?.querySelector(".map-figure")?.scrollIntoView({ block: "nearest" });
  }, [aim.subject]);

  const drawn = map && (
    <div key="map" class="order-map">
      <TargetMap
        {...map}
        lights={ranked ? lightsOfPicks(ranked) : [...lightsOfStep(step), ...aim.lights(say)]}
        subject={ranked ? key : aim.subject}
        hint={ranked ? say(says.tapPicks({ label: ranked.label })) : say(aim.hint ?? "")}
        onTap={(at) =>
          ranked?.among.includes(at) ? onChange(composer.pick(key, toggled(ranked.picks, at))) : ordering.tap(at)
        }
      />
    </div>
  );
  const isForecast = aim.listed.some(({ actions }) => actions.some(({ offers }) => offers[0]?.isForecast));
  return (
    <div ref={body} class="step-body" tabIndex={-1}>
      {step.isWaiting && <p class="aside">{say(says.waiting())}</p>}
      {menus.length + forms.length + lines.length === 0 && step.asked.length > 0 && <p>{say(says.notHere())}</p>}
      {step.hangsOnBattle && <Chips label={says.supposing()} isLabelSeen chips={chipsOfSuppositions(props)} />}
      {isForecast && <p class="aside">{say(says.forecast())}</p>}
      {instead && (
        <p class="caution instead" role="status">
          <span>{say(says.insteadOf({ order: say(instead.choices.at(-1) ?? "") }))}</span>
          <button type="button" class="plain" onClick={() => ordering.rank(undefined)}>
            {say(says.cancel())}
          </button>
        </p>
      )}
      <AimChips ordering={ordering} />
      {isMapFirst && drawn}
      {!instead && <Lines composer={composer} step={step} actions={ordering} />}
      <Offers menus={aim.listed} hasMap={map !== undefined} onChoose={ordering.choose} />
      {foreseen && <Ranking foreseen={foreseen} onChange={(picks) => onChange(composer.pick(key, picks))} />}
      {mayRank && aim.usesMap && (
        <button type="button" class="chip" aria-pressed={wantsRanking} onClick={() => setWantsRanking(!wantsRanking)}>
          <span>{say(says.onMap())}</span>
        </button>
      )}
      <Battles composer={composer} forms={forms} onChange={onChange} />
      {!isMapFirst && drawn}
      <Tray
        budgets={step.budgets.filter(({ piece }) => piece === undefined || piece === aim.piece?.id)}
        echo={ordering.echo}
        next={next}
        isAnswered={!isUnanswered(step, composer)}
        onUndo={ordering.undo}
        onNext={onNext}
      />
      <Prompt ordering={ordering} />
    </div>
  );
}
