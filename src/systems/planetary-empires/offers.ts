import { type Need, type Offer, type PlaceId, type PlayerId, sum, unlessPassed } from "../../kit.ts";
import type { Bonuses, Turn } from "./game.ts";
import type { BattleOrder } from "./keys.ts";
import { holdingsOf } from "./land.ts";
import { says } from "./messages/offers.ts";
import { attacksIn, objectionsTo, targetsOf, turnObjection } from "./phases/attacks.ts";
import { captureObjection, loserTo, targetOf } from "./phases/conquest.ts";
import { asDeclared, type Late } from "./phases/late-battles.ts";
import { lendersTo } from "./phases/reinforcements.ts";
import { needText, oddsOf, prospectOf, prospectText } from "./prospects.ts";

/** Every order is judged on the map as it was before any capture. */
function beforeCaptures(turn: Turn): Turn {
  const land = new Map(turn.world.land);
  for (const [at, owner] of turn.state.round.losers) land.set(at, { ...turn.hex(at), owner });
  return turn.over({ ...turn.world, land });
}

interface Aim {
  readonly isMoral?: boolean;
  /** Who has yet to be beaten. */
  readonly loser?: PlayerId;
}

function aimAt(
  turn: Turn,
  player: PlayerId,
  at: PlaceId,
  { isMoral = false, loser }: Aim,
): Omit<Offer, "action" | "text" | "edit"> {
  const prospect = prospectOf(turn, player, holdingsOf(turn, player), turn.hex(at), isMoral);
  const worked = prospectText(turn, prospect);
  const note = loser === undefined ? worked : says.cost({ loser, prospect: worked });
  const hasLapsed = turn.state.round.losers.has(at);
  return { at, blanks: [], note, cost: needText(turn, prospect), odds: hasLapsed ? 0 : oddsOf(turn, prospect) };
}

/** None that would pin down a player whose own attack is already written. */
function attacks(turn: Turn, before: Turn, player: PlayerId): Offer[] {
  const [battles, { slot }] = [attacksIn(turn), turn.orders];
  if (turn.orders.attacks?.has(player) || turnObjection(turn, player, battles)) return [];
  const faults = objectionsTo(before, battles).size;
  return targetsOf(before, player)
    .filter((attack) => objectionsTo(before, [...battles, { ...attack, slot }]).size === faults)
    .map((attack) => ({
      action: says.toAttack(),
      text: says.attack({ target: attack.defender, hex: attack.at }),
      edit: { op: "append", path: ["battles"], value: { ...attack } },
      ...aimAt(turn, player, attack.at, { loser: attack.defender }),
    }));
}

/** One source at a time. Only the underdog's points buy mercenaries or borrow from an ally. */
function reinforcements(turn: Turn, player: PlayerId, battle: BattleOrder, bonuses: Bonuses): Offer[] {
  const { attacker, defender, at: hex, slot } = battle;
  const bought = battle.reinforcements?.get(player) ?? new Map<string, number>();
  if (bought === "pass") return [];
  const spent = sum([...bought.values()]);
  const left = bonuses.underdog + bonuses.manufactorum - spent;
  const toHire = Math.min(left, bonuses.underdog - spent + (bought.get("own") ?? 0));
  return ["own", "mercenaries", ...lendersTo(turn, player, [attacker, defender])].flatMap((source): Offer[] => {
    const max = source === "own" ? left : toHire;
    if (max < 1 || bought.has(source)) return [];
    const text =
      source === "own" || source === "mercenaries" ? says[source]({ hex }) : says.borrow({ player: source, hex });
    const edit = { op: "set", path: [...slot.path, "reinforcements", player, source], value: null } as const;
    return [
      {
        action: says.toReinforce(),
        at: hex,
        text,
        edit,
        blanks: [{ kind: "number", path: [], label: says.points(), min: 1, max }],
      },
    ];
  });
}

function skills({ skills = new Map(), at, slot }: BattleOrder, bonuses: Bonuses): Offer[] {
  const given = unlessPassed(skills);
  if (!given || given.size >= bonuses.skills) return [];
  const edit = { op: "set", path: [...slot.path, "skills"], value: Object.fromEntries(given) } as const;
  const blanks = [
    { kind: "text", path: ["…"], label: says.unit(), isKey: true, taken: [...given.keys()] },
    { kind: "text", path: ["…"], label: says.skill() },
  ] as const;
  return [{ action: says.toTrain(), at, text: says.toTrain(), edit, blanks }];
}

function captures(turn: Turn, before: Turn, player: PlayerId, battle: BattleOrder): Offer[] {
  const { winner, capture, result, slot } = battle;
  if (winner !== player || capture === "pass" || (capture && targetOf(player, battle))) return [];
  return before
    .hexesOf(loserTo(player, battle))
    .filter(({ at }) => !captureObjection(before, player, battle, at))
    .map(({ at }) => ({
      action: says.toCapture(),
      text: says.capture({ hex: at }),
      edit: { op: "set", path: [...slot.path, "capture", "hex"], value: at },
      ...aimAt(turn, player, at, { isMoral: result === "moral" }),
    }));
}

/** The attack that a player may still declare, what they bring to each battle, and the captures that their wins allow. */
export function offersOf(turn: Turn, player: PlayerId, owed: readonly Need[]): Offer[] {
  const before = beforeCaptures(turn);
  const edit = { op: "set", path: ["attacks", player], value: "pass" } as const;
  const mayPass = owed.some(({ kind, slot }) => kind === "orders" && slot === turn.orders.slot.at("battles"));
  const inBattles = (turn.orders.battles ?? []).flatMap((written, index) => {
    const battle = asDeclared(
      written,
      turn.battles.find(({ keys }) => keys?.slot === written.slot)?.resumes as Late | undefined,
    );
    const bonuses = turn.state.round.fixtures.get(index)?.[player];
    return bonuses
      ? [...reinforcements(turn, player, battle, bonuses), ...skills(battle, bonuses)]
      : captures(turn, before, player, battle);
  });
  return [
    ...attacks(turn, before, player),
    ...(mayPass ? [{ action: says.pass(), text: says.pass(), edit, blanks: [] }] : []),
    ...inBattles,
  ];
}
