import { catalogue } from "../../core/language/phrase.ts";

export const CAMPAIGN = catalogue({
  running: { en: "In play", fr: "En cours" },
  archive: { en: "The archive", fr: "Les archives" },
  none: { en: "No campaign has begun yet.", fr: "Aucune campagne n'a encore commencé." },
  finished: { en: "Finished", fr: "Campagne terminée" },
  turnCount: { en: "{count|# turn|# turns}", fr: "{count|# tour|# tours}" },
  follows: { en: "Follows on from", fr: "Fait suite à" },
  continues: { en: "Continues in", fr: "Se poursuit dans" },
  readTurn: { en: "Read the whole turn", fr: "Lire tout le tour" },
  news: { en: "Earlier news", fr: "Tours précédents" },
  further: { en: "Further reading", fr: "À lire aussi" },
  epilogue: { en: "Epilogue", fr: "Épilogue" },
  finalStandings: { en: "Final standings", fr: "Classement final" },
  book: { en: "The whole chronicle, as a book to print", fr: "Toute la chronique, en un livre à imprimer" },
  bookTitle: { en: "The book", fr: "Le livre" },
  print: { en: "Print", fr: "Imprimer" },
  keepsakes: { en: "To keep", fr: "À garder" },
  timeLapse: { en: "The map through every turn, animated", fr: "La carte animée, tour après tour" },
  zip: { en: "This chronicle to read offline (zip)", fr: "Cette chronique à lire hors ligne (zip)" },
  fameLead: { en: "Every general, across every campaign.", fr: "Tous les généraux, toutes campagnes confondues." },
  titles: { en: "{count|# campaign|# campaigns} won", fr: "{count|# campagne gagnée|# campagnes gagnées}" },
  champions: { en: "Roll of honour", fr: "Palmarès" },
  generals: { en: "The generals", fr: "Les généraux" },
});

export const RULES = catalogue({
  tables: { en: "The tables in force", fr: "Les tables en vigueur" },
  changes: { en: "What the club plays differently", fr: "Ce que le club joue autrement" },
  settings: { en: "General settings", fr: "Réglages généraux" },
  houseCount: { en: "{count|# house rule|# house rules}", fr: "{count|# règle maison|# règles maison}" },
  since: { en: "since turn {number}", fr: "depuis le tour {number}" },
  standard: { en: "in place of {value}", fr: "au lieu de {value}" },
  rulings: { en: "Rulings and kept mistakes", fr: "Arbitrages et erreurs conservées" },
  allRulings: { en: "All the rulings", fr: "Tous les arbitrages" },
});

export const DISPATCH = catalogue({
  title: { en: "Sealed dispatch", fr: "Dépêche scellée" },
  opened: { en: "The dispatches, unsealed", fr: "Les dépêches décachetées" },
  for: { en: "For {player} alone", fr: "À la seule attention {player:de}" },
  keyless: {
    en: "Open the personal link that your game master sent you. If you have opened it here before, this device has forgotten it since: the same link still works.",
    fr: "Ouvrez le lien personnel que votre maître de jeu vous a envoyé. Si vous l'avez déjà ouvert ici, cet appareil l'a oublié depuis : le même lien fonctionne toujours.",
  },
  keepLink: {
    en: "Keep your link: a phone may forget it after a week without a visit.",
    fr: "Gardez votre lien : un téléphone peut l'oublier après une semaine sans visite.",
  },
  scriptless: {
    en: "A dispatch is unsealed in your browser, which needs scripts for that. Your game master can also send it as text.",
    fr: "Une dépêche se décachette dans votre navigateur, qui a besoin pour cela des scripts. Votre maître de jeu peut aussi vous l'envoyer en texte.",
  },
  opening: { en: "Breaking the seal…", fr: "Le sceau se brise…" },
  refused: {
    en: "This link opens no dispatch. It may be incomplete or have been replaced: ask your game master for yours.",
    fr: "Ce lien n'ouvre aucune dépêche. Il est peut-être incomplet ou a été remplacé : demandez le vôtre à votre maître de jeu.",
  },
  early: {
    en: "You had not joined the campaign yet, so that turn has no dispatch for you.",
    fr: "Vous n'aviez pas encore rejoint la campagne : ce tour n'a pas de dépêche pour vous.",
  },
  unreachable: {
    en: "The dispatch could not be fetched. Check your connection, then open your link again.",
    fr: "La dépêche n'a pas pu être chargée. Vérifiez votre connexion, puis rouvrez votre lien.",
  },
  insecure: {
    en: "Browsers unseal a dispatch only at an address that starts with https.",
    fr: "Les navigateurs ne décachettent une dépêche qu'à une adresse en https.",
  },
  nowOpened: {
    en: "You no longer need your personal link: every dispatch is now open to all.",
    fr: "Votre lien personnel ne sert plus : toutes les dépêches sont désormais publiques.",
  },
  nowClosed: {
    en: "Personal links no longer open anything, and the dispatches stay secret. The chronicle is still here to read.",
    fr: "Les liens personnels n'ouvrent plus rien, et les dépêches restent secrètes. La chronique, elle, se lit toujours.",
  },
  turn: { en: "Turn", fr: "Tour" },
  forget: { en: "Forget my key", fr: "Oublier ma clé" },
  empty: { en: "Nothing secret to report this turn.", fr: "Rien de secret à signaler ce tour-ci." },
});

export const SEARCH = catalogue({
  prompt: { en: "A player, a place, a hero, a word…", fr: "Un camp, un lieu, un héros, un mot…" },
  scriptless: {
    en: "Searching needs scripts. The list of turns leads to everything.",
    fr: "La recherche a besoin des scripts. La liste des tours mène partout.",
  },
  nothing: { en: "Nothing found.", fr: "Aucun résultat." },
  found: { en: "Found:", fr: "Résultats :" },
  more: { en: "Show more", fr: "Afficher la suite" },
});
