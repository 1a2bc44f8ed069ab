import { catalogue } from "../../core/language/phrase.ts";

export const REALM = catalogue({
  mine: { en: "My realm", fr: "Mon camp" },
  pick: { en: "Who do you play?", fr: "Quel est votre camp ?" },
  change: { en: "Change", fr: "Changer" },
  adopt: { en: "This is my realm", fr: "C'est mon camp" },
  place: { en: "Place", fr: "Rang" },
  postponedBattle: { en: "Postponed from turn {turn}", fr: "Bataille reportée du tour {turn}" },
  nextBattle: { en: "Your next battle", fr: "Votre prochaine bataille" },
  wonAgainst: { en: "Beat {player}", fr: "Victoire sur {player}" },
  drawnAgainst: { en: "Drew with {player}", fr: "Nul contre {player}" },
  lostAgainst: { en: "Lost to {player}", fr: "Défaite contre {player}" },
  alongside: { en: "Alongside {player}", fr: "Aux côtés {player:de}" },
  army: { en: "Your army", fr: "Votre armée" },
  owed: { en: "What you owe", fr: "Ce qu'on attend de vous" },
  nothingPublic: { en: "Nothing that is public.", fr: "Rien qui soit public." },
  seeDispatch: {
    en: "If you owe anything in secret, your dispatch says so.",
    fr: "Si l'on attend de vous une décision secrète, votre dépêche vous le dira.",
  },
  betweenTurns: { en: "Turn {number} has not opened yet.", fr: "Le tour {number} n'est pas encore ouvert." },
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

export const RECAP = catalogue({
  last: { en: "How turn {number} went", fr: "Votre bilan du tour {number}" },
  soFar: { en: "Turn {number} so far", fr: "Le tour {number}, jusqu'ici" },
  landWon: { en: "Land won", fr: "Terres gagnées" },
  landLost: { en: "Land lost", fr: "Terres perdues" },
  heroesWon: { en: "{count|New hero|New heroes}", fr: "{count|Nouveau héros|Nouveaux héros}" },
  heroesLost: { en: "{count|Fallen hero|Fallen heroes}", fr: "{count|Héros tombé|Héros tombés}" },
  uneventful: { en: "No battle, and no change to be seen.", fr: "Ni bataille, ni changement visible." },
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
