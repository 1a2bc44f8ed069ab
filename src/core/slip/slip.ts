/** What a player sends to the GM. It is a stranger's input: nothing in it counts until the rules have offered it. */

/** A blank left empty is `null`. */
export type Answer = string | number | boolean | null | Readonly<Record<string, number>>;

/** An offer taken: its `identityOf`, and an answer for each of its blanks. */
export interface Choice {
  readonly offer: string;
  readonly answers: readonly Answer[];
}

/** Alternatives, best first. The first that is legal when the player's turn comes is written. */
export type Step = readonly Choice[];

/** One phase's orders. It replaces the plan that an earlier slip had for this phase, and no other. */
export interface Plan {
  /** The phase's first key. */
  readonly phase: string;
  /** In order. One that is not legal is skipped, so "if I win, take these" is a step for each hex. */
  readonly steps: readonly Step[];
  /** Places, players or words, best first, for a decision that dice have yet to raise: where a spell falls. */
  readonly picks: readonly string[];
  /** Whatever else the phase asks is passed. */
  readonly passes: boolean;
  /** If the player saw orders of theirs already played in this phase, and goes on from them: a hash of those. */
  readonly follows?: string | undefined;
}

export const isEmptyPlan = ({ steps, picks, passes }: Plan): boolean => steps.length + picks.length === 0 && !passes;

/** What happened in a battle: a `BattleForm`'s id, and answers by the ids of its questions. With none, it withdraws. */
export interface Account {
  readonly battle: string;
  readonly answers: Readonly<Record<string, Answer>>;
}

export const isWithdrawal = ({ answers }: Account): boolean => Object.keys(answers).length === 0;

/** Never encrypted, so that a slip can be refused by name. */
export interface Heading {
  /** Its address on the site. */
  readonly campaign: string;
  readonly turn: number;
  /** `GM` for the GM, whose slip holds only accounts. */
  readonly player: string;
  /** When it was made, in milliseconds since 1970. */
  readonly moment: number;
}

export interface Contents {
  readonly plans: readonly Plan[];
  readonly accounts: readonly Account[];
  /** A decision that cannot be passed, and that no pick settles, is drawn by lot. */
  readonly leavesToChance: boolean;
}

export type Slip = Heading & Contents;

/** No player's id is empty. */
export const GM = "";

/** docs/dev/slips.md lists them. */
export const SLIP_LIMITS = {
  /** Characters in a slip, its readable lines included: one Discord message. */
  message: 2000,
  /** Bytes of its contents, once inflated. */
  contents: 16_384,
  /** In any one list: plans, steps, alternatives, answers, picks or accounts. */
  items: 200,
  /** Characters in a name or any other text. */
  text: 120,
  /** Characters in a chat. */
  chat: 20_000_000,
  /** In a chat, quotations included. */
  slips: 5000,
  /** In one turn, replaced ones included. */
  kept: 500,
  /** Bytes of an exported chat, with its media. */
  zip: 200_000_000,
} as const;
