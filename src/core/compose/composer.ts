import { voiceOf } from "../engine/chronicler/voice.ts";
import { awaitedText } from "../engine/needs.ts";
import type { Budget, Foreseen } from "../engine/offers.ts";
import { seenBy } from "../engine/replay/again.ts";
import { hasSecrets, type Situation, turnIn } from "../engine/situation/situation.ts";
import type { System } from "../engine/system.ts";
import type { Turn } from "../engine/turn.ts";
import type { PlayerId } from "../engine/world.ts";
import type { Value } from "../language/phrase.ts";
import { Refusal } from "../language/refusal.ts";
import type { Voice } from "../language/say.ts";
import type { BattleForm } from "../session/accounts.ts";
import { type Answers, allows } from "../session/offers.ts";
import type { Account, Answer, Contents, Plan } from "../slip/slip.ts";
import { type Draft, type Entry, emptyDraft, type Taken } from "./draft.ts";
import { type Menu, menusOf } from "./menu.ts";
import { says } from "./messages/compose.ts";
import { type NamedOffer, Position } from "./position.ts";
import { type Run, runOf, taking, telling } from "./run.ts";
import type { Supposition } from "./suppositions.ts";
import { faultIn, filledText, nameOf } from "./wording.ts";

/** Something that the turn awaits of the player. */
export interface Asked {
  /** Its phase's first key. */
  readonly phase: string;
  readonly kind: "orders" | "decision" | "result";
  readonly text: Value;
  /** False for what a later phase will ask, and can be answered ahead. */
  readonly isNow: boolean;
}

/** An entry of the draft, as it stands in this situation. */
export interface Line {
  /** In `draft.entries`. */
  readonly index: number;
  readonly phase: string;
  /** Each choice in words, best first. */
  readonly choices: readonly Value[];
  /** The choice that holds now. */
  readonly offer: NamedOffer | undefined;
  /** `supposed` holds only if the battle goes another way than is now supposed. `lapsed` is not legal, and is not sent. */
  readonly status: "firm" | "forecast" | "supposed" | "lapsed";
}

export interface PhaseView {
  readonly key: string;
  readonly title: Value;
  readonly season: Value | undefined;
  readonly menus: readonly Menu[];
  /** `of` is what it held before the draft's orders in this phase. */
  readonly budgets: readonly (Budget & { readonly of: number })[];
  readonly lines: readonly Line[];
  readonly foreseen: (Foreseen & { readonly picks: readonly string[] }) | undefined;
  /** The player's orders are in, and wait unseen. What they send now takes their place. */
  readonly isWaiting: boolean;
}

interface Setting {
  readonly base: Position;
  readonly player: PlayerId;
  readonly waitingIn: readonly number[];
}

/**
 * One player's orders in the making. It never changes: each action gives a new one, or throws a `Refusal` that says why not.
 * The GM, as `GM`, has only battles to report.
 */
export class Composer {
  readonly draft: Draft;
  readonly #setting: Setting;
  readonly #runs = new Map<string | undefined, Run>();

  private constructor(setting: Setting, draft: Draft) {
    this.#setting = setting;
    this.draft = draft;
  }

  /** On the GM's own open turn. A draft of another turn is dropped, and so is what the GM has received of this one. */
  static on(turn: Turn, player: PlayerId, draft?: Draft, waitingIn: readonly number[] = []): Composer {
    const fresh = new Composer(
      { base: new Position(seenBy(turn, player), player), player, waitingIn },
      emptyDraft(turn.number),
    );
    if (draft?.turn !== turn.number) return fresh;
    const isReceived = ({ phase, sentAfter }: Entry): boolean =>
      sentAfter !== undefined && fresh.#givenIn(phase) > sentAfter;
    return fresh.#with({ ...draft, entries: draft.entries.filter((entry) => !isReceived(entry)) });
  }

  /** On what the site has published. */
  static in(situation: Situation, system: System, player: PlayerId, draft?: Draft): Composer {
    const waitingIn = situation.waiting.filter((one) => one.player === player).map(({ phase }) => phase);
    return Composer.on(turnIn(situation, system, player), player, draft, waitingIn);
  }

  /** The turn as it would be with the draft, for the map to draw. */
  get turn(): Turn {
    return this.#run.end.turn;
  }

