import { newCampaign } from "../../authoring/init/campaign.ts";
import { starter } from "../../systems/club/starter.ts";
import { club } from "../../systems/club/system.ts";
import type { Files } from "../campaigns.ts";
import { playCampaign as playClub } from "./club.ts";

/** What `init --rules club --like` writes, less the placeholders of empty folders. */
export function readyFiles(like: string, players: number, language = "en", seed = 1): Files {
  const rules = { id: "club", system: club, starter: starter.ready[like] };
  const plan = { rules, language, title: like, players: Array(players).fill(undefined), size: "medium", seed };
  return Object.fromEntries(Object.entries(newCampaign(plan).files).filter(([path]) => path.endsWith(".yaml")));
}

/** The same English campaign, which nothing ends. */
export const endless = (files: Files): Files => ({
  ...files,
  "campaign.yaml": files["campaign.yaml"].replace(/^ {2}(?:turns|victory): .*\n/gm, ""),
});

/** For the benchmark: the war on regions, which has the most rules and places. */
export const playCampaign = ({ players, seed, turns }): Files =>
  playClub(endless(readyFiles("regions", players, "en", seed)), { seed, turns });
