import { testOffersCover, testOffersPlay } from "../../../testing/offers.ts";
import { playCampaign } from "../../../testing/players/mighty-empires.ts";

testOffersPlay(({ seed, tries }) =>
  playCampaign({ seed, tries, players: 3 + (seed % 3), turns: 3, columns: 7, rows: 4 }),
);

const CHANCE = ["ties", "order", "effect", "lair", "land", "to", "taxes"];
const REPORTS = ["score", "captured", "characters", "earned", "points", "setup", "extra"];

testOffersCover(new URL("../cases", import.meta.url), { given: [...CHANCE, ...REPORTS] });
