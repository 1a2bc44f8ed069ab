import { applyEdits } from "../../../core/edit/apply.ts";
import type { Edit } from "../../../core/edit/edit.ts";
import type { Battle } from "../../../core/engine/battles/battles.ts";
import { battleOf } from "../../../core/engine/chronicler/battles.ts";
import { voiceOf } from "../../../core/engine/chronicler/voice.ts";
import type { Turn } from "../../../core/engine/turn.ts";
import { partsOf } from "../../../core/input/files/names.ts";
import { Reports } from "../../../core/input/files/reports.ts";
import { attempt } from "../../../core/input/problem.ts";
import { fold } from "../../../core/language/fold.ts";
import { Refusal } from "../../../core/language/refusal.ts";
import { say } from "../../../core/language/say.ts";
import type { Change } from "../changes/change.ts";
import type { Desk } from "../desk.ts";
import { says } from "../messages/stories.ts";
import { type ReportSubject, turnUpTo } from "./subject.ts";

/** A battle that its turn lists, with the reports that it names. */
export class ToldBattle {
  readonly title: string;
  /** From the campaign's folder. One that is named and missing has none. */
  readonly files: readonly (string | undefined)[];
  readonly #turn: Turn;
  readonly #keys: NonNullable<Battle["keys"]>;

  constructor(turn: Turn, number: number) {
    const battle = turn.battles[number - 1];
    if (!battle?.keys) throw new Refusal(says.noBattle());
    const reports = new Reports(turn.campaign.folder);
    this.#turn = turn;
    this.#keys = battle.keys;
    this.title = battleOf(battle, number, [], voiceOf(turn)).title;
    this.files = (battle.keys.report ?? []).map((name) => attempt([], () => reports.named(name)));
  }

  static async at(desk: Desk, { turn: number, battle }: Omit<ReportSubject, "report">): Promise<ToldBattle> {
    const turn = await turnUpTo(desk, number);
    // Playing it says what is wrong with it.
    if (turn.number < number) (await desk.session()).replayed({ withDrafts: true, until: number });
    return new ToldBattle(turn, battle);
  }

  get folder(): string {
    return this.#turn.campaign.folder.find("reports") ?? "reports";
  }

  /** A file for a new report, beside these others that are about to be made. */
  newFile(ending: string, others: readonly string[] = []): string {
    const { campaign, number: turn } = this.#turn;
    const taken = new Set([...campaign.folder.list(this.folder), ...others].map((file) => fold(partsOf(file).name)));
    const nameOf = (number: number): string => say(says.reportName({ turn: `${turn}`, number: `${number}` }), campaign);
    let number = 1;
    while (taken.has(fold(nameOf(number)))) number++;
    return `${this.folder}/${nameOf(number)}${ending}`;
  }

  get #path(): Edit["path"] {
    return [...this.#keys.slot.path, "report"];
  }

  naming(files: readonly string[]): Change {
    const opOf = (index: number): "set" | "append" => (index + this.files.length === 0 ? "set" : "append");
    return this.#edited(files.map((file, index) => ({ op: opOf(index), path: this.#path, value: partsOf(file).name })));
  }

  forgetting(report: number): Change {
    return this.#edited([{ op: "remove", path: this.files.length > 1 ? [...this.#path, report - 1] : this.#path }]);
  }

  #edited(edits: readonly Edit[]): Change {
    const { campaign, orders } = this.#turn;
    const { source } = orders.slot;
    return {
      file: campaign.folder.fileOf(source),
      before: source.text,
      after: applyEdits(source, edits, { read: orders.slot }),
    };
  }
}
