import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Composer } from "../../core/compose/composer.ts";
import type { Key } from "../../core/edit/edit.ts";
import { unpackSituation } from "../../core/engine/situation/situation.ts";
import type { System } from "../../core/engine/system.ts";
import { listsOf } from "../../core/slip/contents.ts";
import { isEmptyPlan } from "../../core/slip/slip.ts";
import { boardSeenBy } from "../../orders/board.ts";
import { ComposerPanel } from "../../orders/ComposerPanel.tsx";
import { OpenStep } from "../../orders/OpenStep.tsx";
import { Speech, useSay } from "../../orders/speech.ts";
import { stepsOf } from "../../orders/steps.ts";
import { SYSTEMS } from "../../systems/index.ts";
import { Answer } from "../controls/Answer.tsx";
import { useChart } from "../controls/CampaignMap.tsx";
import { Notice } from "../controls/Notice.tsx";
import { tell, useActions, useQuestion } from "../shell/calls.ts";
import { useDesk } from "../shell/context.ts";
import { useUnsaved } from "../shell/unsaved.ts";
import { useWeek } from "./context.ts";
import { SHEET, says } from "./messages.ts";
import { useWriting } from "./writing.ts";

interface Props {
  readonly player: string;
  /** Of the order that is being given again. */
  readonly path?: readonly Key[] | undefined;
}

interface Composing {
  readonly composer: Composer;
  change(composer: Composer): void;
  forget(): void;
}

/** The player's own composer, on their own rules. Nothing until those are loaded. */
function useComposer(packed: string, { player, path }: Props): Composing | undefined {
  const situation = useMemo(() => unpackSituation(packed), [packed]);
  const unsaved = useUnsaved(`week/${situation.turn}/orders/${path ?? player}`);
  const [system, setSystem] = useState<System>();
  const [changed, setChanged] = useState<{ composer: Composer; from: Composer }>();
  useEffect(() => void SYSTEMS[situation.rules]?.().then(setSystem), [situation.rules]);
  const from = useMemo(
    () => system && Composer.in(situation, system, player, unsaved.text ? JSON.parse(unsaved.text) : undefined),
    [situation, system],
  );
  if (!from) return undefined;
  return {
    composer: changed?.from === from ? changed.composer : from,
    change(composer) {
      setChanged({ composer, from });
      unsaved.set(JSON.stringify(composer.draft));
    },
    forget: unsaved.forget,
  };
}

/** The one phase of an order that is given again. */
function Again({ player, path, composer, change, write }: Props & Composing & { write(): void }): JSX.Element {
  const { turn } = composer;
  const [chart, say] = [useChart(), useSay()];
  const map = useMemo(() => chart && { chart, board: boardSeenBy(turn, player, chart) }, [turn, chart]);
  const phase = turn.system.phases.find(({ keys }) => keys.includes(`${path?.[0]}`));
  const step = stepsOf(composer).find(({ key }) => key === phase?.keys[0]);
  if (!step) return <p class="preamble">{say(SHEET.notHere())}</p>;
  return (
    <div class="composer has-map">
      <OpenStep composer={composer} step={step} map={map} next={SHEET.write()} onChange={change} onNext={write} />
    </div>
  );
}

function Sheet({ packed, ...props }: Props & { readonly packed: string }): JSX.Element | null {
  const { player, path } = props;
  const { week, note } = useWeek();
  const { href } = useDesk();
  const { act, isBusy } = useActions();
  const { orTell } = useWriting();
  const [chart, say, composing] = [useChart(), useSay(), useComposer(packed, props)];
  if (!composing) return null;
  const { composer, change, forget } = composing;
  const { contents } = composer.slip;
  const isEmpty = contents.plans.every(isEmptyPlan) && contents.accounts.length === 0;
  const turn = week.number;

  async function isWritten(): Promise<boolean> {
    if (path) {
      const attempt = act("orders.redo", { turn, path, contents: listsOf(contents), insists: true });
      await orTell(attempt);
      return (await attempt) !== undefined && (await attempt)?.answer === undefined;
    }
    const done = await act("orders.dictate", { turn, player, contents: listsOf(contents) });
    const lapsed = done?.answer.slips.flatMap(({ lines }) => lines.filter(({ fate }) => fate === "lapsed")) ?? [];
    if (lapsed.length > 0) note({ title: say(says.ordersOf({ player })), lines: lapsed.map(({ text }) => text) });
    else if (done) tell(say(SHEET.written()));
    return done !== undefined;
  }
  async function write(): Promise<void> {
    if (isBusy || isEmpty || !(await isWritten())) return;
    forget();
    location.replace(href("week", turn === week.reach ? {} : { turn }));
  }

  const button = (look: string): JSX.Element => (
    <button type="button" class={look} disabled={isEmpty} onClick={write}>
      {say(SHEET.write())}
    </button>
  );
  return (
    <Speech.Provider value={composer.voice}>
      {path ? (
        <Again {...props} {...composing} write={write} />
      ) : (
        <>
          <div class="sheet-write">{button("button primary")}</div>
          <ComposerPanel composer={composer} player={player} chart={chart} finish={SHEET.finish()} onChange={change}>
            {button("button")}
          </ComposerPanel>
        </>
      )}
    </Speech.Provider>
  );
}

/** A player's orders, given by the GM. */
export function OrderSheet({ player }: Pick<Props, "player">): JSX.Element {
  const { number: turn, reach, seats, items } = useWeek().week;
  const { href, route } = useDesk();
  const say = useSay();
  const former = items.find(({ path }) => JSON.stringify(path) === route.at.path);
  const isLost = route.at.path !== undefined && !former;
  const asked = useQuestion("orders.situation", isLost ? undefined : { turn, player, path: former?.path });
  const kept = former ? [] : (seats.find(({ id }) => id === player)?.kept ?? []);
  return (
    <div class="week-sheet">
      <header>
        <a class="button" href={href("week", turn === reach ? {} : { turn })}>
          {say(SHEET.leave())}
        </a>
        <h2>{say(says.ordersOf({ player }))}</h2>
        {former && <p>{say(SHEET.instead({ order: former.text }))}</p>}
      </header>
      {kept.length > 0 && (
        <Notice>
          <p>{[say(SHEET.replaces()), ...kept].join("\n")}</p>
        </Notice>
      )}
      <Answer to={asked}>{(packed) => <Sheet packed={packed} player={player} path={former?.path} />}</Answer>
    </div>
  );
}
