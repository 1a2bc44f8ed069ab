import type { Composer } from "../core/compose/composer.ts";
import { say } from "../core/language/say.ts";
import { partText, receiptText } from "../core/session/slips/report.ts";
import { messageOf, worded } from "../core/slip/message.ts";
import { GM } from "../core/slip/slip.ts";
import { phoneOf } from "./composing.ts";
import { sessionOf } from "./in-memory.ts";

/** A form's questions by their words: "winner", "elves, score". */
export const questionsIn = (turn, { questions }) =>
  new Map<string, { id: string }>(
    questions.map((one) => [
      [one.group ?? [], one.label]
        .flat()
        .map((part) => worded(turn, part))
        .join(", ")
        .toLowerCase(),
      one,
    ]),
  );

export function answering(turn, form, answers) {
  const questions = questionsIn(turn, form);
  const idOf = (words) => {
    if (!questions.has(words)) throw new Error(`No "${words}" among: ${[...questions.keys()].join("; ")}`);
    return questions.get(words).id;
  };
  return {
    battle: form.id,
    answers: Object.fromEntries(Object.entries(answers).map(([key, one]) => [idOf(key), one])),
  };
}

/** Reports the first battle that the composer asks about. */
export function reporting(composer: Composer, answers): Composer {
  const account = answering(composer.turn, composer.forms[0], answers);
  return composer.report(account.battle, account.answers);
}

export const keyOf = (player: string): string => Buffer.from(player.padEnd(32, "!")).toString("base64url");

/** A campaign in memory, with its GM, its players' phones and a clock. */
export class Club {
  now = 1_700_000_000_000;

  constructor(
    public files: Record<string, string>,
    readonly hasKeys = false,
  ) {}

  async turn() {
    return (await sessionOf(this.files)).inPlay;
  }

  /** The slip that a player sends from the turn as it stands, or as `from` had it. */
  async slip(
    player: string,
    compose: (composer: Composer) => Composer,
    { isSigned = this.hasKeys, from = undefined } = {},
  ) {
    const turn = from ?? (await this.turn());
    const { slip } = compose(phoneOf(turn, player, { hasKey: player !== GM }));
    const [campaign, key] = [{ slug: "campaign", title: turn.campaign.title }, isSigned ? keyOf(player) : undefined];
    return messageOf(turn, { campaign, player, ...slip, key, now: ++this.now });
  }

  async receive(chat: string, word = {}) {
    const session = await sessionOf(this.files);
    const received = await session.receive({ chat, now: ++this.now, keys: this.hasKeys ? keyOf : undefined, ...word });
    this.#write(received.changes);
    const told = received.receipts
      .flatMap((receipt) => [receiptText(received.turn, receipt), ...receipt.parts.map(partText)])
      .map((line) => say(line, { language: "en" }));
    return { ...received, told };
  }

  async roll(random) {
    const rolled = await (await sessionOf(this.files)).roll(random);
    this.#write(rolled.changes);
    return rolled;
  }

  #write(changes): void {
    this.files = { ...this.files, ...Object.fromEntries(changes.map(({ file, after }) => [file, after])) };
  }
}
