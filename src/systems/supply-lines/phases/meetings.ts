import { EVERYONE, type Phrase, type PlaceId, type PlayerId } from "../../../kit.ts";
import { armiesIn, rivalsIn } from "../armies.ts";
import type { Army, Meeting, Turn } from "../game.ts";
import { says } from "../messages/moves.ts";
import { standOffObjection } from "./stand-offs.ts";

export const sideIn = (turn: Turn, at: PlaceId, player: PlayerId): Army[] =>
  armiesIn(turn, at).filter(({ owner }) => owner === player);

export const otherPlayersIn = (turn: Turn, at: PlaceId, player: PlayerId): PlayerId[] =>
  turn.inCampaignOrder(rivalsIn(turn, at, player).map(({ owner }) => owner));

const meetingIn = (turn: Turn, hex: PlaceId): Meeting | undefined =>
  turn.state.round.meetings.find(({ at }) => at === hex);

export const engagedObjection = (turn: Turn, { name, at }: Army): Phrase | undefined =>
  meetingIn(turn, at) ? says.engaged({ army: name, hex: at }) : standOffObjection(turn, at);

/** Rule 14 comes before rule 18 in the choice of table edge. */
export function meetingOf(turn: Turn, at: PlaceId, attacker: PlayerId, defender: PlayerId): Meeting {
  const targets = sideIn(turn, at, defender).map(({ id }) => id);
  const hasPlans = turn.state.round.intel.some(
    ({ player, target, learned }) => player === attacker && learned === "everything" && targets.includes(target.id),
  );
  const [keen, alsoKeen] = [attacker, defender].filter((player) => wouldFight(turn, at, player));
  const aloneKeen = alsoKeen === undefined ? keen : undefined;
  return { at, attacker, defender, hasPlans, edge: hasPlans ? attacker : aloneKeen };
}

const wouldFight = (turn: Turn, at: PlaceId, player: PlayerId): boolean =>
  sideIn(turn, at, player).some(({ march }) => march.stance === "fight");

/** Rule 18, for an army that has just entered a hex with another player's. */
export function meet(turn: Turn, { name, owner, at }: Army, rival: PlayerId): void {
  const values = { army: name, player: owner, rival, hex: at };
  if (meetingIn(turn, at) || standOffObjection(turn, at)) turn.tell(EVERYONE, says.joinsFight(values));
  else if (wouldFight(turn, at, owner) || wouldFight(turn, at, rival)) {
    turn.state.round.meetings.push(meetingOf(turn, at, owner, rival));
    turn.tell(EVERYONE, says.met(values));
  } else turn.tell(EVERYONE, says.shared(values));
}
