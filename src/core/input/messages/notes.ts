import { catalogue } from "../../language/phrase.ts";

export const says = catalogue({
  subfolderUnasked: {
    en: "The folder pages/{name} is not published: {notes}. Check that the subfolders of pages/ hold nothing private, then add `subfolders: true` to campaign.yaml. `subfolders: [{name}]` publishes this one alone, and `subfolders: false` none.",
    fr: "Le dossier pages/{name} n'est pas publié : {notes}. Vérifiez que les sous-dossiers de pages/ ne contiennent rien de privé, puis ajoutez `sous-dossiers: oui` à campaign.yaml. `sous-dossiers: [{name}]` ne publie que celui-ci, et `sous-dossiers: non` aucun.",
  },
  subfolderPrivate: {
    en: "By its name, the folder pages/{name} is not for players, so it is not published: {notes}. To publish it, rename it or list it under `subfolders` in campaign.yaml.",
    fr: "À en juger par son nom, le dossier pages/{name} n'est pas destiné aux joueurs, et n'est donc pas publié : {notes}. Pour le publier, renommez-le ou citez-le sous `sous-dossiers` dans campaign.yaml.",
  },
  privateName: {
    en: "By its name, this page is not for players, so it is not published. To publish it, add `publish: true` to its keys; to silence this, `draft: true`.",
    fr: "À en juger par son nom, cette page n'est pas destinée aux joueurs, et n'est donc pas publiée. Pour la publier, ajoutez `publier: oui` à ses clés ; pour ne plus voir ceci, `brouillon: oui`.",
  },
  noSubfolder: {
    en: "`subfolders` names {name}, but pages/ has no such folder with a note in it.",
    fr: "`sous-dossiers` cite {name}, mais aucun dossier de ce nom ne contient de note dans pages/.",
  },
  notInGarden: {
    en: "Some notes say `dg-publish: true`, so those of the subfolders that do not ({count}, this one first) are taken to be private. Add `publish: true` to each that players may read.",
    fr: "Certaines notes portent `dg-publish: true` : celles des sous-dossiers qui ne le portent pas ({count}, à commencer par celle-ci) sont donc tenues pour privées. Ajoutez `publier: oui` à celles que les joueurs peuvent lire.",
  },
  epilogueInSubfolder: {
    en: "This may give the ending away, so it is not published. The campaign's epilogue is pages/epilogue.md. If players may read this now, add `publish: true` to its keys.",
    fr: "Cette note pourrait dévoiler la fin, et n'est donc pas publiée. L'épilogue de la campagne est pages/epilogue.md. Si les joueurs peuvent la lire dès maintenant, ajoutez `publier: oui` à ses clés.",
  },
  notAPage: {
    en: "This file is not published: a page is written in Markdown (.md). Word and text files can be battle reports, in reports/.",
    fr: "Ce fichier n'est pas publié : une page s'écrit en Markdown (.md). Les fichiers Word et texte peuvent servir de rapports de bataille, dans reports/.",
  },
  outranked: {
    en: "This file is not published, since {file} goes by the same name. Keep only one of the two.",
    fr: "Ce fichier n'est pas publié, car {file} porte le même nom. Ne gardez que l'un des deux.",
  },
  nearlyKey: {
    en: "`{typed}` is not one of our keys. Did you mean `{meant}`?",
    fr: "`{typed}` n'est pas une de nos clés. Vouliez-vous dire `{meant}` ?",
  },
  proseAsKeys: {
    en: "What stands between the first two lines of --- is read as keys, and is not published. If it is part of the story, remove the first ---.",
    fr: "Ce qui se trouve entre les deux premières lignes --- est lu comme des clés, et n'est pas publié. Si cela fait partie du récit, retirez le premier ---.",
  },
  deadLink: {
    en: "The link to {name} leads nowhere: the site has no such page or file. A file to download goes in public/.",
    fr: "Le lien vers {name} ne mène nulle part : le site n'a ni page ni fichier de ce nom. Un fichier à télécharger se place dans public/.",
  },
  unpublished: {
    en: "{name} is not published, so nothing here leads to it or shows it.",
    fr: "{name} n'est pas publié : rien ici n'y mène ni ne l'affiche.",
  },
  noHeading: {
    en: "The link to {name} names a heading or a block that its page does not have.",
    fr: "Le lien vers {name} désigne un titre ou un bloc absent de sa page.",
  },
  notShown: {
    en: "{name} cannot be shown here, and is left out. Pictures and the notes of pages/ can be.",
    fr: "{name} ne peut pas être affiché ici, et reste de côté. Les images et les notes de pages/ peuvent l'être.",
  },
  htmlAsText: {
    en: "<{tag}> is published as text, signs and all. Of HTML, only <br>, <img> and videos are understood: write the rest in Markdown.",
    fr: "<{tag}> est publié tel quel, comme du texte. Du HTML, seuls <br>, <img> et les vidéos sont compris : écrivez le reste en Markdown.",
  },
  hiddenHtml: {
    en: "This <{tag}> hides its text in your editor, but the site would show it. Put the text between <!-- and --> instead.",
    fr: "Ce <{tag}> masque son texte dans votre éditeur, mais le site l'afficherait. Placez plutôt ce texte entre <!-- et -->.",
  },
  unreadableWord: {
    en: "This Word file cannot be read: it is damaged, has a password, or is an old .doc. Open it in Word and save it as .docx.",
    fr: "Ce fichier Word est illisible : il est abîmé, protégé par un mot de passe, ou au vieux format .doc. Ouvrez-le dans Word et enregistrez-le en .docx.",
  },
  wordDrawing: {
    en: "A drawing of this file is in a format that only Word reads, and is left out. Put it in again as a JPEG or PNG picture.",
    fr: "Un dessin de ce fichier est dans un format que seul Word sait lire, et reste de côté. Insérez-le de nouveau en image JPEG ou PNG.",
  },
});
