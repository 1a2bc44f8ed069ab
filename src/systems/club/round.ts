import { type Phase, scalarText } from "../../kit.ts";
import { postsOf } from "./banners.ts";
import { pairingsOf } from "./fixtures.ts";
import type { Club, Turn } from "./game.ts";
import { PHASES } from "./messages/terms.ts";
import { actionOffers } from "./offers/actions.ts";
import { bannerOffers, disbandOffers } from "./offers/banners.ts";
import { battleOffers } from "./offers/battles.ts";
import { act, ordinaryActions } from "./phases/actions.ts";
import { fightBattles } from "./phases/battles.ts";
import { announceTitles, endTurn } from "./phases/end-of-turn.ts";
import { moveBanners } from "./phases/orders.ts";

const block = (key: string, lines: readonly string[]): string =>
  lines.length > 0 ? [`${key}:`, ...lines].join("\n  ") : "";

function actionSample(turn: Turn): string {
  const [place = ""] = turn.map.ids;
  const orders = ordinaryActions(turn).map(({ id, target, numbers }) => {
    const keys = [...(target ? [`at: ${scalarText(place)}`] : []), ...numbers.map((name) => `${scalarText(name)}: 1`)];
    return keys.length > 0 ? `{ do: ${scalarText(id)}, ${keys.join(", ")} }` : scalarText(id);
  });
  const lines = turn.world.players.map(
    (player, index) => `${scalarText(player)}: ${index > 0 ? "pass" : `[${orders.join(", ")}]`}`,
  );
  return block("actions", orders.length > 0 ? lines : []);
}

function orderSample(turn: Turn): string {
  const lines = turn.world.players.map((player) => {
    const orders = postsOf(turn, player).map((at) => {
      const [next] = turn.map.neighbours(at);
      return `{ banner: ${scalarText(at)}, ${next === undefined ? "do: hold" : `move: ${scalarText(next)}`} }`;
    });
    return `${scalarText(player)}: ${orders.length > 0 ? `[${orders.join(", ")}]` : "pass"}`;
  });
  return block("orders", lines);
}

function battleSample({ world }: Turn): string {
  const [one, other] = world.players.map((player) => scalarText(player));
  return block("battles", other ? [`- { attacker: ${one}, defender: ${other}, winner: ${one} }`] : []);
}

const fixtures = (turn: Turn): string =>
  block(
    "battles",
    pairingsOf(turn).map((pair) => `- { between: [${pair.map((player) => scalarText(player)).join(", ")}] }`),
  );

export const ROUND: readonly Phase<Club>[] = [
  {
    keys: ["actions"],
    title: PHASES.actions,
    isSecret: false,
    sample: actionSample,
    offers: actionOffers,
    // Fixtures are written before anyone acts.
    staysOpen: ({ battles }) => battles.every(({ outcome }) => outcome === "awaited"),
    play: act,
  },
  {
    keys: ["orders", "clashes"],
    title: PHASES.orders,
    isSecret: false,
    offBy: (tables) => (tables.banners === "none" ? "banners" : undefined),
    sample: orderSample,
    offers: bannerOffers,
    play: moveBanners,
  },
  {
    keys: ["battles"],
    title: PHASES.battles,
    isSecret: false,
    sample: battleSample,
    preset: fixtures,
    offers: battleOffers,
    play: fightBattles,
  },
  { keys: ["rolls", "disband"], title: PHASES.rolls, isSecret: false, offers: disbandOffers, play: endTurn },
  { keys: [], title: PHASES.titles, isSecret: false, isClosing: true, play: announceTitles },
];
