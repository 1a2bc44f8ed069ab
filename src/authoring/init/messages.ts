import { catalogue } from "../../core/language/phrase.ts";

export const says = catalogue({
  heading: {
    en: "The campaign as it starts. A line that opens with # is a comment. After any change, run `chronicle check`.",
    fr: "La campagne à son début. Une ligne qui commence par # est un commentaire. Après toute modification, lancez `chronicle check`.",
  },
  subfolders: {
    en: "The notes of pages/ are published, and with this those of its subfolders too.",
    fr: "Les notes de pages/ sont publiées, et avec ceci celles de ses sous-dossiers aussi.",
  },
  players: {
    en: "Each player's key is the id that you will write in turns; `name` is what the site shows.",
    fr: "La clé de chaque joueur est l'identifiant à écrire dans les tours ; `nom` est ce qu'affiche le site.",
  },
  livery: {
    en: "Any player may also have these. Remove the # and its space to use one.",
    fr: "Tout joueur peut aussi avoir ces clés. Retirez le # et son espace pour en utiliser une.",
  },
  houseRules: {
    en: "Your club's changes to the rules. `chronicle rules` lists all that can be changed.",
    fr: "Les règles maison de votre club. `chronicle rules` donne tout ce qui peut être modifié.",
  },
  ownRules: {
    en: "The rules, which are yours to change. The site's Rules page says them in sentences.",
    fr: "Les règles, à modifier à votre guise. La page Règles du site les met en phrases.",
  },
  added: {
    en: "TO CHECK: unknown to these rules, and added with another army's figures: {added}. See `house-rules.{table}` in campaign.yaml.",
    fr: "À VÉRIFIER : ces règles ne connaissent pas toutes vos armées. Ajoutées avec les valeurs d'une autre : {added}. Voyez `règles-maison.{table}` dans campaign.yaml.",
  },
  unrecognised: {
    en: "TO CHECK: the {key} was not recognised from the name, so one stands in for {guesses}. In campaign.yaml, set `{key}` to {standard:or}, or add your own under `house-rules.{table}`.",
    fr: "À VÉRIFIER : {key} non reconnue d'après le nom, et donc provisoire, pour {guesses}. Dans campaign.yaml, donnez à `{key}` la valeur {standard:or}, ou ajoutez la vôtre sous `règles-maison.{table}`.",
  },
  siteTitle: {
    en: "What all of the site's campaigns share.",
    fr: "Ce qui est commun à toutes les campagnes du site.",
  },
  ourClub: { en: "Our club", fr: "Notre club" },
  siteUrl: {
    en: "Where the site is published. Link previews and news feeds need it.",
    fr: "L'adresse où le site est publié. Les aperçus de liens et les flux d'actualités en ont besoin.",
  },
});
