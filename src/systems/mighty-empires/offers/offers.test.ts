import { Given, testOffersCover, testOffersPlay } from "../../../testing/offers.ts";
import { playCampaign } from "../../../testing/players/mighty-empires.ts";
import { isCapital, isFortified } from "../land.ts";
import { challengesFor } from "../phases/challenges.ts";

testOffersPlay(({ seed, tries }) =>
  playCampaign({ seed, tries, players: 3 + (seed % 3), turns: 3, columns: 7, rows: 4 }),
);

const CHANCE = ["ties", "order", "effect", "lair", "land", "to", "taxes"];
const REPORTS = ["score", "captured", "characters", "earned", "points", "setup", "extra"];

/** Who fought is part of a battle's report. The challenges that it stands for are choices, as is all that precedes the score. */
function steps({ battles, ...orders }, turn) {
  for (const [player, winter] of Object.entries(orders.winter instanceof Given ? {} : (orders.winter ?? {}))) {
    // The only seat that could rebel was no choice.
    const hadChoice = turn.hexesOf(player).some((hex) => isFortified(hex) && !isCapital(turn, hex));
    if (winter.at && !hadChoice) winter.at = new Given(winter.at);
  }
  if (!turn.orders.battles?.length) return orders;
  const reports = turn.orders.battles.map(({ attacker, defender, extra }, index) => {
    const battle = [battles].flat()[index];
    if (battle instanceof Given) return battle;
    const { attacker: _, defender: __, score, ...rest } = battle;
    return new Given({ attacker, defender, ...(extra && { extra }) }, { ...rest, ...(score && { score }) });
  });
  const challenges = Object.fromEntries(challengesFor(turn.orders.battles));
  return { challenges, ...orders, battles: reports };
}

testOffersCover(new URL("../cases", import.meta.url), {
  given: [...CHANCE, ...REPORTS],
  steps,
  except: {
    "club-life/absent-author-of-a-disaster.case": "Nothing is offered to an absent player.",
    "club-life/bare-raid.case": "An offer writes a raid in full.",
    "club-life/two-events-that-cost.case": "A second event is the GM's to give.",
  },
});
