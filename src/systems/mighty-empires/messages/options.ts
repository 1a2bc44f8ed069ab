import { catalogue } from "../../../kit.ts";

export const says = catalogue({
  toClaim: {
    en: "{cost|# empire point|# empire points}: {items:commas}",
    fr: "{cost|# point|# points} d'empire : {items:commas}",
  },
  toConquer: {
    en: "{cost|# empire point|# empire points}, after beating {loser:player}: {items:commas}",
    fr: "{cost|# point|# points} d'empire, après une victoire sur {loser:player} : {items:commas}",
  },
  take: { en: "{hex}, for {text}", fr: "{hex}, pour {text}" },
  points: { en: "{cost|# point|# points}", fr: "{cost|# point|# points}" },
  gold: { en: "{gold} gold", fr: "{gold|# pièce|# pièces} d'or" },
  cast: { en: "Cast a spell", fr: "Lancer un sort" },
  against: { en: "{name}, against {player:or}", fr: "{name}, contre {player:or}" },
  sabotage: { en: "Sabotage {settlement}", fr: "Saboter {settlement}" },
  challenge: { en: "Challenge {target:player}", fr: "Défier {target:player}" },
  build: { en: "Build {building} at {hex}", fr: "Bâtir {building} {hex:à}" },
  raid: { en: "Raid, for {dice} gold", fr: "Mener un raid, pour {dice} pièces d'or" },
  advance: { en: "Roll an advance for {name}", fr: "Faire progresser {name}" },
});
