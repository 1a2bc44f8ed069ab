import type { Value } from "../../core/language/phrase.ts";
import { useActions, useQuestion } from "../shell/calls.ts";
import { useDesk } from "../shell/context.ts";
import { useWeek } from "./context.ts";
import { STEPS } from "./messages.ts";
import { useWriting } from "./writing.ts";

/** Something to do, somewhere to go, or words to copy. */
export type Deed = { readonly label: Value } & (
  | { run(): unknown }
  | { readonly href: string }
  | { readonly copy: string }
);

interface Next {
  readonly state: Value;
  readonly deed: Deed;
  readonly others: readonly (Deed | false | undefined | "")[];
}

/** More than these are counted rather than named. */
const MOST_NAMED = 3;

function showFirstError(): void {
  const trouble = document.querySelector<HTMLElement>(".trouble.is-error");
  for (let fold = trouble?.closest("details"); fold; fold = fold.parentElement?.closest("details")) fold.open = true;
  trouble?.focus({ preventScroll: true });
  trouble?.scrollIntoView({ block: "center" });
}

/** The one thing to do next, and the few that could be done instead. */
export function useNext(): Next {
  const { week, begin } = useWeek();
  const { number: turn, step, reminder } = week;
  const { href, campaign } = useDesk();
  const { act } = useActions();
  const { roll } = useWriting();
  // Players order from the published site, so it must first show what they are to answer.
  const isSiteBehind = useQuestion("publish.outlook", step.kind === "orders" ? {} : undefined).answer?.news.new.length;

  async function open(): Promise<void> {
    if (await act("week.open", {})) location.assign(href("week"));
  }
  const paste = { label: STEPS.paste(), run: () => begin({ kind: "chat" }) };
  const remind = reminder && { label: STEPS.remind(), copy: reminder };
  const publish = { label: STEPS.publish(), href: href("publish") };
  const story = { label: STEPS.story(), href: href("stories", { turn }) };
  const reopen = { label: STEPS.reopen(), run: () => act("week.reopen", { turn }) };
  const close = { label: STEPS.close(), run: () => act("week.close", { turn }) };
  const forAbsent = week.hasForgone && { label: STEPS.rollForAbsent(), run: () => roll({ forAbsent: true }) };

  switch (step.kind) {
    case "open": {
      const deed = { label: STEPS.open({ number: week.count + 1 }), run: open };
      if (week.count === 0) return { state: STEPS.ready(), deed, others: [] };
      return { state: STEPS.closed({ number: turn }), deed, others: [story, publish, reopen] };
    }
    case "roll": {
      const type = week.due.length > 0 && { label: STEPS.type(), run: () => begin({ kind: "dice" }) };
      const deed = { label: STEPS.roll(), run: () => roll({}) };
      return {
        state: step.title ? STEPS.toRoll({ phase: step.title }) : STEPS.someDice(),
        deed,
        others: [type, forAbsent],
      };
    }
    case "orders": {
      const { title: phase = "", players } = step;
      const named =
        players.length > MOST_NAMED
          ? STEPS.toOrderMany({ phase, count: players.length })
          : STEPS.toOrder({ phase, player: players });
      const goOn = { label: STEPS.goOn(), run: () => begin({ kind: "pass" }) };
      const awaited = players.length > 0 ? named : STEPS.toOrderInSecret();
      const player = typeof campaign?.role === "object" ? campaign.role.plays : "";
      const [deed = paste, ...others] = [
        ...(players.includes(player) ? [{ label: STEPS.own(), href: href("week", { player }) }] : []),
        ...(isSiteBehind ? [{ ...publish, label: STEPS.publishFirst() }] : []),
        paste,
      ];
      return { state: awaited, deed, others: [...others, remind, goOn] };
    }
    case "result": {
      const battle = week.battles.find(({ id }) => id === step.battle)?.title ?? "";
      const deed = { label: STEPS.result(), run: () => begin({ kind: "battle", id: step.battle }) };
      return { state: STEPS.toFight({ battle }), deed, others: week.isOpen ? [paste, remind, publish] : [] };
    }
    case "report": {
      const deed = { label: STEPS.report(), run: () => begin({ kind: "battle" }) };
      return { state: STEPS.noBattle(), deed, others: [paste, publish, close] };
    }
    case "close":
      return { state: STEPS.toClose(), deed: close, others: [forAbsent, story] };
    case "judge":
      return { state: STEPS.toJudge(), deed: { ...paste, label: STEPS.judge() }, others: [] };
    case "decide":
      return {
        state: STEPS.toDecide(),
        deed: { label: STEPS.decide(), run: () => begin({ kind: "dice" }) },
        others: [],
      };
    case "mend": {
      const count = week.troubles.filter(({ severity }) => severity === "error").length;
      return { state: STEPS.toMend({ count }), deed: { label: STEPS.mend(), run: showFirstError }, others: [] };
    }
    case "over":
      return { state: week.ending ?? "", deed: { ...publish, label: STEPS.archive() }, others: [story, reopen] };
    case "past":
      return {
        state: STEPS.past(),
        deed: { label: STEPS.back({ number: week.reach }), href: href("week") },
        others: [story],
      };
  }
}
