/** Open turns as a club really fills them: orders come in any order, some wait, and dice and results come in between. */
import type { Offer } from "../../core/engine/orders/offers.ts";
import { accountEdits, awaitedBattlesOf } from "../../core/session/accounts.ts";
import { filledIn, offersOf } from "../../core/session/offers.ts";
import { GM } from "../../core/slip/slip.ts";
import { readCase } from "../cases.ts";
import type { Chance } from "../chance.ts";
import { playCampaign as playClub } from "./club.ts";
import { playCampaign as mightyEmpires } from "./mighty-empires.ts";
import { playCampaign as planetaryEmpires } from "./planetary-empires.ts";
import { answersTo, anyOf, type Draft, isFirm } from "./random.ts";
import { playCampaign as supplyLines } from "./supply-lines.ts";
import { playCampaign as grob } from "./wizards-of-grob.ts";

const club = (name: string) => (seed: number) => {
  const { files } = readCase(`src/systems/club/cases/${name}.case`);
  const setup = Object.entries(files).filter(([path]) => !path.startsWith("turns/"));
  return playClub(Object.fromEntries(setup), { seed, turns: 1 });
};

const small = (play, turns: number, side: number) => async (seed: number) => {
  const files = await play({ seed, turns, players: 3, columns: side, rows: side });
  // A contest ends with the last turn that it is asked for.
  return { ...files, "campaign.yaml": files["campaign.yaml"].replace(/\bturns: \d+/, "turns: 9") };
};

/** By system: the files of a small campaign, a turn or two old. */
export const CAMPAIGNS = {
  "Mighty Empires": small(mightyEmpires, 1, 4),
  "Planetary Empires": small(planetaryEmpires, 1, 4),
  "Supply Lines": small(supplyLines, 2, 4),
  "Wizards of Grob": small(grob, 1, 9),
  "a club's banners": club("long-2-banners-on-the-border"),
  "a club's actions": club("long-1-war-for-the-vale"),
};

/** Nothing, where the GM's file would no longer be sound. */
export function tried(change: () => Draft): Draft | undefined {
  try {
    return change();
  } catch {
    return undefined;
  }
}

/** Mostly of the first phase that asks something of the player, since a later one would close it. */
export function offersToTry({ turn }: Draft, player: string, chance: Chance): Offer[] {
  const open = offersOf(turn, player).filter(({ offers }) => offers.some(isFirm));
  const due = Math.min(...turn.needs.filter(({ players }) => players.includes(player)).map(({ phase }) => phase));
  const near = open.filter(({ phase }) => turn.system.phases.indexOf(phase) <= due);
  return (chance.oneIn(3) ? chance.pick(near) : near.at(-1))?.offers.filter(isFirm) ?? [];
}

export function withOneOf(draft: Draft, offers: readonly Offer[], chance: Chance): Draft | undefined {
  const offer = anyOf(offers, chance);
  return offer && tried(() => draft.with([filledIn(offer, answersTo(offer, chance))]));
}

function withAResult(draft: Draft, chance: Chance): Draft | undefined {
  const form = chance.pick(awaitedBattlesOf(draft.turn, GM).filter(({ isOptional }) => !isOptional));
  const winner = form?.questions.find(({ path }) => `${path}` === "winner");
  const answers = winner && { [winner.id]: chance.pick(winner.among) };
  return answers && tried(() => draft.with(accountEdits(form, { battle: form.id, answers })));
}

/** The turn after each of so many tries to add something to it. */
export function* filling(start: Draft, chance: Chance, tries: number): Generator<Draft> {
  let draft = start;
  yield draft;
  for (let left = tries; left > 0; left--) {
    const player = chance.pick(draft.turn.world.players);
    const next =
      (chance.oneIn(5) ? withAResult(draft, chance) : undefined) ??
      (chance.oneIn(4) ? undefined : withOneOf(draft, offersToTry(draft, player, chance), chance)) ??
      tried(() => draft.rolled(chance));
    if (!next || next.text === draft.text) continue;
    draft = next;
    yield draft;
  }
}
