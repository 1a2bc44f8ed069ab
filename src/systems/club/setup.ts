import {
  field,
  fold,
  giveStartingHex,
  isPass,
  known,
  nameFromId,
  type PlayerId,
  read,
  refuse,
  type Slot,
} from "../../kit.ts";
import { bannerAt, raise } from "./banners.ts";
import { Books, followOwners } from "./books.ts";
import { type Club, memberOf, newRound, rulesOf, type Turn } from "./game.ts";
import { says } from "./messages/rules.ts";
import { heldIn, openPurses, putIn } from "./purses.ts";
import { Reckoning } from "./reckoning.ts";
import { within } from "./rules/model.ts";
import { checkTags } from "./rules/tags.ts";
import { teamNames } from "./teams.ts";

/** A team, or `none`. */
export function teamAt(turn: Turn, slot: Slot | undefined): string | undefined {
  const names = teamNames(turn);
  if (!slot?.isWritten || (isPass(slot) && !names.find(slot.text ?? ""))) return undefined;
  return read(field.word(names), slot);
}

export function join(turn: Turn, player: PlayerId, keys: Club["player"]): void {
  const { capital, places = [], tags = [], numbers = [], start = new Map<string, number>(), slot } = keys;
  const { figures, ownedBy, banners } = rulesOf(turn);
  turn.state.members.set(player, {
    team: undefined,
    capital,
    tags,
    numbers: new Map(Array.from(numbers, ([name, value]) => [fold(name), value])),
    purse: new Map(Array.from(start, ([id, value]) => [id, within(known(figures, id), value)])),
    atPlaces: new Map(),
    wins: 0,
    draws: 0,
    losses: 0,
    meetings: new Map(),
  });
  turn.state.ladder = [...turn.state.ladder, player];
  // The founders join before the teams are read.
  if (turn.number > 0) memberOf(turn, player).team = teamAt(turn, keys.team);
  for (const id of start.keys())
    if (known(figures, id).is) refuse(slot.at("start").at(id), says.workedOut({ name: id }));
  if (!ownedBy) {
    if (capital) giveStartingHex(turn, player, capital, slot.at("capital"));
    for (const at of new Set(places)) if (at !== capital) giveStartingHex(turn, player, at, slot.at("places"));
  }
  if (banners && capital && !bannerAt(turn, capital)) raise(turn, player, capital);
}

/** An heir has the leaver's places, with their banners and what they had at each place, and their capital for want of one. */
export function leave(turn: Turn, player: PlayerId): (heir: PlayerId) => void {
  const { state } = turn;
  const banners = state.banners.filter((banner) => banner.player === player);
  state.banners = state.banners.filter((banner) => !banners.includes(banner));
  state.ladder = state.ladder.filter((other) => other !== player);
  return (heir) => {
    const { capital, atPlaces } = memberOf(turn, player);
    memberOf(turn, heir).capital ??= capital;
    const kept = banners.filter(({ at }) => !bannerAt(turn, at));
    state.banners = [...state.banners, ...kept.map((banner) => ({ ...banner, player: heir }))];
    for (const [here, purse] of atPlaces) {
      for (const [id, value] of purse) {
        const account = { player: heir, figure: known(rulesOf(turn).figures, id), here };
        putIn(turn, account, within(account.figure, heldIn(turn, account) + value));
      }
    }
  };
}

export function setUp(turn: Turn, { teams = new Map(), players = new Map() }: Club["setup"]): void {
  for (const [id, { name = nameFromId(id), colour, emblem }] of teams) {
    turn.state.teams.set(id, { name, colour, ...turn.attempt(() => turn.armsOf(emblem)), purse: new Map() });
  }
  for (const [player, { team }] of players) memberOf(turn, player).team = turn.attempt(() => teamAt(turn, team));
  checkTags(turn);
  openPurses(turn);
  followOwners(new Reckoning(turn));
}

export function beginTurn(turn: Turn): void {
  const { state, orders } = turn;
  const books = new Books(turn);
  state.turn = turn.number;
  state.round = newRound();
  for (const banner of state.banners) banner.hasMoved = false;
  if (orders["house-rules"]) checkTags(turn);
  if (orders["house-rules"] || orders.join) openPurses(turn);
  if (!rulesOf(turn).banners) state.banners = [];
  books.close();
}
