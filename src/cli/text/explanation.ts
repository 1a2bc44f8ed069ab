import { isRecord } from "../../core/basics/collections.ts";
import { sum } from "../../core/basics/numbers.ts";
import { voiceOf } from "../../core/engine/chronicler/voice.ts";
import { publishedEntry, publishedTable } from "../../core/engine/chronicler/wording.ts";
import { EVERYONE, type Event } from "../../core/engine/events.ts";
import { mention } from "../../core/engine/messages/mention.ts";
import { costsAfter } from "../../core/engine/situation/costs.ts";
import { currentState } from "../../core/engine/state.ts";
import type { Turn } from "../../core/engine/turn.ts";
import type { PlayerId } from "../../core/engine/world.ts";
import { Spelling, wordMeant } from "../../core/input/words/spelling.ts";
import { columns } from "../../core/language/columns.ts";
import { fold } from "../../core/language/fold.ts";
import { formatNumber, formatSigned } from "../../core/language/formats.ts";
import type { Value } from "../../core/language/phrase.ts";
import { label, say, type Voice } from "../../core/language/say.ts";
import { TERRAIN_TERMS } from "../../core/language/terrains.ts";
import type { PlaceId } from "../../core/map/topology.ts";
import { type StateWords, stateWords, worthShowing } from "../../core/session/state-words.ts";
import { oddsOf, says } from "../messages/explain.ts";
import { tableSection } from "./dispatch-text.ts";

/** An event, with the number of its turn. */
export interface Happening {
  readonly number: number;
  readonly event: Event;
}

type Fields = Readonly<Record<string, unknown>>;
type State = { players: Record<string, Fields> } & Partial<Record<"hexes" | "places", Record<string, Fields>>>;

/** Tells the GM why things are as they are at the end of a turn, from all that has happened, in secret too. */
export class Explanation {
  readonly #turn: Turn;
  readonly #history: readonly Happening[];
  readonly #voice: Voice;
  readonly #words: StateWords;
  readonly #state: State;
  /** The last finished turn, from which on all is told unasked. */
  readonly #recent: number;

  constructor(turn: Turn, history: readonly Happening[]) {
    this.#turn = turn;
    this.#history = history;
    this.#recent = turn.isOpen ? turn.number - 1 : turn.number;
    this.#voice = voiceOf(turn);
    this.#words = stateWords(turn);
    this.#state = worthShowing(turn, currentState(turn)) as State;
  }

