import { EVERYONE, NEWS, type PlaceId, type PlayerId, refuse } from "../../../kit.ts";
import { bannerAt, bannerOf, postsOf, raise, remove } from "../banners.ts";
import { Books } from "../books.ts";
import { apply } from "../effects.ts";
import { type Firing, fire, firingOf, meets, type Rolls } from "../firing.ts";
import { memberOf, type Turn } from "../game.ts";
import { hasTag } from "../land.ts";
import { says } from "../messages/banners.ts";
import { says as log } from "../messages/log.ts";
import { Reckoning } from "../reckoning.ts";
import type { TurnRule } from "../rules/model.ts";
import { rollsUnder } from "./rolls.ts";

/** The rules' dice do not depend on each other, so that one which is missing holds up no other. */
const ROLLS = "rolls";

/** Once for each place held. A team's members all hold its places, and share the one roll. */
function fireForHolders(now: Reckoning, rule: TurnRule, rolls: Rolls): Firing[] {
  const places = [...now.owners].filter(([at]) => rule.of === undefined || hasTag(now.turn, at, rule.of));
  return places.flatMap(([here, holders]) => {
    const [first, ...others] = holders.map((player) => ({ player, here })).filter((about) => meets(now, rule, about));
    const fired = first ? fire(now, rule, first, rolls) : [];
    return [...fired, ...fired.flatMap(({ dice }) => others.map((about) => firingOf(now, rule, about, dice)))];
  });
}

function firingsOf(now: Reckoning, rule: TurnRule, rolls: Rolls): Firing[] {
  if (rule.who === "holders") return fireForHolders(now, rule, rolls);
  const players = rule.who === "everyone" ? now.turn.world.players : now.tiers.at(rule.who === "leader" ? 0 : -1);
  return (players ?? []).flatMap((player) => fire(now, rule, { player }, rolls));
}

function disband(turn: Turn, player: PlayerId, excess: number, places: readonly PlaceId[]): void {
  const slot = turn.orders.slot.at("disband").at(player);
  const posts = postsOf(turn, player);
  for (const hex of places) if (!posts.includes(hex)) refuse(slot, says.noBannerThere({ player, hex, posts }));
  if (places.length > excess) refuse(slot, says.tooManyDisbanded({ player, excess }));
  for (const hex of turn.map.sorted(places)) {
    remove(turn, bannerOf(turn, player, hex));
    turn.tell(EVERYONE, says.disbanded({ player, hex }));
  }
  if (places.length === excess) return;
  const what = says.disbanding({ player, count: excess - places.length });
  turn.lacks({ kind: "decision", slot, what, candidates: postsOf(turn, player) });
}

/** Rule 8: with fewer banners than allowed, one is raised on the capital. With more, some are disbanded. */
function muster(turn: Turn): void {
  const now = new Reckoning(turn);
  const { banners } = now.rules;
  for (const player of turn.world.players.filter((one) => !turn.isInDoubt([one], ROLLS))) {
    const allowed = banners?.allowed ? Math.max(now.value(banners.allowed, { player }), 0) : 1;
    const excess = postsOf(turn, player).length - allowed;
    const { capital } = memberOf(turn, player);
    turn.carryOut(player, undefined, () =>
      disband(turn, player, Math.max(excess, 0), turn.orders.disband?.get(player) ?? []),
    );
    if (banners && excess < 0 && capital && now.holders(capital).includes(player) && !bannerAt(turn, capital)) {
      raise(turn, player, capital);
      turn.tell(EVERYONE, says.raised({ player, hex: capital }));
    }
  }
}

export function endTurn(turn: Turn): void {
  if (turn.state.round.isHeld) return;
  const books = new Books(turn);
  const { endOfTurn } = books.before.rules;
  const rolls = { ...rollsUnder(turn, turn.orders.slot.at("rolls"), endOfTurn), affects: ROLLS };
  apply(
    turn,
    books,
    endOfTurn.flatMap((rule) => firingsOf(books.before, rule, rolls)),
  );
  muster(turn);
}

/** Titles are worked out at any moment, and announced once the turn is over. */
export function announceTitles(turn: Turn): void {
  const now = new Reckoning(turn);
  for (const title of now.rules.titles) {
    const { id, name } = title;
    const player = now.holdersOfTitle(title);
    if (player.join() === (turn.state.titles.get(id) ?? []).join()) continue;
    turn.state.titles.set(id, player);
    if (player.length === 0) turn.tell(EVERYONE, log.vacant({ name }));
    else
      turn.tell(EVERYONE, log.titled({ name, player }), {
        headline: { weight: NEWS.small, text: log.titledHeadline({ name, player }) },
      });
  }
}
