import { catalogue } from "../../../core/language/phrase.ts";

export const says = catalogue({
  keysHeading: {
    en: "# Secret: each key opens one player's dispatches. Keep a private backup, and never publish this file.",
    fr: "# Secret : chaque clé ouvre les dépêches d'un joueur. Gardez-en une copie privée, et ne publiez jamais ce fichier.",
  },
  madeHeading: {
    en: "# Not secret: keep this file with the campaign. It stops a build from which keys.yaml is missing.",
    fr: "# Rien de secret : gardez ce fichier avec la campagne. Il arrête toute génération à laquelle manque keys.yaml.",
  },
  lost: {
    en: "The key that was made for {players} is missing from this file, or has changed. Put keys.yaml back from your backup. If it is lost, `chronicle keys {name} {flag}` makes new links to send.",
    fr: "La clé créée pour {players} manque dans ce fichier, ou a changé. Restaurez keys.yaml depuis votre sauvegarde. S'il est perdu, `chronicle keys {name} {flag}` crée de nouveaux liens à envoyer.",
  },
  unsound: {
    en: "The key of {player} is damaged, or is also another player's. Put keys.yaml back from your backup, or run `chronicle keys {name} --replace {player}`.",
    fr: "La clé de {player} est abîmée, ou sert aussi à un autre joueur. Restaurez keys.yaml depuis votre sauvegarde, ou lancez `chronicle keys {name} --replace {player}`.",
  },
  keyless: {
    en: "There is no key yet for {players}, and so no dispatch. Run `chronicle keys {name}`.",
    fr: "Il n'y a pas encore de clé pour {players}, et donc pas de dépêche. Lancez `chronicle keys {name}`.",
  },
  noPlayers: {
    en: "This campaign has no players, so it needs no keys.",
    fr: "Cette campagne n'a pas de joueurs : elle n'a pas besoin de clés.",
  },
  sealed: {
    en: "This campaign is sealed, so it no longer has private pages.",
    fr: "Cette campagne est scellée : elle n'a plus de pages privées.",
  },
  made: {
    en: "New {players|link|links} for {players}. Publish the site, then send each player their own, privately. Back up {file}: git leaves it out.",
    fr: "{players|Nouveau lien|Nouveaux liens} pour {players}. Publiez le site, puis envoyez à chacun le sien, en privé. Sauvegardez {file} : git l'ignore.",
  },
  noUrl: {
    en: "Put the site's address before each link, or write it as `url` in content/site.yaml and run this again.",
    fr: "Faites précéder chaque lien de l'adresse du site, ou indiquez-la sous `adresse` dans content/site.yaml et relancez la commande.",
  },
});
