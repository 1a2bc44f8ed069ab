import { catalogue } from "../core/language/phrase.ts";

export const says = catalogue({
  oddName: {
    en: "A colon, a backslash or a control character cannot be part of an address on the site. Rename this file.",
    fr: "Un deux-points, une barre inverse ou un caractère de contrôle ne peut pas figurer dans une adresse du site. Renommez ce fichier.",
  },
  clash: {
    en: "This would be published at {address}, which the site already uses. Rename it.",
    fr: "Son adresse serait {address}, que le site utilise déjà. Changez son nom.",
  },

  heic: {
    en: 'This photo is in HEIC format, which cannot be read here. Save a copy as JPEG and name that instead: on a Mac, open it in Preview and choose File > Export; on Windows, open it in Photos and choose Save as. An iPhone takes JPEG under Settings > Camera > Formats > "Most Compatible".',
    fr: "Cette photo est au format HEIC, illisible ici. Enregistrez-en une copie en JPEG et citez celle-ci : sur Mac, ouvrez-la dans Aperçu puis Fichier > Exporter ; sous Windows, ouvrez-la dans Photos puis Enregistrer sous. Un iPhone photographie en JPEG avec Réglages > Appareil photo > Formats > « Le plus compatible ».",
  },
  unreadablePhoto: {
    en: "This picture cannot be read: it is damaged, or is not a JPEG, PNG, WebP, AVIF, GIF, TIFF or SVG. Open it in a photo viewer and save it as JPEG.",
    fr: "Cette image est illisible : elle est abîmée, ou n'est pas au format JPEG, PNG, WebP, AVIF, GIF, TIFF ou SVG. Ouvrez-la dans une visionneuse et enregistrez-la en JPEG.",
  },
  tooManyPixels: {
    en: "This picture is {width} × {height} pixels, and the limit is {megapixels} million in all. Save a smaller copy.",
    fr: "Cette image fait {width} × {height} pixels, et la limite est de {megapixels} millions en tout. Enregistrez-en une copie réduite.",
  },

  outputAmongSources: {
    en: "The site cannot be written here, because it would mix with {folder}. Choose a folder of its own with --out.",
    fr: "Le site ne peut pas être écrit ici, car il se mêlerait à {folder}. Choisissez-lui un dossier à part avec --out.",
  },
  foreignOutput: {
    en: "This folder holds files that chronicle did not make, such as {example}, so nothing was written. Move them away, or choose a new or empty folder with --out.",
    fr: "Ce dossier contient des fichiers que chronicle n'a pas créés, comme {example} : rien n'a été écrit. Déplacez-les, ou choisissez un dossier neuf ou vide avec --out.",
  },
  inTheWay: {
    en: "The site needs this name, and chronicle did not make what is there, so nothing was written. Move it away.",
    fr: "Le site a besoin de ce nom, et ce qui s'y trouve ne vient pas de chronicle : rien n'a été écrit. Déplacez-le.",
  },

  damagedRecord: {
    en: "This archive is damaged ({detail}). Restore it from a backup or from the campaign's zip, or return to the turn files with `chronicle archive --undo`.",
    fr: "Cette archive est abîmée ({detail}). Restaurez-la depuis une sauvegarde ou depuis le zip de la campagne, ou revenez aux fichiers des tours avec `chronicle archive --undo`.",
  },
  newerRecord: {
    en: "This archive is of format {format}, which a later version of chronicle wrote. Upgrade chronicle to read it.",
    fr: "Cette archive est au format {format}, écrit par une version plus récente de chronicle. Mettez chronicle à jour pour la lire.",
  },
  archiveInTheWay: {
    en: "The archive needs this name, and what is there is not one. Rename it, then try again.",
    fr: "L'archive a besoin de ce nom, et ce qui s'y trouve n'en est pas une. Renommez-le, puis réessayez.",
  },

  noGit: {
    en: "Publishing needs git, which was not found. Install it from https://git-scm.com, or upload the built folder yourself.",
    fr: "La publication passe par git, qui est introuvable. Installez-le depuis https://git-scm.com, ou mettez vous-même en ligne le dossier généré.",
  },
  gitFailed: {
    en: "Nothing was published, because git failed:\n{detail}",
    fr: "Rien n'a été publié, car git a échoué :\n{detail}",
  },
  notABranch: {
    en: '"{branch}" cannot name a git branch. Try gh-pages.',
    fr: "« {branch} » ne peut pas être le nom d'une branche git. Essayez gh-pages.",
  },
  holdsSources: {
    en: "Nothing was published: {remote} holds the campaign's sources ({file}), now or in its history. A site's repository is usually public, and the sources hold your secrets. Publish to a separate, empty repository; and if this one is public, make it private.",
    fr: "Rien n'a été publié : {remote} contient les sources de la campagne ({file}), aujourd'hui ou dans son historique. Le dépôt d'un site est en général public, et les sources contiennent vos secrets. Publiez dans un autre dépôt, vide ; et si celui-ci est public, rendez-le privé.",
  },
  foreignBranch: {
    en: "Nothing was published: the branch {branch} of {remote} holds work that chronicle did not make, which would be lost. Choose another with --branch, or delete that branch. To keep a file such as CNAME on the site, put it in public/.",
    fr: "Rien n'a été publié : la branche {branch} de {remote} contient un travail qui ne vient pas de chronicle, et qui serait perdu. Choisissez-en une autre avec --branch, ou supprimez celle-ci. Pour garder sur le site un fichier comme CNAME, placez-le dans public/.",
  },
});