  get voice(): Required<Voice> {
    return voiceOf(this.#setting.base.turn);
  }

  /** What is still awaited of the player, once the draft is counted. */
  get asked(): Asked[] {
    const { player, base } = this.#setting;
    const { turn } = this.#runUnder(undefined).end;
    return turn.needs.flatMap((need) => {
      const { kind, phase, players } = need;
      if (kind === "dice" || kind === "pick" || !players.includes(player)) return [];
      const isNow = phase <= (base.turn.pause?.horizon ?? phase);
      return { phase: turn.system.phases[phase]?.keys[0] ?? "", kind, text: awaitedText(need), isNow };
    });
  }

  /** Those in which there is something to order or to show, in the turn's order. */
  get phases(): PhaseView[] {
    const { lines } = this;
    return this.turn.system.phases
      .map((_, index) => this.#viewOf(index, lines))
      .filter((view) => view.menus.length + view.lines.length > 0 || view.foreseen || view.isWaiting);
  }

  get lines(): Line[] {
    const lines = this.draft.entries.map((entry, index): Line => {
      const offer = this.#run.held.get(entry)?.offer;
      const elsewhere = (): Line["status"] => (this.#runUnder(entry.supposing).held.has(entry) ? "supposed" : "lapsed");
      const status = offer ? (offer.isForecast ? "forecast" : "firm") : elsewhere();
      return { index, phase: entry.phase, choices: entry.choices.map(({ text }) => text), offer, status };
    });
    return lines.sort((a, b) => this.#indexOf(a.phase) - this.#indexOf(b.phase));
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
    const open = this.#openIn(this.#indexOf(phase)).filter(({ offer }) => offer.id === id);
    const entry = { phase, choices: [choiceAmong(open, answers)], supposing: this.draft.supposing };
    return this.#with({ entries: [...this.draft.entries, entry] });
  }

  /** Takes back an entry, by default the last. Those that hung on it go too. */
  undo(index: number = this.draft.entries.length - 1): Composer {
    const lapsedIn = (composer: Composer): (Entry | undefined)[] =>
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

  /** Tells how a battle went, or with no answers takes that back. */
  report(battle: string, answers?: Account["answers"]): Composer {
    const others = this.draft.accounts.filter((account) => account.battle !== battle);
    if (!answers) return this.#with({ accounts: others });
    const place = this.#runUnder(undefined).forms.find(({ form }) => form.id === battle);
    const told = place ? telling(place.from, place.form, { battle, answers }) : { why: says.badAccount() };
    if ("why" in told) throw new Refusal(told.why);
    return this.#with({ accounts: [...others, { battle, answers }] });
  }

  passRest(passesRest: boolean): Composer {
    return this.#with({ passesRest });
  }

  /** Notes that the slip has gone, so that a later situation which shows these orders does not get them twice. */
  sent(): Composer {
    return this.#with({
      entries: this.draft.entries.map((entry) => ({ ...entry, sentAfter: this.#givenIn(entry.phase) })),
    });
  }

  /** What the slip holds, and the same in words. */
  get slip(): { contents: Contents; lines: Value[]; isSecret: boolean } {
    const { passesRest, entries } = this.draft;
    const { accounts } = this.#runUnder(undefined);
    const views = this.phases;
    const sentOf = (view: PhaseView | undefined): Line[] =>
      view?.lines.filter(({ status }) => status !== "lapsed") ?? [];
    const isPlayer = this.turn.world.players.includes(this.#setting.player);
    const plans = this.turn.system.phases.flatMap(({ keys: [phase], offers }, index): Plan[] => {
      const view = views.find(({ key }) => key === phase);
      const steps = sentOf(view).map(
        (line) => entries[line.index]?.choices.map(({ offer, answers }) => ({ offer, answers })) ?? [],
      );
      // To send nothing for a phase leaves alone the orders that wait in it.
      const isLeftAlone = steps.length === 0 && this.#setting.waitingIn.includes(index);
      if (phase === undefined || !isPlayer || isLeftAlone || !(view || (passesRest && offers))) return [];
      return [{ phase, steps, picks: view?.foreseen?.picks ?? [], passes: passesRest, adds: this.#givenIn(phase) > 0 }];
    });
    const lines = [
      ...this.forms.flatMap(({ id, title, questions }) =>
        accounts
          .filter(({ battle }) => battle === id)
          .map(({ answers }) =>
            filledText(
              title,
              questions,
              questions.map((one) => answers[one.id]),
            ),
          ),
      ),
      ...views.flatMap((view) => [
        ...sentOf(view).map(({ choices }) => choices.reduce((first, second) => says.otherwise({ first, second }))),
        ...(view.foreseen?.picks.length ? [pickedText(view.foreseen)] : []),
      ]),
      ...(passesRest ? [says.passesRest()] : []),
    ];
    // Whatever this one holds, or its being sealed would itself tell the group something.
    const { system, tables } = this.turn;
    const isSecret = hasSecrets(system) || (system.hidesOrders?.(tables) ?? false);
    return { contents: { plans, accounts, leavesToChance: passesRest }, lines, isSecret };
  }

  #with(change: Partial<Draft>): Composer {
    return new Composer(this.#setting, { ...this.draft, ...change });
  }

  get #run(): Run {
    return this.#runUnder(this.draft.supposing);
  }

  #runUnder(supposing: string | undefined): Run {
    const run = this.#runs.get(supposing) ?? runOf(this.#setting.base, this.#setting.player, this.draft, supposing);
    this.#runs.set(supposing, run);
    return run;
  }

  #indexOf(phase: string): number {
    return this.#setting.base.turn.system.phases.findIndex(({ keys }) => keys[0] === phase);
  }

  #givenIn(phase: string): number {
    const { base, player } = this.#setting;
    return base.turn.given.filter((go) => go.player === player && go.phase === this.#indexOf(phase)).length;
  }

  /** A forecast, or what goes before a battle's result, would otherwise be offered again. */
  #openIn(index: number): Open[] {
    const { phases, held } = this.#run;
    const { beforeBattles, end } = phases[index] ?? {};
    if (!beforeBattles || !end) return [];
    const inPhase = [...held].filter(([{ phase }]) => this.#indexOf(phase) === index).map(([, one]) => one);
    const spent = inPhase.filter(({ offer }) => offer.isForecast).map(({ offer }) => offer.id);
    const earlier = beforeBattles.offers(index).map((offer) => ({ from: beforeBattles, offer }));
    const ids = new Set(earlier.map(({ offer }) => offer.id));
    const later = end.offers(index).filter(({ id }) => !ids.has(id));
    return [...earlier, ...later.map((offer) => ({ from: end, offer }))].filter(
      ({ offer }) => !spent.includes(offer.id),
    );
  }

  #insteadOf(index: number): Open[] {
    const entry = this.draft.entries[index];
    const from = entry && this.#run.held.get(entry)?.from;
    const isNew = ({ id, blanks }: NamedOffer): boolean =>
      blanks.length > 0 || !entry?.choices.some(({ offer }) => offer === id);
    return from
      ? from
          .offers(this.#indexOf(entry.phase))
          .filter(isNew)
          .map((offer) => ({ from, offer }))
      : [];
  }

  #viewOf(index: number, lines: readonly Line[]): PhaseView {
    const { player, waitingIn } = this.#setting;
    const { start, end } = this.#run.phases[index] as Run["phases"][number];
    const { system, tables, world } = end.turn;
    const phase = system.phases[index] as System["phases"][number];
    const key = phase.keys[0] ?? "";
    const menus = menusOf(this.#openIn(index).map(({ offer }) => offer));
    const own = lines.filter((line) => line.phase === key);
    const budgetsAt = ({ turn }: Position): Budget[] =>
      (menus.length + own.length > 0 && phase.budgets?.(turn, player)) || [];
    const before = budgetsAt(start);
    const budgets = budgetsAt(end).map((budget) => {
      const former = before.find(({ label }) => JSON.stringify(label) === JSON.stringify(budget.label));
      return { ...budget, of: Math.max(former?.left ?? 0, budget.left) };
    });
    const ahead =
      world.players.includes(player) && !phase.offBy?.(tables) ? phase.foresees?.(end.turn, player) : undefined;
    const foreseen = ahead && {
      ...ahead,
      picks: this.draft.picks[key]?.filter((pick) => ahead.among.includes(pick)) ?? [],
    };
    return {
      key,
      title: phase.title,
      season: phase.season?.(tables),
      menus,
      budgets,
      lines: own,
      foreseen,
      isWaiting: waitingIn.includes(index),
    };
  }
}

/** An offer, and where it is made. */
interface Open {
  readonly from: Position;
  readonly offer: NamedOffer;
}

function choiceAmong(open: readonly Open[], answers: Answers): Taken {
  const { from, offer } = open.find((one) => allows(one.offer, answers)) ?? open[0] ?? {};
  if (!from || !offer) throw new Refusal(says.notOffered());
  const reached = allows(offer, answers) ? taking(from, offer, answers) : { why: faultIn(offer, answers) };
  if ("why" in reached) throw new Refusal(reached.why);
  const given = offer.blanks.map((_, index) => (answers[index] ?? null) as Answer);
  return { offer: offer.id, answers: given, text: filledText(offer.text, offer.blanks, answers) };
}

const pickedText = (foreseen: NonNullable<PhaseView["foreseen"]>): Value =>
  says.picked({ label: foreseen.label, picks: foreseen.picks.map((pick) => nameOf(foreseen, pick)) });
