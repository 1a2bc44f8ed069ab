import {
  campaignKeys,
  encounterKeys,
  field,
  playerKeys,
  type Read,
  read,
  type Slot,
  type Spelling,
  spellingOf,
  turnKeys,
} from "../../kit.ts";
import { BANNER_ORDERS, kinds } from "./messages/terms.ts";
import { ids } from "./tables.ts";

export const member = playerKeys(
  {},
  {
    capital: field.hex,
    places: field.list(field.hex),
    tags: ids,
    numbers: field.keyed(field.newId, field.signed),
    start: field.keyed(field.named("figure"), field.signed),
    team: field.reference,
    race: field.text,
    faction: field.text,
  },
);

const team = field.mapping({}, { name: field.text, colour: field.colour, emblem: field.emblem });

export const setup = campaignKeys(member, { teams: field.keyed(field.newId, field.filled(team)) });

const actionId = field.named("action");
const actionWith = (numbers: readonly string[]) =>
  field.shorthand(
    "do",
    field.order(
      { do: actionId },
      { ...field.sameFor(numbers as never[], field.signed), at: field.hex, roll: field.dice },
    ),
    actionId,
  );
const plainAction = actionWith([]);
const actionKeys = new WeakMap<Spelling, typeof plainAction>();

/** Its keys include the `numbers` of the club's actions. */
const action = field.custom({ kind: "either", options: [plainAction, field.anything] }, (slot) => {
  const names = slot.reading.names["order-number"] as Spelling;
  const keys = actionKeys.get(names) ?? actionWith(names.words);
  actionKeys.set(names, keys);
  const order = read(keys, slot);
  const written = names.words.filter((name) => Object.hasOwn(order, name));
  return { ...order, numbers: new Map(written.map((name) => [name, Reflect.get(order, name) as number])) };
});
export type ActionOrder = Read<typeof action>;

const actions = field.byPlayer(field.list(action));

const bannerOrder = field.order(
  { banner: field.hex },
  { move: field.hex, roll: field.dice, do: field.word(spellingOf(kinds.bannerOrder, BANNER_ORDERS)) },
);
export type BannerOrder = Read<typeof bannerOrder>;

/** Dice by rule, then by player or place: which of the two, only the rule knows. */
const rollsOf = (kind: string) =>
  field.orWaived(field.keyed(field.named(kind), field.orWaived(field.keyed(field.text, field.dice))));

const battle = field.order(
  {},
  {
    ...encounterKeys,
    result: field.named("result"),
    numbers: field.keyed(field.named("battle-number"), field.keyed(field.player, field.signed)),
    rolls: rollsOf("battle-rule"),
    retreat: field.keyed(field.player, field.hex),
    // biome-ignore lint/suspicious/noThenProperty: it is the GM's key, and holds no function
    then: field.keyed(field.player, field.orPass(field.list(action))),
  },
);
export type BattleOrder = Read<typeof battle>;

export const orders = turnKeys(member, {
  actions,
  orders: field.byPlayer(field.list(bannerOrder)),
  clashes: field.orWaived(field.keyed(field.hex, field.diceByPlayer)),
  battles: field.list(battle),
  rolls: rollsOf("turn-rule"),
  disband: field.keyed(field.player, field.distinct(field.list(field.hex))),
});

/** What is written under a place, by its id or by its name. */
export const underPlace = (slot: Slot, at: string): Slot =>
  slot.entries().find(({ key }) => slot.reading.names.hex?.find(`${key}`) === at) ?? slot.at(at);
