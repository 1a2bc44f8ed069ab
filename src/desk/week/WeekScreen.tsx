import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Week } from "../../node/desk/week/week.ts";
import type { Light } from "../../orders/Lights.tsx";
import { useSay } from "../../orders/speech.ts";
import { TargetMap } from "../../orders/TargetMap.tsx";
import { Answer } from "../controls/Answer.tsx";
import { useChart } from "../controls/CampaignMap.tsx";
import { Spread } from "../controls/Spread.tsx";
import { useActions, useQuestion } from "../shell/calls.ts";
import { useDesk } from "../shell/context.ts";
import { Affairs } from "./Affairs.tsx";
import { Battles } from "./Battles.tsx";
import { type Note, type Task, useWeek, WorkplaceContext } from "./context.ts";
import { TaskDialog } from "./dialogs/TaskDialog.tsx";
import { says } from "./messages.ts";
import { OrderSheet } from "./OrderSheet.tsx";
import { Proceedings } from "./Proceedings.tsx";
import { Seats } from "./Seats.tsx";
import { StepBar } from "./StepBar.tsx";
import { TurnHead } from "./TurnHead.tsx";
import "./week.css";

/** The places at fault, or else those where a battle is still to be fought. */
function lightsOf({ troubles, battles }: Week): Light[] {
  const faulty = troubles.flatMap(({ severity, hexes }) => (severity === "error" ? hexes : []));
  const awaited = battles.flatMap(({ at, number, verdict }) => (at && number && !verdict ? at : []));
  return faulty.length > 0
    ? [...new Set(faulty)].map((at) => ({ at, kind: "chosen", badge: "!" }))
    : [...new Set(awaited)].map((at) => ({ at, kind: "ordered" }));
}

function Table(): JSX.Element {
  const { week } = useWeek();
  const [chart, latest] = [useChart(), useDesk().campaign?.overview?.board];
  const board = week.board ?? latest;
  const isBegun = week.count > 0;
  if (!chart || !board?.tiles.length) {
    return (
      <Spread left={<Seats />} right={isBegun && <Affairs />}>
        {isBegun && <Battles />}
        {isBegun && <Proceedings />}
      </Spread>
    );
  }
  const isBattleFirst = week.step.kind === "result";
  const left = (
    <>
      {isBattleFirst && <Battles />}
      <Seats />
      {isBegun && !isBattleFirst && <Battles />}
    </>
  );
  return (
    <Spread left={left} right={<Proceedings />}>
      <TargetMap board={board} chart={chart} lights={lightsOf(week)} />
      {isBegun && <Affairs />}
    </Spread>
  );
}

/** A chat can be pasted anywhere on the screen, save into a field. */
function usePastedChat(isWanted: boolean, begin: (task: Task) => void): void {
  useEffect(() => {
    const stop = new AbortController();
    function take(event: ClipboardEvent): void {
      const pasted = event.clipboardData?.getData("text/plain");
      if (!pasted || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      begin({ kind: "chat", pasted });
    }
    if (isWanted) addEventListener("paste", take, stop);
    return () => stop.abort();
  }, [isWanted]);
}

function Workplace({ week, isFresh }: { readonly week: Week; readonly isFresh: boolean }): JSX.Element {
  const { player } = useDesk().route.at;
  const { isBusy } = useActions();
  const [task, begin] = useState<Task>();
  const [note, setNote] = useState<Note>();
  usePastedChat(week.takesSlips && player === undefined, begin);
  useEffect(() => begin(undefined), [week.number]);
  useEffect(() => void scrollTo(0, 0), [player]);
  return (
    <WorkplaceContext.Provider value={{ week, begin, note: setNote }}>
      {player === undefined ? (
        <div class="week" aria-busy={isBusy || !isFresh}>
          <TurnHead />
          <StepBar isFresh={isFresh} note={note} onStep={() => setNote(undefined)} />
          <Table />
          {task && <TaskDialog task={task} />}
        </div>
      ) : (
        <OrderSheet key={player} player={player} />
      )}
    </WorkplaceContext.Provider>
  );
}

/** A turn, from its first die to its closing. */
export function WeekScreen(): JSX.Element {
  const { campaign, route } = useDesk();
  const say = useSay();
  const isSealed = campaign?.overview?.isSealed;
  const turn = /^[1-9]\d{0,5}$/.test(route.at.turn ?? "") ? Number(route.at.turn) : undefined;
  const asked = useQuestion("week.turn", isSealed ? undefined : { turn });
  if (isSealed) return <p class="preamble">{say(says.archived())}</p>;
  return <Answer to={asked}>{(week) => <Workplace week={week} isFresh={asked.isFresh} />}</Answer>;
}
