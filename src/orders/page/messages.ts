import { catalogue } from "../../core/language/phrase.ts";

export const says = catalogue({
  unreachable: {
    en: "The turn could not be fetched. Check your connection: what you have composed is safe.",
    fr: "Le tour n'a pas pu être chargé. Vérifiez votre connexion : votre brouillon n'est pas perdu.",
  },
  retry: { en: "Try again", fr: "Réessayer" },

  who: { en: "Whose orders are these?", fr: "Pour qui donnez-vous des ordres ?" },
  asGm: { en: "Game master: report a battle", fr: "Maître de jeu : rendre compte d'une bataille" },
  gm: { en: "The game master", fr: "Le maître de jeu" },
  change: { en: "Change", fr: "Changer" },
  how: {
    en: "Make your choices, then send them to your game master.",
    fr: "Faites vos choix, puis envoyez-les à votre maître de jeu.",
  },
  unsigned: {
    en: "Open your personal link first, if you can. Without it, your game master has to confirm that these orders are yours.",
    fr: "Si possible, ouvrez d'abord votre lien personnel. Sans lui, votre maître de jeu devra confirmer que ces ordres sont les vôtres.",
  },
  blind: {
    en: "Open your personal link first. Without it, this page knows only what everyone knows, and cannot offer all your orders.",
    fr: "Ouvrez d'abord votre lien personnel. Sans lui, cette page ne sait que ce que tout le monde sait, et ne peut pas vous proposer tous vos ordres.",
  },
  forget: { en: "Forget me on this device", fr: "M'oublier sur cet appareil" },
  forgetUnsent: {
    en: "Your orders have not been sent. Forget them too?",
    fr: "Vos ordres n'ont pas été envoyés. Les oublier aussi ?",
  },
  rules: { en: "Read the rules", fr: "Lire les règles" },

  finish: { en: "Review and send", fr: "Relire et envoyer" },
  slip: { en: "Your slip", fr: "Votre billet" },
  empty: {
    en: "It is blank so far. What you choose above is written here.",
    fr: "Il est encore vierge. Vos choix viendront s'y inscrire.",
  },
  emptied: {
    en: "It is now blank. Send it to withdraw the orders that you sent before.",
    fr: "Il est à présent vierge. Envoyez-le pour retirer les ordres déjà envoyés.",
  },
  unanswered: {
    en: "Not answered: {phases:commas}.",
    fr: "Sans réponse : {phases:commas}.",
  },
  passRest: { en: "I pass on all the rest of this turn", fr: "Je passe pour tout le reste de ce tour" },
  passRestMeans: {
    en: "Nobody will have to wait for you. What cannot be passed is drawn by lot.",
    fr: "Personne n'aura à vous attendre. Ce qui ne peut se passer sera tiré au sort.",
  },
  sealed: {
    en: "It is sealed: post it in the group if you like, since only the game master can read it.",
    fr: "Il est scellé : vous pouvez le poster dans le groupe, seul le maître de jeu peut le lire.",
  },
  exposed: {
    en: "These orders are secret, but only a personal link can seal them. Send this slip to the game master alone.",
    fr: "Ces ordres sont secrets, mais seul un lien personnel peut les sceller. N'envoyez ce billet qu'au maître de jeu.",
  },
  tooLong: {
    en: "These orders do not fit in one message. Take back a few, or some second choices.",
    fr: "Ces ordres ne tiennent pas dans un message. Retirez-en quelques-uns, ou des seconds choix.",
  },
  send: { en: "Send", fr: "Envoyer" },
  copy: { en: "Copy", fr: "Copier" },
  copyToSend: { en: "Copy, to send in your chat", fr: "Copier, pour l'envoyer dans la discussion" },
  message: { en: "The message", fr: "Le message" },
  unsent: { en: "Not sent yet.", fr: "Pas encore envoyé." },
  changed: {
    en: "Changed since you sent it. Send it again: the later slip counts.",
    fr: "Modifié depuis son envoi. Renvoyez-le : c'est le dernier billet qui compte.",
  },
  shared: {
    en: "Sent. If you change your mind, send another: the later slip counts.",
    fr: "Envoyé. Si vous changez d'avis, envoyez-en un autre : c'est le dernier qui compte.",
  },
  copied: {
    en: "Copied. Now paste it, whole, in a message to your game master.",
    fr: "Copié. Collez-le maintenant, en entier, dans un message à votre maître de jeu.",
  },
  byHand: {
    en: "This browser would not copy it. Copy the message below, whole.",
    fr: "Ce navigateur n'a pas voulu le copier. Copiez le message ci-dessous, en entier.",
  },
});
