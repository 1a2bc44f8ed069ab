import { testOffersCover, testOffersPlay } from "../../testing/offers.ts";
import { playCampaign } from "../../testing/players/planetary-empires.ts";

testOffersPlay((luck) => playCampaign({ ...luck, players: 5, turns: 3, columns: 5, rows: 4 }));
testOffersCover(new URL("cases", import.meta.url), { given: ["specials", "points", "apocalypse"] });
