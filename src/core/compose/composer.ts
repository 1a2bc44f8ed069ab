import { voiceOf } from "../engine/chronicler/voice.ts";
import type { Situation } from "../engine/situation/situation.ts";
import type { System } from "../engine/system.ts";
import type { Turn } from "../engine/turn.ts";
import type { PlayerId } from "../engine/world.ts";
import type { Value } from "../language/phrase.ts";
import { Refusal } from "../language/refusal.ts";
import type { Voice } from "../language/say.ts";
import type { BattleForm } from "../session/accounts.ts";
import { type Answers, allows } from "../session/offers.ts";
import { type Account, type Answer, isWithdrawal } from "../slip/slip.ts";
import { type Draft, type DraftEntry, emptyDraft, type Taken } from "./draft.ts";
import { type Menu, menusOf } from "./menu.ts";
import { says } from "./messages/compose.ts";
import type { NamedOffer } from "./position.ts";
import { type Run, runOf, taking } from "./run.ts";
import { givenIn, indexOf, playedIn, type Seat, seatAt, seatIn } from "./seat.ts";
import { type Sending, sendingOf, sentAs } from "./sending.ts";
import type { Supposition } from "./suppositions.ts";
import { type Asked, askedIn, type DraftLine, type Open, openIn, type PhaseView, phasesIn } from "./views.ts";
import { faultIn, filledText } from "./wording.ts";

/**
 * One player's orders in the making. It never changes: each action gives a new one, or throws a `Refusal` that says why not.
 * The GM, as `GM`, has only battles to report.
 */
export class Composer {
  readonly draft: Draft;
  readonly #seat: Seat;
  readonly #runs = new Map<string | undefined, Run>();
  #phases: PhaseView[] | undefined;

  private constructor(seat: Seat, draft: Draft) {
    this.#seat = seat;
    this.draft = draft;
  }

  /** On the GM's own open turn. */
  static on(turn: Turn, player: PlayerId, draft?: Draft): Composer {
    return Composer.#resuming(seatAt(turn, player), draft);
  }

  /** On what the site has published. */
  static in(situation: Situation, system: System, player: PlayerId, draft?: Draft): Composer {
    return Composer.#resuming(seatIn(situation, system, player), draft);
  }

