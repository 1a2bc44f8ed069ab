import type { Phase, PlayerId } from "../../kit.ts";
import { newMarch, newRound, type SupplyLines, type Turn } from "./game.ts";
import { PHASES } from "./messages/terms.ts";
import { treaties, votes } from "./offers/council.ts";
import { bids } from "./offers/espionage.ts";
import { movements, retreats } from "./offers/moves.ts";
import { budgetsOf, foreseenBy } from "./offers/parts.ts";
import { desertions, disbandings, provisions } from "./offers/supply.ts";
import { recruitments } from "./offers/troops.ts";
import { fightBattles } from "./phases/battles.ts";
import { hasSentAll } from "./phases/choices.ts";
import { setOrder, signTreaties, voteOnWeather } from "./phases/council.ts";
import { desert } from "./phases/desertion.ts";
import { sendSpies } from "./phases/espionage.ts";
import { collectIncome } from "./phases/income.ts";
import { move } from "./phases/moves.ts";
import { disband, payUpkeep, provision } from "./phases/supply.ts";
import { recruit } from "./phases/troops.ts";

/** Income comes before any order or ruling, and so is paid even in an open turn with nothing written. */
export function beginRound(turn: Turn): void {
  const { state } = turn;
  state.round = newRound(state.armies);
  for (const army of state.armies) {
    army.march = newMarch();
    army.reserve.lines = [];
  }
  for (const { supply, crowns } of state.treasuries.values()) for (const purse of [supply, crowns]) purse.lines = [];
  collectIncome(turn);
}

/** The names that a sample uses: two players, and an army of each. */
interface Cast {
  readonly a: string;
  readonly b: string;
  readonly army: string;
  readonly foe: string;
}

function castOf({ world: { players }, state }: Turn): Cast {
  const [a = "a", b = "b"] = players;
  const armyOf = (player: string): string => state.armies.find(({ owner }) => owner === player)?.id ?? "army";
  return { a, b, army: armyOf(a), foe: armyOf(b) };
}

const SAMPLES: Partial<Record<keyof typeof PHASES, (cast: Cast) => string>> = {
  weather: ({ a, b }) => `weather: { text: …, block: [A1], ease: [B1], approved-by: [${a}, ${b}] }`,
  passage: ({ a, b }) => `passage:\n  - { grant: ${b}, by: ${a} }`,
  disband: ({ army }) => `disband:\n  ${army}: all`,
  provision: ({ army }) => `provision:\n  ${army}: 1`,
  troops: ({ a, army }) =>
    `troops:\n  ${a}:\n    - convert: 1\n    - { reinforce: ${army}, units: { …: { points: 100 } } }`,
  espionage: ({ army, foe }) => `espionage:\n  - { army: ${army}, target: ${foe}, bid: 2, counter: 1, roll: 4 }`,
  moves: ({ a, b, army, foe }) =>
    `moves:\n  ${a}:\n    - { army: ${army}, path: [A2, B2] }\n  ${b}:\n    - { army: ${foe}, explore: B1 }`,
  battles: ({ a, b, foe }) =>
    `battles:\n  - { attacker: ${a}, defender: ${b}, at: B2, winner: ${a}, losses: { ${foe}: { …: 100 } } }`,
};

type Offers = NonNullable<Phase<SupplyLines>["offers"]>;

const foreseen =
  (offers: Offers): Offers =>
  (turn, player, owed) =>
    offers(foreseenBy(turn, player), player, owed);

/** Players send their secret orders at their own pace, so one's later orders close nothing to another. */
const staysOpen = (turn: Turn, player: PlayerId): boolean => !hasSentAll(turn, player);

/** Were a secret order to close the council, all would know that it had been given. */
const untilMoves = ({ orders }: Turn): boolean => !orders.moves;

/** The others may write their battles before a late player has marched. */
const untilOwnBattle = ({ orders: { battles = [] } }: Turn, player: PlayerId): boolean =>
  !battles.some(({ attacker, defender }) => player === attacker || player === defender);

const OFFERS: Partial<Record<keyof typeof PHASES, Pick<Phase<SupplyLines>, "offers" | "budgets" | "staysOpen">>> = {
  weather: { offers: votes, staysOpen: untilMoves },
  passage: { offers: treaties, staysOpen: untilMoves },
  disband: { offers: disbandings, staysOpen },
  desertion: { offers: desertions },
  provision: { offers: foreseen(provisions), budgets: budgetsOf("supply"), staysOpen },
  troops: { offers: foreseen(recruitments), budgets: budgetsOf("supply", "crowns"), staysOpen },
  espionage: { offers: foreseen(bids), budgets: budgetsOf("supply"), staysOpen },
  moves: { offers: movements, budgets: budgetsOf("reserves"), staysOpen: untilOwnBattle },
  battles: { offers: retreats },
};

function phase(
  name: keyof typeof PHASES,
  audience: "public" | "secret",
  play: (turn: Turn) => void,
  keys: readonly string[] = [name],
): Phase<SupplyLines> {
  const sample = (turn: Turn): string => SAMPLES[name]?.(castOf(turn)) ?? "";
  return { keys, title: PHASES[name], isSecret: audience === "secret", sample, play, ...OFFERS[name] };
}

export const ROUND: readonly Phase<SupplyLines>[] = [
  phase("order", "public", setOrder, ["order", "game-master"]),
  phase("weather", "public", voteOnWeather),
  phase("passage", "public", signTreaties),
  phase("disband", "secret", disband),
  phase("upkeep", "secret", payUpkeep, []),
  phase("desertion", "secret", desert),
  phase("provision", "secret", provision),
  phase("troops", "secret", recruit),
  phase("espionage", "secret", sendSpies),
  phase("moves", "public", move, ["moves", "stances"]),
  phase("battles", "public", fightBattles),
];