  /** One figure since the setup or, with none named, what has lately changed each. */
  ofPlayer(player: PlayerId, typed: string | undefined): string[] {
    const { view } = this.#turn.system;
    const isPlaying = this.#turn.world.players.includes(player);
    const fields = { ...(isPlaying && view.figuresOf(this.#turn, player)), ...this.#state.players[player] };
    const changes = this.#history.flatMap(({ event }) => event.changes ?? []);
    const counted = new Set([...Object.keys(view.figures(this.#turn)), ...changes.map(({ figure }) => figure)]);
    const keys = [...new Set([...counted, ...Object.keys(fields)])];
    const heading = this.#heading(mention.player({ player }));
    const section = (key: string, from: number): string =>
      [this.#field(key, fields[key] ?? 0), ...(counted.has(key) ? this.#ledger(player, key, from) : [])].join("\n");
    if (typed === undefined) {
      const more = say(says.more({ figures: keys.map((key) => this.#nameOf(key).toLowerCase()) }), this.#voice);
      return [heading, keys.map((key) => section(key, this.#recent)).join("\n"), more];
    }
    const key = this.#keyAmong(keys, typed);
    if (counted.has(key)) return [heading, section(key, 0)];
    const accounts = isPlaying ? this.#accounts(player, key) : [];
    // With no account of it, the turn's own events must speak for it.
    const concerns = ({ number, event }: Happening): boolean =>
      number >= this.#recent && Boolean(publishedEntry(event, this.#voice).players?.includes(player));
    return [
      heading,
      section(key, 0),
      ...(accounts.length > 0 ? accounts : this.#annals(this.#history.filter(concerns))),
    ];
  }

  ofHex(at: PlaceId, typed: string | undefined): string[] {
    const turn = this.#turn;
    const { view } = turn.system;
    const fields = this.#fieldsOf(at);
    const keys = typed === undefined ? Object.keys(fields) : [this.#keyAmong(Object.keys(fields), typed)];
    const fact = (figure: Value, value: Value | undefined): string[] =>
      value ? [label(says.figure({ figure, value }), this.#voice)] : [];
    const costs = costsAfter(turn)
      .filter((cost) => cost.at === at)
      .flatMap(({ player, text }) => fact(says.costFor({ player }), text));
    const prospects = typed === undefined ? [...fact(says.yields(), view.yieldOf?.(turn, turn.hex(at))), ...costs] : [];
    return [
      this.#heading(mention.hex({ hex: at })),
      [...keys.map((key) => this.#field(key, fields[key])), ...prospects].join("\n"),
      ...this.#annals(this.#history.filter(({ event }) => publishedEntry(event, this.#voice).hexes?.includes(at))),
    ];
  }

  /** A hex as the board shows it, since play may have raised a forest on the map's plain, with all that stands there. */
  #fieldsOf(at: PlaceId): Fields {
    const { hexes, places, players: _, ...others } = this.#state;
    const shown = this.#turn.system.view.terrainOf(this.#turn, this.#turn.hex(at));
    const isChanged = hexes && shown !== "fog" && shown !== hexes[at]?.terrain;
    const standing = Object.entries(others).flatMap(([key, things]) => {
      const here = Object.entries(isRecord(things) ? things : {}).filter(
        ([id, thing]) => id === at || (isRecord(thing) && [thing.at].flat().includes(at)),
      );
      if (here.length === 0) return [];
      return [[key, Array.isArray(things) ? here.map(([, thing]) => thing) : Object.fromEntries(here)]];
    });
    const terrain = isChanged ? { terrain: TERRAIN_TERMS[shown][this.#voice.language] } : {};
    return { ...hexes?.[at], ...places?.[at], ...terrain, ...Object.fromEntries(standing) };
  }

  #heading(name: Value): string {
    const { number, isOpen } = this.#turn;
    const during = isOpen ? says.soFar : says.atTheEnd;
    return label((number === 0 ? says.atTheStart : during)({ name, number }), this.#voice);
  }

  #nameOf(key: string): string {
    const figure = this.#turn.system.view.figures(this.#turn)[key];
    return figure ? label(figure.label, this.#voice) : this.#words.heading(key);
  }

  #keyAmong(keys: readonly string[], typed: string): string {
    return wordMeant(new Spelling(says.aFigure(), keys, (key) => [this.#nameOf(key)]), typed);
  }

  #field(key: string, value: unknown): string {
    return say(says.figure({ figure: this.#nameOf(key), value: this.#words.cell(value) }), this.#voice);
  }

  /** A secret treasury is on no event, but has a sheet under its name in the player's dispatch. */
  #accounts(player: PlayerId, key: string): string[] {
    const tables = this.#turn.system.view.dispatch?.(this.#turn, player).tables ?? [];
    return tables
      .map((sheet) => publishedTable(sheet, this.#voice))
      .filter(({ title }) => fold(title).includes(fold(this.#nameOf(key))))
      .map((table) =>
        tableSection(table)
          .flat()
          .map((line) => say(line, this.#voice))
          .join("\n"),
      );
  }

  #when(number: number): string {
    return `  ${say(number === 0 ? says.setup() : says.turn({ number }), this.#voice)}`;
  }

  /** What happened, then how it was worked out. */
  #told({ text, audience, dice = [], odds, working = [] }: Event): string[] {
    const rolls = dice.flatMap((roll) => (roll ? [roll.faces.join("+") || `${roll.total}`] : []));
    const remarks = [
      ...(rolls.length > 0 && working.length < rolls.length ? [says.dice({ dice: rolls })] : []),
      ...(odds === undefined ? [] : [oddsOf(odds)]),
      ...(audience === EVERYONE ? [] : [says.secret()]),
    ].map((remark) => ` [${say(remark, this.#voice)}]`);
    const terms = working.map(
      ({ text: term, amount }) =>
        `  ${formatSigned(amount, this.#voice.language).padStart(5)} ${say(term, this.#voice)}`,
    );
    return [label(text, this.#voice) + remarks.join(""), ...terms];
  }

  #annals(happenings: readonly Happening[]): string[] {
    const rows = happenings.flatMap(({ number, event }) =>
      this.#told(event).map((line, index) => [index === 0 ? this.#when(number) : "", line]),
    );
    return rows.length > 0 ? [columns(rows)] : [];
  }

  /** Each change to a figure from one turn on, with the balance that it left. */
  #ledger(player: PlayerId, figure: string, from: number): string[] {
    const { language } = this.#voice;
    const rows: string[][] = [];
    let balance = 0;
    for (const { number, event } of this.#history) {
      const changes = event.changes?.filter((change) => change.player === player && change.figure === figure) ?? [];
      const by = sum(changes.map((change) => change.by));
      if (number >= from && by !== 0) {
        const [line = "", ...terms] = this.#told(event);
        if (rows.length === 0 && from > 0)
          rows.push(["", "", formatNumber(balance, language).padStart(5), say(says.before(), this.#voice)]);
        const amounts = [formatSigned(by, language), formatNumber(balance + by, language)];
        rows.push([this.#when(number), ...amounts.map((amount) => amount.padStart(5)), line]);
        rows.push(...terms.map((term) => ["", "", "", term]));
      }
      balance += by;
    }
    return rows.length > 0 ? [columns(rows)] : [];
  }
}
