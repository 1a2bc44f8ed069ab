import { useState } from "preact/hooks";
import type { Composer } from "../core/compose/composer.ts";
import type { NamedOffer } from "../core/compose/position.ts";
import type { DraftLine } from "../core/compose/views.ts";
import { filledText } from "../core/compose/wording.ts";
import type { Value } from "../core/language/phrase.ts";
import type { PlaceId } from "../core/map/topology.ts";
import type { Answers } from "../core/session/offers.ts";
import { Aim, type Focus, type Meanings } from "./aim.ts";
import { says } from "./messages.ts";
import { refusalOf, useSay } from "./speech.ts";
import type { Step } from "./steps.ts";

/** How far the player has got with the next order of a phase, and what each gesture does from there. */
export interface Ordering {
  readonly aim: Aim;
  /** The line for which an alternative is being chosen. */
  readonly instead: DraftLine | undefined;
  /** A tap that may mean several things. */
  readonly doubt: Meanings | undefined;
  /** An offer whose blanks are being filled. */
  readonly filling: NamedOffer | undefined;
  readonly echo: Value | undefined;
  /** Takes back the last change or, failing that, the last order. */
  readonly undo: (() => void) | undefined;
  focus(focus: Focus): void;
  tap(at: PlaceId): void;
  choose(offer: NamedOffer): void;
  give(offer: NamedOffer, answers: Answers): Value | undefined;
  remove(line: DraftLine): void;
  rank(line: DraftLine | undefined): void;
  dismiss(): void;
}

interface State extends Partial<Pick<Ordering, "doubt" | "filling" | "echo">> {
  readonly focus: Focus;
  readonly instead?: number | undefined;
}

export function useOrdering(composer: Composer, step: Step, onChange: (composer: Composer) => void): Ordering {
  const say = useSay();
  const [origins] = useState(() => new WeakMap<Composer, Composer>());
  const change = (next: Composer): void => {
    origins.set(next, composer);
    onChange(next);
  };
  const [state, setState] = useState<State>({ focus: {} });
  const { doubt, filling, echo } = state;
  const instead = step.lines.find(({ index }) => index === state.instead);
  const aim = new Aim(instead ? composer.alternativesTo(instead.index) : step.menus, state.focus);
  const become = (news: Partial<State>): void => setState({ focus: state.focus, instead: state.instead, ...news });

  function give(offer: NamedOffer, answers: Answers): Value | undefined {
    const why = refusalOf(() =>
      change(instead ? composer.orElse(instead.index, offer.id, answers) : composer.take(step.key, offer.id, answers)),
    );
    const order = say(filledText(offer.text, offer.blanks, answers));
    if (!why) become({ instead: undefined, echo: says.taken({ order }) });
    return why;
  }

  function choose(offer: NamedOffer): void {
    const why = offer.blanks.length > 0 ? become({ filling: offer }) : give(offer, []);
    if (why) become({ echo: why });
  }

  function tap(at: PlaceId): void {
    const meanings = aim.meaningsOf(at);
    const [[offer], [piece]] = [meanings.offers, meanings.pieces];
    const count = meanings.offers.length + meanings.pieces.length;
    if (count === 0) become(aim.piece?.at === at ? { focus: {} } : { echo: says.nothingAt({ hex: at }) });
    else if (count === 1 && piece) become({ focus: { piece: piece.id } });
    else if (count === 1 && offer && aim.isLit(offer)) choose(offer);
    else become({ doubt: meanings });
  }

  function remove({ index, choices: [order = ""] }: DraftLine): void {
    change(composer.undo(index));
    become({ instead: undefined, echo: says.undone({ order: say(order) }) });
  }

  const revert = (former: Composer) => (): void => {
    onChange(former);
    become({ instead: undefined, echo: says.reverted() });
  };
  const [origin, last] = [origins.get(composer), step.lines.at(-1)];
  return {
    aim,
    instead,
    doubt,
    filling,
    echo,
    tap,
    choose,
    give,
    focus: (focus) => become({ focus }),
    dismiss: () => become({}),
    rank: (line) => become({ instead: line?.index, focus: line?.offer?.piece ? { piece: line.offer.piece.id } : {} }),
    remove,
    undo: origin ? revert(origin) : last && (() => remove(last)),
  };
}
