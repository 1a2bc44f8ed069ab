import { useEffect, useState } from "preact/hooks";
import { Composer } from "../../core/compose/composer.ts";
import type { Draft } from "../../core/compose/draft.ts";
import type { PlayerId } from "../../core/engine/world.ts";
import { DRAFTS } from "../../site/scripts/key.ts";
import { ofCampaign, recall, remember } from "../../site/scripts/memory.ts";
import type { Loaded } from "./loading.ts";

/** What has become of the slip: `changed` is a draft of which an earlier state was sent. */
export type Fate = "unsent" | "shared" | "copied" | "changed";

interface Kept {
  readonly player: PlayerId;
  readonly draft: Draft;
  readonly fate: Fate;
}

export interface Drafting {
  readonly composer: Composer;
  readonly fate: Fate;
  change(composer: Composer): void;
  send(fate: "shared" | "copied"): void;
}

type State = Pick<Drafting, "composer" | "fate"> & { readonly stored: string | undefined };

const stored = (): string | undefined => recall(ofCampaign(DRAFTS));

function allKept(): Kept[] {
  try {
    return JSON.parse(stored() ?? "[]").filter(Boolean);
  } catch {
    return [];
  }
}

function stateOf({ situation, system }: Loaded, player: PlayerId, kept?: Kept): State {
  const composer = Composer.in(situation, system, player, kept?.draft);
  // Once the site shows all that was sent, there is nothing left to say of it.
  const isSettled = composer.slip.lines.length === 0 && kept?.fate !== "changed";
  return { composer, fate: kept && !isSettled ? kept.fate : "unsent", stored: stored() };
}

/** A draft that cannot be played, such as one that another version left, must not lock its player out. */
function restored(loaded: Loaded, player: PlayerId): State {
  try {
    const kept = allKept().find((one) => one.player === player && one.draft.turn === loaded.situation.turn);
    return stateOf(loaded, player, kept);
  } catch {
    return stateOf(loaded, player);
  }
}

/** One player's draft, which the device keeps and every tab follows. */
export function useDrafting(loaded: Loaded, player: PlayerId): Drafting {
  const [state, setState] = useState(() => restored(loaded, player));
  useEffect(() => {
    const follow = (): void => setState((now) => (now.stored === stored() ? now : restored(loaded, player)));
    addEventListener("storage", follow);
    // A phone puts a hidden tab to sleep, and it then hears of nothing.
    document.addEventListener("visibilitychange", follow);
    return () => {
      removeEventListener("storage", follow);
      document.removeEventListener("visibilitychange", follow);
    };
  }, []);

  function keep(composer: Composer, fate: Fate): void {
    // A tab that still shows last week must not wipe out this week's draft.
    const others = allKept().filter((one) => one.player !== player || one.draft.turn > composer.draft.turn);
    remember(ofCampaign(DRAFTS), JSON.stringify([...others, { player, draft: composer.draft, fate }]));
    setState({ composer, fate, stored: stored() });
  }

  const { composer, fate } = state;
  function change(next: Composer): void {
    const isSame = JSON.stringify(next.slip.contents) === JSON.stringify(composer.slip.contents);
    keep(next, isSame || fate === "unsent" ? fate : "changed");
  }
  return { composer, fate, change, send: (how) => keep(composer.sent(), how) };
}
