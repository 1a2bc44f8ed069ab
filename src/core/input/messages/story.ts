import { catalogue, type Wording } from "../../language/phrase.ts";

export const things = {
  component: { en: "one of the site's components", fr: "un composant du site" },
} satisfies Record<string, Wording>;

export const says = catalogue({
  privateSection: {
    en: "By its heading, “{title}” is not for players, so it is not published. To publish it, word the heading otherwise.",
    fr: "À en juger par son titre, la partie « {title} » n'est pas destinée aux joueurs, et n'est donc pas publiée. Pour la publier, changez ce titre.",
  },
  commentOpen: {
    en: "This comment is never closed, so it would be published. End it with {closing}.",
    fr: "Ce commentaire n'est jamais refermé, et serait donc publié. Terminez-le par {closing}.",
  },
  commentEndedEarly: {
    en: "This {closing} closes nothing: the comment above has already ended, so the words between would be published. Remove one of the two ends. For an arrow, write →.",
    fr: "Ce {closing} ne referme rien : le commentaire qui précède est déjà terminé, et les mots entre les deux seraient publiés. Retirez l'une des deux fins. Pour une flèche, écrivez →.",
  },
  commentInComment: {
    en: "This %% ends the comment that it stands in, so what follows would be published. Remove the inner pair of %%, or close the comment on a line of its own.",
    fr: "Ce %% termine le commentaire où il se trouve, et la suite serait donc publiée. Retirez la paire de %% intérieure, ou refermez le commentaire sur une ligne à part.",
  },
  noCode: {
    en: "A story runs no code: no import, export or expression in braces. To show a brace, put a backslash before it, or rename the file to .md.",
    fr: "Un récit n'exécute aucun code : ni import, ni export, ni expression entre accolades. Pour afficher une accolade, faites-la précéder d'une barre oblique inverse, ou renommez le fichier en .md.",
  },
  mdxSyntax: {
    en: 'A component or a brace is not closed here. A component is written like <Hex at="C2" />. A story with no component can be renamed to .md.',
    fr: "Un composant ou une accolade n'est pas refermé ici. Un composant s'écrit comme <Hex at=\"C2\" />. Un récit sans composant peut être renommé en .md.",
  },
  anAttribute: { en: "an attribute of <{name}>", fr: "un attribut de <{name}>" },
  noAttribute: { en: '<{name}> needs {key}="…".', fr: 'Il manque {key}="…" à <{name}>.' },
  noSuchTurn: {
    en: "This story can show turns 0 to {last} only: none that is unpublished, or later than its own.",
    fr: "Ce récit ne peut montrer que les tours 0 à {last} : aucun tour non publié, ni postérieur au sien.",
  },
  badDice: {
    en: 'Write dice like <Dice roll="3 4" /> or <Dice roll="9" sides="10" />, with faces that the dice have.',
    fr: 'Écrivez les dés comme <Dice roll="3 4" /> ou <Dice roll="9" sides="10" />, avec des faces qui existent.',
  },
  badGallery: {
    en: "A gallery holds pictures and nothing else, each written like ![caption](photo.jpg).",
    fr: "Une galerie contient des images et rien d'autre, chacune écrite comme ![légende](photo.jpg).",
  },
  noPhoto: {
    en: "There is no picture {name}. Put it beside this file or in reports/, inside the campaign's folder.",
    fr: "L'image {name} est introuvable. Placez-la à côté de ce fichier ou dans reports/, dans le dossier de la campagne.",
  },
  notAPhoto: {
    en: "{name} is not a picture. Use a .jpg, .png or .webp file, with no colon in its name.",
    fr: "{name} n'est pas une image. Utilisez un fichier .jpg, .png ou .webp, sans deux-points dans son nom.",
  },
  badLink: {
    en: "{url} is not a web or mail address, so this is published as text, without its link.",
    fr: "{url} n'est une adresse ni de site ni de courriel : le texte est publié sans son lien.",
  },
  tooDeep: {
    en: "Quotations and lists are nested too deep here.",
    fr: "Les citations et les listes sont ici trop imbriquées.",
  },
  tooManyMarks: {
    en: "A story can have at most {most} lines and signs of Markdown (such as * or [), and passes that here. Shorten it, or move part of it to pages/.",
    fr: "Un récit compte au plus {most} lignes et signes de Markdown (comme * ou [), et celui-ci dépasse ce nombre ici. Raccourcissez-le, ou déplacez-en une partie dans pages/.",
  },
  tooManyInsets: {
    en: "A story can show at most {most} maps and standings.",
    fr: "Un récit montre au plus {most} cartes et classements.",
  },
  noReport: {
    en: "There is no report `{name}` in reports/.{hint}",
    fr: "Il n'y a pas de rapport `{name}` dans reports/.{hint}",
  },
  nearestReport: { en: " Did you mean `{nearest}`?", fr: " Vouliez-vous dire `{nearest}` ?" },
  unusedReport: {
    en: "No battle names this report, so it is not published. Add `report: {name}` to its battle.",
    fr: "Aucune bataille ne cite ce rapport : il n'est pas publié. Ajoutez `rapport: {name}` à sa bataille.",
  },
  samePage: {
    en: "This file needs a name of its own, with a letter or a digit in it: the name is how it is found.",
    fr: "Ce fichier doit porter un nom bien à lui, avec une lettre ou un chiffre : c'est par ce nom qu'on le retrouve.",
  },
});
