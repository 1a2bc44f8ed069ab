import { catalogue } from "../../core/language/phrase.ts";

export const REALM = catalogue({
  mine: { en: "My realm", fr: "Mon camp" },
  pick: { en: "Who do you play?", fr: "Quel est votre camp ?" },
  change: { en: "Change", fr: "Changer" },
  adopt: { en: "This is my realm", fr: "C'est mon camp" },
  place: { en: "Place", fr: "Rang" },
  nextBattle: { en: "Your next battle", fr: "Votre prochaine bataille" },
  lastBattle: { en: "Your latest battle", fr: "Votre dernière bataille" },
  wonAgainst: { en: "Beat {player}", fr: "Victoire sur {player}" },
  drawnAgainst: { en: "Drew with {player}", fr: "Nul contre {player}" },
  lostAgainst: { en: "Lost to {player}", fr: "Défaite contre {player}" },
  alongside: { en: "Alongside {player}", fr: "Aux côtés {player:de}" },
  army: { en: "Your army", fr: "Votre armée" },
  owed: { en: "What you owe", fr: "Ce qu'on attend de vous" },
  nothingOwed: { en: "Nothing is awaited from you.", fr: "On n'attend rien de vous." },
  noFixture: { en: "No battle to fight for now.", fr: "Aucune bataille à livrer pour l'instant." },
  playedBy: { en: "Played by {names}", fr: "Aux commandes : {names}" },
  joined: { en: "Joined in turn {number}", fr: "En lice depuis le tour {number}" },
  gone: { en: "No longer in the campaign", fr: "A quitté la campagne" },
  annals: { en: "Annals", fr: "Annales" },
  annalsLead: {
    en: "Every battle, and every change to every figure, with its dice and its reason.",
    fr: "Chaque bataille et chaque variation de chaque chiffre, avec ses dés et sa raison.",
  },
  ledger: { en: "{figure}: the ledger", fr: "{figure} : le livre de comptes" },
  event: { en: "Event", fr: "Événement" },
  amount: { en: "Change", fr: "Écart" },
  balance: { en: "Total", fr: "Solde" },
  broughtForward: { en: "Brought forward", fr: "Report" },
  won: { en: "Won", fr: "Victoire" },
  drawn: { en: "Drawn", fr: "Nul" },
  lost: { en: "Lost", fr: "Défaite" },
  record: {
    en: "{won} won, {drawn} drawn, {lost} lost",
    fr: "{won|# victoire|# victoires}, {drawn|# nul|# nuls}, {lost|# défaite|# défaites}",
  },
});

export const HERO = catalogue({
  heroes: { en: "Heroes", fr: "Héros" },
  graveyard: { en: "The graveyard", fr: "Le cimetière" },
  graveyardLead: { en: "They will not answer the muster again.", fr: "Ils ne répondront plus à l'appel." },
  died: { en: "Fell in turn {number}", fr: "Trépas au tour {number}" },
  scars: { en: "Scars", fr: "Cicatrices" },
  gifts: { en: "Abilities and items", fr: "Talents et objets" },
  deeds: { en: "Deeds", fr: "Faits d'armes" },
});
