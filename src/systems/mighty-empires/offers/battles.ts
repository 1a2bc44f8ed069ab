import {
  chanceOf,
  d6,
  everyoneIn,
  isOnTime,
  type Need,
  type Offer,
  opponentsOf,
  type PlayerId,
  type Value,
  type Written,
} from "../../../kit.ts";
import type { Engagement, Turn } from "../game.ts";
import { rivalsOf } from "../land.ts";
import { choices } from "../messages/choices.ts";
import { says } from "../messages/offers.ts";
import { engagementOf, fixturesOf } from "../phases/battles.ts";
import { challengesFor, targetObjection } from "../phases/challenges.ts";
import { pointsOf } from "../phases/muster.ts";
import { hasResult, mostToHire, type Preparation, stillToChoose } from "../phases/preparations.ts";
import { adding, playersAfter, rivalAt, setting } from "./choices.ts";

export function challengeOffers(turn: Turn, player: PlayerId, owed: readonly Need[]): Offer[] {
  const { challenges, battles, slot } = turn.orders;
  // To challenge one who plays later would void the challenge that they have already sent.
  const isEarly = (rival: PlayerId): boolean =>
    playersAfter(turn, player).includes(rival) &&
    turn.state.year.challenges.some(({ challenger }) => challenger === rival);
  const targets = rivalsOf(turn, player).filter((rival) => !targetObjection(turn, player, rival) && !isEarly(rival));
  // Once `challenges` is written, the battles no longer stand for it.
  const implied = battles && !challenges ? Object.fromEntries(challengesFor(battles)) : undefined;
  return owed.flatMap((need) => {
    const writing = (target: string, action: Value, text = action): Offer =>
      implied
        ? setting(slot.at("challenges"), { ...implied, [player]: target }, action, { text })
        : setting(need.slot, target, action, { text });
    const offers = targets.map((target) => writing(target, says.challenge(), says.challengeOne({ target })));
    return implied ? [...offers, writing("pass", says.pass({ what: need.what }))] : offers;
  });
}

type Choice = Pick<Offer, "blanks" | "odds"> & { readonly value: Written };

function choiceOf(turn: Turn, player: PlayerId, key: Preparation, battle: Engagement, label: Value): Choice {
  const { order, kind, attackers, defenders } = battle;
  switch (key) {
    case "gold":
      return {
        value: null,
        blanks: [{ path: [], label, kind: "number", min: 1, max: mostToHire(turn, player, kind) }],
      };
    case "assassins": {
      const odds = chanceOf(d6(), turn.tables["event-rules"].assassins);
      return { value: { victim: null }, blanks: [{ path: ["victim"], label, kind: "text" }], odds };
    }
    case "shares": {
      const among = attackers.includes(player) ? attackers : defenders;
      const total = pointsOf(turn, order, Number(order?.setup?.size?.text));
      return { value: null, blanks: [{ path: [], label, kind: "split", among, total }] };
    }
    case "ale":
      return { value: null, blanks: [] };
  }
}

/** Gold, shares, assassins and ale. The first choice for a fixture writes its battle. */
function preparations(turn: Turn, player: PlayerId, battle: Engagement): Offer[] {
  if (!everyoneIn(battle).includes(player)) return [];
  const foes = opponentsOf(battle, player);
  return stillToChoose(turn, player, battle).flatMap((key) => {
    const offer = ({ value, ...choice }: Choice, action: Value, text = action): Offer => {
      const slot = battle.order?.slot.at(key);
      // A team's shares are written together.
      if (slot) return setting(key === "shares" && !value ? slot : slot.at(player), value, action, { ...choice, text });
      const [attacker = "", defender = ""] = everyoneIn(battle);
      const blanks = choice.blanks.map((blank) => ({ ...blank, path: [key, player, ...blank.path] }));
      const fixture = { attacker, defender, [key]: { [player]: value } };
      return adding(turn.orders.slot.at("battles"), fixture, action, { ...choice, text, blanks });
    };
    const [what, action] = [choices[key]({ foes }), says[`${key}Action`]()];
    return [
      offer(choiceOf(turn, player, key, battle, what), action, says.before({ action, foes })),
      offer({ value: "pass", blanks: [] }, says.pass({ what })),
    ];
  });
}

/** A challenger whose battle is not written yet may join another's against the same defender. */
function teamings(turn: Turn, player: PlayerId, battles: readonly Engagement[]): Offer[] {
  const own = battles.find(({ order, attackers }) => !order && attackers.includes(player));
  return battles.flatMap((battle) => {
    const { order, kind, attackers, defenders } = battle;
    const isAlongside = own && battle !== own && kind === "summer" && `${defenders}` === `${own.defenders}`;
    if (!isAlongside || attackers.includes(player) || hasResult(order) || order?.shares) return [];
    const more = { text: says.teamWith({ allies: attackers, foes: defenders }) };
    if (order) return adding(order.slot.at("attacker"), player, says.team(), more);
    const team = { attacker: [...attackers, player], defender: defenders };
    return adding(turn.orders.slot.at("battles"), team, says.team(), more);
  });
}

export function battleOffers(turn: Turn, player: PlayerId): Offer[] {
  const written = turn.orders.battles?.filter(isOnTime).map((order) => engagementOf(order, "summer")) ?? [];
  const battles = [...written, ...fixturesOf(turn)];
  return [...teamings(turn, player, battles), ...battles.flatMap((battle) => preparations(turn, player, battle))];
}

export function winterWarOffers(turn: Turn, player: PlayerId, owed: readonly Need[]): Offer[] {
  const list = turn.orders.slot.at("winter-battles");
  const attacks = owed
    .filter(({ slot }) => slot === list)
    .flatMap(({ what }) => [
      adding(list, { attacker: player, defender: null }, says.winterAttack(), {
        blanks: [rivalAt("defender", rivalsOf(turn, player))],
      }),
      adding(list, { [player]: "pass" }, says.pass({ what })),
    ]);
  const written = turn.orders["winter-battles"]?.given ?? [];
  return [...attacks, ...written.flatMap((order) => preparations(turn, player, engagementOf(order, "winter")))];
}
