import { catalogue } from "../../language/phrase.ts";

export const says = catalogue({
  answer: { en: "{label}: {answer}", fr: "{label} : {answer}" },
  about: { en: "{group}, {what}", fr: "{group}, {what}" },
  detailed: { en: "{what} ({details:commas})", fr: "{what} ({details:commas})" },
  orElse: { en: "{first}; or else: {other}", fr: "{first} ; à défaut : {other}" },
  inPhase: { en: "{phase} · {what}", fr: "{phase} · {what}" },
  byLot: { en: "{what}, drawn by lot", fr: "{what}, par tirage au sort" },
  notOnOffer: { en: "an order that is not on offer at present", fr: "un ordre qui n'est pas proposé pour l'instant" },
  withdrawal: { en: "Withdraw earlier orders", fr: "Retirer des ordres précédents" },
  untold: { en: "Withdraw the account of {battle}", fr: "Retirer le compte rendu : {battle}" },
  picks: { en: "If a choice comes up: {picks:or}", fr: "Si un choix se présente : {picks:or}" },
  passesRest: { en: "Pass on whatever else is asked", fr: "Passer pour tout le reste" },
  leavesToChance: {
    en: "Draw lots for any other choice that cannot be passed",
    fr: "Tirer au sort tout autre choix obligatoire",
  },
  battleToCome: {
    en: "The account of a battle that is not in the turn yet",
    fr: "Le compte rendu d'une bataille qui ne figure pas encore dans le tour",
  },

  notLegal: {
    en: "the rules no longer allow it, or something else is already written in its place",
    fr: "les règles ne le permettent plus, ou autre chose est déjà inscrit à sa place",
  },
  byHand: {
    en: "the GM has already written this player's orders by hand, and they stand until the GM deletes them",
    fr: "le MJ a déjà inscrit à la main les ordres de ce joueur, et ils demeurent tant qu'il ne les efface pas",
  },
  earlierStands: {
    en: "earlier orders stand, since dice, other players' choices or the GM's own changes have followed from them ({orders:commas})",
    fr: "les ordres précédents demeurent, car des dés, les choix d'autres joueurs ou des retouches du MJ en ont découlé ({orders:commas})",
  },
  resultStands: {
    en: "this battle's result is already settled, and only the GM can change it, in the turn's file",
    fr: "le résultat de cette bataille est déjà acquis, et seul le MJ peut le changer, dans le fichier du tour",
  },
  notTheirsToTell: {
    en: "a player reports only their own battles, with what the form asks",
    fr: "un joueur ne rend compte que de ses propres batailles, avec ce que demande le formulaire",
  },
  undecided: {
    en: "it does not say how the battle ended, or contradicts itself",
    fr: "il ne dit pas comment la bataille s'est terminée, ou se contredit",
  },

  damaged: {
    en: "it was cut short or altered, and must be sent again whole",
    fr: "il est tronqué ou modifié, et doit être renvoyé en entier",
  },
  newer: {
    en: "it was altered, or made by a newer version of Campaign Chronicle",
    fr: "il a été modifié, ou vient d'une version plus récente de Campaign Chronicle",
  },
  otherCampaign: { en: "it is for another campaign, {campaign}", fr: "il concerne une autre campagne, {campaign}" },
  otherTurn: {
    en: "it is for turn {theirs}, and turn {number} is being played",
    fr: "il concerne le tour {theirs}, or on joue le tour {number}",
  },
  notPlaying: { en: "nobody of that name is playing", fr: "personne ne joue sous ce nom" },
  noKey: {
    en: "it was made with a personal link, but keys.yaml has no key for this player",
    fr: "il a été composé avec un lien personnel, mais keys.yaml n'a pas de clé pour ce joueur",
  },
  wrongKey: {
    en: "it was altered, or made with a personal link that is not this player's current one",
    fr: "il a été modifié, ou composé avec un lien personnel qui n'est pas le lien actuel de ce joueur",
  },
  alreadyKept: {
    en: "this copy is cut short, altered or signed with a former link; the one received earlier still counts",
    fr: "cette copie est tronquée, modifiée ou signée d'un ancien lien ; celle déjà reçue compte toujours",
  },
  notOrders: {
    en: "it holds something other than its author's orders",
    fr: "il contient autre chose que les ordres de son auteur",
  },
  nothingLegal: { en: "nothing in it can be played any more", fr: "plus rien ne peut en être joué" },

  chatTooLong: {
    en: "This chat has more than {millions} million characters or {most} slips. Give only its latest messages.",
    fr: "Cette discussion dépasse {millions} millions de caractères ou {most} billets. N'en donnez que les derniers messages.",
  },
  noChatInZip: {
    en: "This zip file is damaged, or holds no chat. Export the chat again, without its media.",
    fr: "Ce fichier zip est abîmé, ou ne contient aucune discussion. Exportez-la de nouveau, sans les médias.",
  },
  tooManyKept: {
    en: "These slips are too many to keep for one turn, so nothing was written. Give only each player's latest.",
    fr: "Ces billets sont trop nombreux pour un seul tour : rien n'a donc été écrit. Ne donnez que le dernier de chaque joueur.",
  },
  damagedLedger: {
    en: "This file of kept slips is damaged, or comes from a newer version. Restore it, or delete it and have the players send what the turn still lacks.",
    fr: "Ce fichier de billets est abîmé, ou vient d'une version plus récente. Restaurez-le, ou supprimez-le et demandez aux joueurs ce qui manque encore au tour.",
  },
  cannotWrite: {
    en: "The orders could not be written into {file:path} without changing something else, so nothing was written.",
    fr: "Les ordres n'ont pas pu être inscrits dans {file:path} sans changer autre chose : rien n'a donc été écrit.",
  },

  stranded: {
    en: "This turn is closed, but orders or results kept from slips were never written in it ({who:commas}). To play them, put back `status: open`, write `pass` for whoever holds them up, and run `chronicle roll`. To drop them, delete {file:path}.",
    fr: "Ce tour est clos, mais des ordres ou des résultats reçus par billet n'y ont jamais été inscrits ({who:commas}). Pour les jouer, remettez `statut: en cours`, écrivez `passe` pour qui les retarde, puis lancez `chronicle roll`. Pour y renoncer, supprimez {file:path}.",
  },

  replyTitle: { en: "{title}, turn {number}", fr: "{title}, tour {number}" },
  replyReceived: { en: "{who}: slip received.", fr: "{who} : billet reçu." },
  replyPartly: {
    en: "{who}: slip received, but {count|# part of it|# parts of it} could not be played.",
    fr: "{who} : billet reçu, mais {count|# élément n'a pas pu être joué|# éléments n'ont pas pu être joués}.",
  },
  replyWaits: {
    en: "{who}: this slip was made without a personal link, so it waits for the GM's word.",
    fr: "{who} : ce billet a été composé sans lien personnel, il attend donc l'accord du MJ.",
  },
  replyDeclined: { en: "{who}: slip declined by the GM.", fr: "{who} : billet écarté par le MJ." },
  replyRefused: { en: "{who}: slip refused, as {reason}.", fr: "{who} : billet refusé, car {reason}." },
  replyDisputed: {
    en: "{battle}: the accounts disagree, and the GM will decide.",
    fr: "{battle} : les comptes rendus divergent, le MJ tranchera.",
  },
  replyAwaited: { en: "Still to be heard from: {player}.", fr: "On attend encore : {player}." },
});
