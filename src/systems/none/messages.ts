import { catalogue, type Icon, type Wording } from "../../kit.ts";

export const BUILDINGS = {
  capital: { en: "capital", fr: "capitale", icon: "capital" },
  city: { en: "city", fr: "cité", icon: "city" },
  castle: { en: "castle", fr: "château", icon: "castle" },
  tower: { en: "tower", fr: "tour", icon: "tower" },
  mine: { en: "mine", fr: "mine", icon: "mine" },
  camp: { en: "camp", fr: "camp", icon: "camp" },
  landmark: { en: "landmark", fr: "haut lieu", icon: "landmark" },
} as const satisfies Record<string, Wording & { icon: Icon }>;

export const names = {
  system: { en: "Played elsewhere", fr: "Jouée hors du site" },
  rulebook: {
    en: "This campaign was played by rules of its own, which this site does not check. The map and the standings are as the GM recorded them.",
    fr: "Cette campagne a suivi ses propres règles, que ce site ne vérifie pas. La carte et le classement sont ceux qu’a notés le MJ.",
  },
  battles: { en: "Battles", fr: "Batailles" },
  standings: { en: "Standings", fr: "Classement" },
  points: { en: "points", fr: "points" },
} satisfies Record<string, Wording>;

export const says = catalogue({
  standings: { en: "The GM brought the standings up to date.", fr: "Le MJ met le classement à jour." },
  site: { en: "Fought at: {site}", fr: "Lieu : {site}" },
});
