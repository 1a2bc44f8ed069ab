import type { Newcomer, Nicknames } from "../../kit.ts";
import type { FACTIONS } from "./messages/terms.ts";

/** Armies that clubs play and the rules do not have. */
export const NEWCOMERS = {
  orks: { en: "Orks", fr: "Orks", keys: "like: imperial-guard, side: disorder" },
  tyranids: { en: "Tyranids", fr: "Tyranides", keys: "like: necrons, side: disorder" },
  genestealers: { en: "Genestealer Cults", fr: "Cultes génovores", keys: "like: imperial-guard, side: disorder" },
  "chaos-marines": { en: "Chaos Marines", fr: "Marines du Chaos", keys: "like: space-marines, side: disorder" },
  tau: { en: "Tau", fr: "Tau", keys: "like: necrons, side: order" },
  eldar: { en: "Eldar", fr: "Eldars", keys: "like: dark-eldar, side: order" },
  sisters: { en: "Sisters of Battle", fr: "Sœurs de bataille", keys: "like: space-marines, side: order" },
  mechanicus: { en: "Adeptus Mechanicus", fr: "Adeptus Mechanicus", keys: "like: imperial-guard, side: order" },
} satisfies Record<string, Newcomer>;

export const NICKNAMES: Nicknames<keyof typeof FACTIONS | keyof typeof NEWCOMERS> = {
  "imperial-guard":
    "imperial guard, garde impériale, gardes impériaux, guard?, garde?, astra militarum, cadians, cadiens, catachans, krieg, IG",
  "space-marines":
    "space marines?, marines?, astartes?, SM?, ultramarines, dark angels, black templars, imperial fists, crimson fists, iron hands, salamanders, raven guard, white scars, grey knights, chevaliers gris, deathwatch",
  "blood-angels": "blood angels, anges de sang, flesh tearers",
  "space-wolves": "space wolves, space wolf, loups spatiaux, loups de fenris",
  necrons: "necrons",
  "dark-eldar": "dark eldar, eldars noirs, drukhari, commorragh",
  daemons: "daemons, demons",
  orks: "orks, orcs, orques, greenskins, peaux-vertes, waaagh",
  tyranids: "tyranids, tyranides, nids, hive fleet, flotte-ruche",
  genestealers: "genestealers, génovores",
  "chaos-marines":
    "chaos?, chaos marines, chaos space marines, marines du chaos, space marines du chaos, CSM, SMC, heretic astartes, death guard, thousand sons, world eaters, black legion, alpha legion, iron warriors, night lords, word bearers, emperor's children",
  tau: "tau, t'au",
  eldar: "eldar, aeldari, asuryani, craftworlds, vaisseau-monde, harlequins, arlequins",
  sisters: "sisters of battle, sœurs de bataille, sororitas",
  mechanicus: "mechanicus, admech, skitarii",
};