  /** A draft of another turn is dropped, and so is what the GM has received of this one. */
  static #resuming(seat: Seat, draft: Draft | undefined): Composer {
    const { number } = seat.base.turn;
    if (draft?.turn !== number) return new Composer(seat, emptyDraft(number));
    const isCounted = ({ phase, sentAfter = Infinity }: DraftEntry): boolean => givenIn(seat, phase) > sentAfter;
    const rest = new Composer(seat, { ...draft, entries: draft.entries.filter((entry) => !isCounted(entry)) });
    // A pass, a decision or a further step of a march adds no order to the count, but cannot be given twice.
    const isPlayed = ({ phase, sentAfter }: DraftEntry, index: number): boolean =>
      sentAfter !== undefined &&
      draft.sent?.phases[phase] !== playedIn(seat, phase) &&
      rest.lines.some((line) => line.index === index && line.status === "lapsed");
    const entries = rest.draft.entries.filter((entry, index) => !isPlayed(entry, index));
    return entries.length < rest.draft.entries.length ? rest.#with({ entries }) : rest;
  }

  /** The turn as it would be with the draft, for the map to draw. */
  get turn(): Turn {
    return this.#run.end.turn;
  }

  get voice(): Required<Voice> {
    return voiceOf(this.#seat.base.turn);
  }

  /** What is still awaited of the player, once the draft is counted. */
  get asked(): Asked[] {
    return askedIn(this.#seat, this.#runUnder(undefined));
  }

  get phases(): PhaseView[] {
    this.#phases ??= phasesIn(this.#seat, this.#run, this.draft, this.lines);
    return this.#phases;
  }

  get lines(): DraftLine[] {
    const lines = this.draft.entries.map((entry, index): DraftLine => {
      const offer = this.#run.held.get(entry)?.offer;
      const elsewhere = (): DraftLine["status"] =>
        this.#runUnder(entry.supposing).held.has(entry) ? "supposed" : "lapsed";
      const status = offer ? (offer.isForecast ? "forecast" : "firm") : elsewhere();
      return { index, phase: entry.phase, choices: entry.choices.map(({ text }) => text), offer, status };
    });
    return lines.sort((a, b) => indexOf(this.#seat, a.phase) - indexOf(this.#seat, b.phase));
  }

  /** The battles that await their result. */
  get forms(): BattleForm[] {
    return this.#runUnder(undefined).forms.map(({ form }) => form);
  }

  /** Empty unless a battle of the player's is still to be fought. */
  get suppositions(): readonly Pick<Supposition, "id" | "label">[] {
    return this.#runUnder(undefined).suppositions;
  }

  take(phase: string, id: string, answers: Answers = []): Composer {
    const open = openIn(this.#seat, this.#run, indexOf(this.#seat, phase)).filter(({ offer }) => offer.id === id);
    const entry = { phase, choices: [choiceAmong(open, answers)], supposing: this.draft.supposing };
    return this.#with({ entries: [...this.draft.entries, entry] });
  }

  /** Takes back an entry, by default the last. Those that hung on it go too. */
  undo(index: number = this.draft.entries.length - 1): Composer {
    const lapsedIn = (composer: Composer): (DraftEntry | undefined)[] =>
      composer.lines.filter(({ status }) => status === "lapsed").map((line) => composer.draft.entries[line.index]);
    const without = this.#with({ entries: this.draft.entries.filter((_, other) => other !== index) });
    const [before, after] = [lapsedIn(this), lapsedIn(without)];
    return this.#with({
      entries: without.draft.entries.filter((entry) => before.includes(entry) || !after.includes(entry)),
    });
  }

  /** What could have been taken in an entry's place, and is not ranked in it yet. */
  alternativesTo(index: number): Menu[] {
    return menusOf(this.#insteadOf(index).map(({ offer }) => offer));
  }

  /** Adds to an entry what to do if its better choices are not legal when their turn comes. */
  orElse(index: number, id: string, answers: Answers = []): Composer {
    const choice = choiceAmong(
      this.#insteadOf(index).filter(({ offer }) => offer.id === id),
      answers,
    );
    const entries = this.draft.entries.map((entry, other) =>
      other === index ? { ...entry, choices: [...entry.choices, choice] } : entry,
    );
    return this.#with({ entries });
  }

  suppose(id: string | undefined): Composer {
    return this.#with({ supposing: id });
  }

  /** Ranks answers to a phase's `foreseen`. */
  pick(phase: string, picks: readonly string[]): Composer {
    return this.#with({ picks: { ...this.draft.picks, [phase]: picks } });
  }

  /** Tells how a battle went, or with no answers takes that back. Answers that make no account are kept, and not sent. */
  report(battle: string, answers: Account["answers"] = {}): Composer {
    const others = this.draft.accounts.filter((account) => account.battle !== battle);
    return this.#with({ accounts: isWithdrawal({ battle, answers }) ? others : [...others, { battle, answers }] });
  }

  /** Why the draft's answers about a battle make no account of it. */
  faultInAccountOf(battle: string): Value | undefined {
    return this.#runUnder(undefined).forms.find(({ form }) => form.id === battle)?.fault;
  }

  passRest(passesRest: boolean): Composer {
    return this.#with({ passesRest });
  }

  /** Notes that the slip has gone, so that a later situation which shows these orders does not get them twice. */
  sent(): Composer {
    return this.#with(sentAs(this.#seat, this.draft, this.slip.contents));
  }

  get slip(): Sending {
    return sendingOf(this.#seat, this.draft, this.#runUnder(undefined), this.phases);
  }

  #with(change: Partial<Draft>): Composer {
    return new Composer(this.#seat, { ...this.draft, ...change });
  }

  get #run(): Run {
    return this.#runUnder(this.draft.supposing);
  }

  #runUnder(supposing: string | undefined): Run {
    const run = this.#runs.get(supposing) ?? runOf(this.#seat.base, this.#seat.player, this.draft, supposing);
    this.#runs.set(supposing, run);
    return run;
  }

  #insteadOf(index: number): Open[] {
    const entry = this.draft.entries[index];
    const from = entry && this.#run.held.get(entry)?.from;
    const isNew = ({ id, blanks }: NamedOffer): boolean =>
      blanks.length > 0 || !entry?.choices.some(({ offer }) => offer === id);
    return from
      ? from
          .offers(indexOf(this.#seat, entry.phase))
          .filter(isNew)
          .map((offer) => ({ from, offer }))
      : [];
  }
}

function choiceAmong(open: readonly Open[], answers: Answers): Taken {
  const { from, offer } = open.find((one) => allows(one.offer, answers)) ?? open[0] ?? {};
  if (!from || !offer) throw new Refusal(says.notOffered());
  const reached = allows(offer, answers) ? taking(from, offer, answers) : { why: faultIn(offer, answers) };
  if ("why" in reached) throw new Refusal(reached.why);
  const given = offer.blanks.map((_, index) => (answers[index] ?? null) as Answer);
  return { offer: offer.id, answers: given, text: filledText(offer.text, offer.blanks, answers) };
}
