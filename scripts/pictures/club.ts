import type { Language } from "../../src/core/language/phrase.ts";

export interface Realm {
  readonly name: string;
  readonly people: string;
  readonly event: string;
  /** A word of the name of the realm that it challenges. With none, it passes on the rest. */
  readonly rival?: string;
}

export interface Club {
  readonly title: string;
  readonly realms: readonly Realm[];
  readonly phases: readonly [events: string, challenges: string, conquest: string];
  readonly report: { readonly title: string; readonly text: string };
}

/** The campaign that the tutorial shows. */
export const CLUBS: Record<Language, Club> = {
  en: {
    title: "The Border War",
    realms: [
      { name: "The Dwarfs", people: "Dwarfs", event: "Scouts", rival: "Elves" },
      { name: "The Wood Elves", people: "Wood Elves", event: "Elite army" },
      { name: "The Red Fangs", people: "Orcs & Goblins", event: "All or nothing", rival: "Margrave" },
      { name: "The Margrave", people: "Empire", event: "Land grab" },
    ],
    phases: ["Events", "Challenges", "Conquest"],
    report: {
      title: "The ford",
      text: "Both armies reached the river at dawn, and each waited for the other to get wet.\n\nBy noon **only one** still had dry boots.",
    },
  },
  fr: {
    title: "La Guerre des Marches",
    realms: [
      { name: "Les Nains", people: "Nains", event: "Éclaireurs", rival: "Elfes" },
      { name: "Les Elfes sylvains", people: "Elfes sylvains", event: "Armée d’élite" },
      { name: "Les Crocs rouges", people: "Orques & Gobelins", event: "Tout ou rien", rival: "Margrave" },
      { name: "Le Margrave", people: "Empire", event: "Vol de territoire" },
    ],
    phases: ["Événements", "Défis", "Conquête"],
    report: {
      title: "Le gué",
      text: "Les deux armées atteignirent la rivière à l'aube, et chacune attendit que l'autre se mouille.\n\nÀ midi, **une seule** avait encore les pieds secs.",
    },
  },
};
