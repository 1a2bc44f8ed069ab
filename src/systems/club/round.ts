import type { Phase } from "../../kit.ts";
import type { Club, Turn } from "./game.ts";
import { PHASES } from "./messages/terms.ts";
import { actionOffers } from "./offers/actions.ts";
import { bannerOffers, disbandOffers } from "./offers/banners.ts";
import { battleOffers } from "./offers/battles.ts";
import { act } from "./phases/actions.ts";
import { fightBattles } from "./phases/battles.ts";
import { announceTitles, endTurn } from "./phases/end-of-turn.ts";
import { moveBanners } from "./phases/orders.ts";
import { actionSample, battleSample, fixtures, orderSample } from "./samples.ts";

/** Fixtures are written before anyone acts. */
const staysOpen = ({ battles }: Turn): boolean => battles.every(({ outcome }) => outcome === "awaited");

export const ROUND: readonly Phase<Club>[] = [
  {
    keys: ["actions"],
    title: PHASES.actions,
    isSecret: false,
    sample: actionSample,
    offers: actionOffers,
    isSimultaneous: (tables) => tables["secret-orders"],
    staysOpen,
    play: act,
  },
  {
    keys: ["orders", "clashes"],
    title: PHASES.orders,
    isSecret: false,
    offBy: (tables) => (tables.banners === "none" ? "banners" : undefined),
    sample: orderSample,
    offers: bannerOffers,
    isSimultaneous: (tables) => tables.banners !== "none",
    staysOpen,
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
