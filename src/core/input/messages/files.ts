import { catalogue } from "../../language/phrase.ts";

export const says = catalogue({
  notUtf8: {
    en: "This file is not saved as UTF-8. Open it, choose Save As, and set Encoding to UTF-8.",
    fr: "Ce fichier n'est pas enregistré en UTF-8. Ouvrez-le, faites Enregistrer sous et choisissez l'encodage UTF-8.",
  },
  oldLineEndings: {
    en: "This file has the line endings of Mac OS 9 (CR). Save it again with Unix or Windows line endings.",
    fr: "Ce fichier a les fins de ligne de Mac OS 9 (CR). Réenregistrez-le avec des fins de ligne Unix ou Windows.",
  },
  twins: {
    en: "There is also {file}. Keep only one of the two.",
    fr: "Il existe aussi {file}. Ne gardez que l'un des deux.",
  },
  frontMatterOpen: {
    en: "The keys that start here never end. Add a line with --- between them and the story.",
    fr: "Les clés qui commencent ici ne se terminent pas. Ajoutez une ligne --- entre elles et le récit.",
  },
  lostFrontMatter: {
    en: "The story opens with the key `{key}`, which would be published as text. Put all the keys between two lines of ---, at the top of the file. If this really is the story, open it with other words.",
    fr: "Le récit commence par la clé `{key}`, qui serait publiée comme du texte. Placez toutes les clés entre deux lignes ---, en tête du fichier. S'il s'agit bien du récit, commencez-le par d'autres mots.",
  },
  keyInStory: {
    en: "The key `{key}` stands in the story, where it would be published as text. Put all the keys between two lines of ---, with nothing above the first, or hide the remark between <!-- and -->. If this really is the story, word it otherwise.",
    fr: "La clé `{key}` se trouve dans le récit, où elle serait publiée comme du texte. Placez toutes les clés entre deux lignes ---, sans rien au-dessus de la première, ou cachez la remarque entre <!-- et -->. S'il s'agit bien du récit, tournez-le autrement.",
  },
  asideInStory: {
    en: "`{label}` stands in the story, so what follows would be published as text. Hide it between <!-- and -->. If players may read it, word this line otherwise.",
    fr: "`{label}` se trouve dans le récit : ce qui suit serait donc publié comme du texte. Cachez-le entre <!-- et -->. Si les joueurs peuvent le lire, tournez cette ligne autrement.",
  },
  swallowedKey: {
    en: "`{key}` is read here as part of the text before it, so it would keep nothing secret. Give it a line of its own, lined up with the other keys; a rumour then opens with `text:`. If it really is part of the text, word it without the colon.",
    fr: "`{key}` est lu ici comme la suite du texte qui précède, et ne garderait donc rien secret. Donnez-lui sa propre ligne, alignée sur les autres clés ; une rumeur commence alors par `texte:`. S'il fait bien partie du texte, tournez-le sans les deux-points.",
  },
  draftInNotes: {
    en: "`{key}` is read here as part of the GM's notes, so it would keep nothing secret. Write `draft: true` on a line of its own, with no space or dash before it. If it really is a note, word it otherwise.",
    fr: "`{key}` est lu ici comme la suite des notes du MJ, et ne garderait donc rien secret. Écrivez `brouillon: oui` sur sa propre ligne, sans espace ni tiret devant. S'il s'agit bien d'une note, tournez-la autrement.",
  },
  sameName: {
    en: "This file goes by the same name as {file}, so it is not clear which is meant. Remove or rename one of the two.",
    fr: "Ce fichier répond au même nom que {file} : on ne sait donc pas lequel est le bon. Supprimez ou renommez l'un des deux.",
  },
  copy: {
    en: "This file is named like a copy, so it is not clear which version is meant. Keep the right one, under a plain name, and move any other out of {folder}/.",
    fr: "Ce fichier porte un nom de copie : on ne sait donc pas quelle version est la bonne. N'en gardez qu'une, sous un nom simple, et sortez les autres de {folder}/.",
  },
  copiedFolder: {
    en: "The folder pages/{name} is named like a copy, so it is not clear which version is meant. Keep the right one, under a plain name, and move any other out of pages/.",
    fr: "Le dossier pages/{name} porte un nom de copie : on ne sait donc pas quelle version est la bonne. N'en gardez qu'une, sous un nom simple, et sortez les autres de pages/.",
  },
  copiedCampaign: {
    en: "The folder {name} looks like a copy of a campaign, and would be published as one more. Keep the right one, under a plain name, and move any other out of content/.",
    fr: "Le dossier {name} ressemble à la copie d'une campagne, et serait publié comme une campagne de plus. Ne gardez que la bonne, sous un nom simple, et sortez les autres de content/.",
  },
  unreadCopy: {
    en: "This file is named like a copy of {file}, which alone is read. Put in {file} whatever it lacks, then move this one out of the campaign's folder.",
    fr: "Ce fichier porte le nom d'une copie de {file}, qui seul est lu. Reportez dans {file} ce qui y manque, puis sortez celui-ci du dossier de la campagne.",
  },
  copyOfDraft: {
    en: "This file has the name and most of the words of {file}, which is not published. If it is an old copy, move it out of pages/. If players may read it, add `publish: true` to its keys.",
    fr: "Ce fichier a le nom et presque tout le texte de {file}, qui n'est pas publié. Si c'est une ancienne copie, sortez-le de pages/. Si les joueurs peuvent le lire, ajoutez `publier: oui` à ses clés.",
  },
  copyOf: {
    en: "This file looks like a copy of {file}, so it is not clear which is meant. Keep the right one, and move the other out of {folder}/. If they really are two, give this one a name that does not hold the other's.",
    fr: "Ce fichier ressemble à une copie de {file} : on ne sait donc pas lequel est le bon. Gardez-en un, et sortez l'autre de {folder}/. S'ils sont bien distincts, donnez à celui-ci un nom qui ne reprend pas celui de l'autre.",
  },
  nearlyEpilogue: {
    en: "Only epilogue.md is held back until the campaign ends. If this is the epilogue, give it that name; if it is a copy, move it out of pages/; if it is lore, name it without that word.",
    fr: "Seul epilogue.md est retenu jusqu'à la fin de la campagne. Si ce fichier est l'épilogue, donnez-lui ce nom ; si c'est une copie, sortez-le de pages/ ; si c'est une autre page, nommez-la sans ce mot.",
  },
  maybeNoTurn: {
    en: "This name holds a number, but the file may not be a turn. If it is turn {number}, name it {number}{ending}. If not, move it out of turns/.",
    fr: "Ce nom contient un nombre, mais le fichier n'est peut-être pas un tour. S'il s'agit du tour {number}, nommez-le {number}{ending}. Sinon, sortez-le de turns/.",
  },
  notATurn: {
    en: "This file is not a turn. Name it with its number and .md, .mdx or .yaml (3.md, 03-the-long-winter.md), or move it out of turns/.",
    fr: "Ce fichier n'est pas un tour. Nommez-le avec son numéro et .md, .mdx ou .yaml (3.md, 03-le-long-hiver.md), ou sortez-le de turns/.",
  },
  turnZero: {
    en: "Turns count from 1. The setup, turn 0, is written in campaign.yaml.",
    fr: "Les tours commencent à 1. La mise en place, le tour 0, s'écrit dans campaign.yaml.",
  },
  turnGap: {
    en: "This is turn {number}, but there is no turn {missing}. Add it, or renumber this file.",
    fr: "Ceci est le tour {number}, mais il n'y a pas de tour {missing}. Ajoutez-le, ou renumérotez ce fichier.",
  },
  turnTwice: {
    en: "Turn {number} is already in {file}. Renumber or remove one of the two.",
    fr: "Le tour {number} figure déjà dans {file}. Renumérotez ou supprimez l'un des deux.",
  },
  tooManyTurns: {
    en: "A campaign can have at most {most} turns.",
    fr: "Une campagne compte au plus {most} tours.",
  },
});
