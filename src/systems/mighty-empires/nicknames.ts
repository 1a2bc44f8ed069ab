import type { Newcomer, Nicknames } from "../../kit.ts";
import type { RACES } from "./messages/terms.ts";

/** Armies that clubs play and the rules do not have. */
export const NEWCOMERS = {
  "chaos-dwarfs": { en: "Chaos Dwarfs", fr: "Nains du Chaos", keys: "like: chaos" },
  halflings: { en: "Halflings", fr: "Halflings", keys: "like: empire" },
  kislev: { en: "Kislev", fr: "Kislev", keys: "like: empire" },
  cathay: { en: "Cathay", fr: "Cathay", keys: "like: empire" },
  "dogs-of-war": { en: "Dogs of War", fr: "Mercenaires", keys: "like: empire" },
} satisfies Record<string, Newcomer>;

export const NICKNAMES: Nicknames<keyof typeof RACES | keyof typeof NEWCOMERS> = {
  empire: "empire?, imperials?, impériaux?, empire of man, reikland, middenheim, altdorf, sigmar",
  bretonnia: "bretonnia, bretonnie, bretonnians, bretonniens, bretons, brets, bretos",
  ogres: "ogres, ogors",
  lizardmen:
    "lizardmen, lizardman, lizards, hommes-lézards, lézards, seraphon, slann, saurus, skinks, lustria, lustrie",
  dwarfs: "dwarfs, dwarves, dwarven, nains, dawi, duardin",
  "high-elves": "high elves, high elf, hauts-elfes, asur, ulthuan",
  "dark-elves": "dark elves, dark elf, elfes noirs, druchii, naggaroth",
  "wood-elves": "wood elves, wood elf, elfes sylvains, elfes des bois, sylvains, asrai, athel loren",
  chaos: "chaos?, daemons, demons, khorne?, nurgle?, tzeentch?, slaanesh?, norsca",
  "orcs-and-goblins": "orcs, orks, orques, goblins, gobelins, gobbos, gobs, greenskins, peaux-vertes, waaagh, O&G, OnG",
  beastmen: "beastmen, beastman, beasts of chaos, hommes-bêtes, bêtes du chaos, brayherds",
  skaven: "skaven, ratmen, hommes-rats",
  undead: "undead?, morts-vivants?",
  "vampire-counts": "vampires, sylvania, sylvanie, von carstein",
  "tomb-kings": "tomb kings, rois des tombes, khemri, nehekhara",
  "chaos-dwarfs": "chaos dwarfs, chaos dwarves, dwarfs of chaos, nains du chaos, chorfs",
  halflings: "halflings, halfelins, hobbits",
  kislev: "kislev, kislevites",
  cathay: "cathay, cathayans, cathayens",
  "dogs-of-war": "dogs of war, chiens de guerre, mercenaries?, mercenaires?",
};
