import { parse, stringify } from "devalue";
import type { Written } from "../../edit/edit.ts";
import { things } from "../../input/messages/values.ts";
import { spellingOf } from "../../input/words/spelling.ts";
import { plainOf } from "../../input/yaml/node.ts";
import type { Language } from "../../language/phrase.ts";
import type { Campaign } from "../campaign.ts";
import { isKnownTo } from "../events.ts";
import { inForce } from "../keys/house-rules.ts";
import { playAgain } from "../replay/again.ts";
import type { System } from "../system.ts";
import type { Go, Turn } from "../turn.ts";
import type { PlayerId, Realm, World } from "../world.ts";
import { type KnownMap, knownMapOf, mapFrom } from "./known-map.ts";
import { playedOrders, rosterKeyOf } from "./played-orders.ts";
import { nodeOf, type WrittenKeys } from "./written.ts";

/**
 * The turn in play as the public knows it, or one player: enough for a browser to run the rules.
 * Everything in it is named here or by `System.knownTo`. Nothing is copied whole and then cleaned.
 */
export interface Situation {
  readonly rules: string;
  readonly language: Language;
  readonly turn: number;
  readonly deadline: Turn["orders"]["deadline"];
  /** Whose secrets it holds, if anybody's. */
  readonly player: PlayerId | undefined;
  readonly map: KnownMap;
  readonly tables: Written;
  /** As the first phase finds it. */
  readonly world: World<unknown>;
  readonly orders: WrittenKeys;
  /** Their orders are in, but are nobody's to see yet: `orders` has a pass in their place. */
  readonly waiting: readonly Go[];
}

export const packSituation = (situation: Situation): string => stringify(situation);
export const unpackSituation = (text: string): Situation => parse(text);

/** Whether a player's own situation tells them more than the public one. */
export const hasSecrets = ({ knownTo }: System): boolean => knownTo !== undefined;

function realmOf({ id, name, people, playedBy, colour, emblem, joined }: Realm): Realm {
  return { id, name, people, playedBy: [...playedBy], colour, emblem, joined };
}

/** `turn` is open. Without a player, or for a system with no secrets, it is what anyone may know. */
export function situationOf(turn: Turn, forPlayer?: PlayerId): Situation {
  const { campaign, system, orders, opening = turn.world } = turn;
  const player = hasSecrets(system) ? forPlayer : undefined;
  const {
    land,
    state,
    postponed,
    orders: played,
  } = system.knownTo?.(turn, opening, player) ?? { ...opening, orders: playedOrders(turn) };
  const realms = new Map(Array.from(opening.realms, ([id, realm]) => [id, realmOf(realm)]));
  return {
    rules: campaign.rules,
    language: campaign.language,
    turn: turn.number,
    deadline: orders.deadline,
    player,
    map: knownMapOf(turn),
    tables: plainOf(turn.houseRules.node),
    world: {
      realms,
      players: [...opening.players],
      order: [...opening.order],
      land,
      state,
      postponed,
      ending: undefined,
    },
    orders: {
      status: "open",
      absent: turn.inCampaignOrder(orders.absent ?? []),
      ...played,
      rulings: turn.ruled.filter(({ audience }) => isKnownTo(player, audience)).map(({ ruling }) => ruling),
    },
    waiting: turn.waiting,
  };
}

/** A player whose orders wait finds that phase empty: what they send next takes their place. */
function ordersFor({ orders, waiting }: Situation, { phases }: System, player: PlayerId | undefined): WrittenKeys {
  const emptied = phases
    .filter((_, index) => waiting.some((go) => go.player === player && go.phase === index))
    .map(rosterKeyOf)
    .map((key) => [key, { ...(orders[key] as WrittenKeys), [player as PlayerId]: null }]);
  return { ...orders, ...Object.fromEntries(emptied) };
}

/** The turn that a situation describes, for this player to give orders in. */
export function turnIn(situation: Situation, system: System, player?: PlayerId): Turn {
  const { rules, language, turn: number, map, world } = situation;
  const node = nodeOf(situation.tables);
  const houseRules = { ...inForce(system, node), standard: node, since: new Map() };
  const terrains = spellingOf(things.terrain, system.terrains);
  // Once its players are seated, no turn looks at the campaign's folder.
  const campaign = { rules, language, system, terrains, map: mapFrom(map, world), hasOwnMap: map.isOwn } as Campaign;
  return playAgain({ campaign, number, houseRules, opening: world }, ordersFor(situation, system, player));
}
