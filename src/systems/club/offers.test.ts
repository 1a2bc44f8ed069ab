import { join } from "node:path";
import { readCase } from "../../testing/cases.ts";
import { Given, testOffersCover, testOffersPlay } from "../../testing/offers.ts";
import { playCampaign } from "../../testing/players/club.ts";

const SETUPS = [
  "long-1-war-for-the-vale",
  "long-2-banners-on-the-border",
  "28-actions-after-a-battle",
  "27-action-numbers",
];

testOffersPlay(async (luck) => {
  const { files } = readCase(join(import.meta.dirname, "cases", `${SETUPS[luck.seed]}.case`));
  const setup = Object.entries(files).filter(([path]) => !path.startsWith("turns/"));
  return playCampaign(Object.fromEntries(setup), { ...luck, turns: 4 });
});

testOffersCover(new URL("cases", import.meta.url), {
  given: ["numbers", "score", "points", "scenario", "from-turn"],
  except: {
    "17-hex-map.case": "its second attack is offered only once the first is won, and results are written last",
  },
  // Who meets whom in a battle that nobody declares is arranged at the club.
  steps: ({ battles, ...orders }) => ({ ...orders, ...(battles && { battles: battles.map(arranged) }) }),
});

function arranged(battle) {
  if (battle instanceof Given || (typeof battle.attacker === "string" && !battle["from-turn"])) return battle;
  const { then, retreat, ...given } = battle;
  return new Given(plain(given), { ...(then && { then }), ...(retreat && { retreat }) });
}

function plain(value) {
  if (value instanceof Given) return value.value;
  if (typeof value !== "object") return value;
  return Array.isArray(value)
    ? value.map(plain)
    : Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, plain(inner)]));
}
