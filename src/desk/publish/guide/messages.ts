import { catalogue } from "../../../core/language/phrase.ts";

export const NAMES = catalogue({
  github: { en: "GitHub Pages", fr: "GitHub Pages" },
  codeberg: { en: "Codeberg Pages", fr: "Codeberg Pages" },
  upload: { en: "A zip to upload", fr: "Un zip à déposer" },
  git: { en: "Another git repository", fr: "Un autre dépôt git" },
});

export const PITCHES = catalogue({
  github: {
    en: "Free. Ten minutes to set up, then one button each week.",
    fr: "Gratuit. Dix minutes de réglages, puis un seul bouton chaque semaine.",
  },
  codeberg: {
    en: "The same, from a European non-profit, with one step more.",
    fr: "De même, chez une association européenne, avec une étape de plus.",
  },
  upload: {
    en: "Nothing to install. You hand it each week to Netlify, Cloudflare or the club's web space.",
    fr: "Rien à installer. Vous le confiez chaque semaine à Netlify, à Cloudflare ou à l'espace web du club.",
  },
  git: { en: "If someone has given you its address.", fr: "Si quelqu'un vous a donné son adresse." },
});

export const says = catalogue({
  where: { en: "Where will the site live?", fr: "Où le site sera-t-il hébergé ?" },
  once: {
    en: "You choose once. Only the site goes there: your files and their secrets stay here.",
    fr: "Vous ne choisissez qu'une fois. Seul le site y part : vos fichiers et leurs secrets restent ici.",
  },
  otherHost: { en: "Choose another way", fr: "Choisir un autre moyen" },
  keepHost: { en: "Keep publishing as before", fr: "Continuer à publier comme avant" },
  noGit: {
    en: "This needs a free program called git, which this computer lacks. Install it, keeping every choice that it offers, then start the desk again.",
    fr: "Il faut pour cela un programme gratuit, git, absent de cet ordinateur. Installez-le en gardant tous les choix proposés, puis relancez le bureau.",
  },
  getGit: { en: "Get git", fr: "Obtenir git" },
  orZip: { en: "Or use a zip, which needs nothing", fr: "Ou passer par un zip, qui ne demande rien" },
  create: {
    en: "Open a free account on {host}, and create a repository there: a folder for the site. Name it “chronicle”, make it public, and leave it empty.",
    fr: "Ouvrez un compte gratuit sur {host}, et créez-y un dépôt (repository) : un dossier pour le site. Nommez-le « chronique », rendez-le public, et laissez-le vide.",
  },
  createIt: { en: "Create it on {host}", fr: "Le créer sur {host}" },
  remote: { en: "The repository's address", fr: "Adresse du dépôt" },
  aboutRemote: {
    en: "Copy it from the browser's address bar, on the repository's page.",
    fr: "Copiez-la dans la barre d'adresse du navigateur, sur la page du dépôt.",
  },
  aboutOwnRemote: {
    en: "An empty one, which holds none of your own files.",
    fr: "Un dépôt vide, qui ne contient aucun de vos propres fichiers.",
  },
  notARemote: { en: "It should look like {example}", fr: "Elle doit ressembler à {example}" },
  branch: { en: "Branch", fr: "Branche" },
  aboutUrl: {
    en: "Where players will read it. Change it only if the club has a domain of its own.",
    fr: "C'est là que les joueurs le liront. Ne la changez que si le club a son propre nom de domaine.",
  },
  aboutOwnUrl: { en: "Where players will read it.", fr: "C'est là que les joueurs le liront." },
  webhook: {
    en: "In the repository's settings, under Webhooks, add one of the Forgejo kind. Give it the site's address as its target, and “pages” as its branch filter.",
    fr: "Dans les paramètres du dépôt, sous Webhooks, ajoutez-en un de type Forgejo. Donnez-lui pour cible l'adresse du site, et « pages » pour filtre de branche.",
  },
  openSettings: { en: "Open these settings", fr: "Ouvrir ces paramètres" },
  send: {
    en: "Send the site. You may be asked to sign in.",
    fr: "Envoyez le site. Il vous sera peut-être demandé de vous connecter.",
  },
  pages: {
    en: "One last step, this once: in the repository's Settings, under Pages, choose to deploy from the branch “gh-pages”, and save.",
    fr: "Une dernière étape, pour cette fois seulement : dans les Settings du dépôt, sous Pages, choisissez la branche « gh-pages », et enregistrez.",
  },
  done: { en: "It is done", fr: "C'est fait" },
  knownUrl: {
    en: "If you know it already. If not, the desk will ask once your host has given you one.",
    fr: "Si vous la connaissez déjà. Sinon, le bureau vous la demandera quand l'hébergeur vous en aura donné une.",
  },
  download: { en: "Download the site. It holds no secret.", fr: "Téléchargez le site. Il ne contient aucun secret." },
  hand: { en: "Hand it to your host.", fr: "Confiez-le à votre hébergeur." },
  netlify: {
    en: "Open a free account, and drop the zip on its upload page. In later weeks, drop it on the same site's Deploys page, so that the address stays.",
    fr: "Ouvrez un compte gratuit, et déposez le zip sur sa page d'envoi. Les semaines suivantes, déposez-le sur la page Deploys du même site, pour garder l'adresse.",
  },
  cloudflare: {
    en: "The same, up to 1,000 files. It keeps earlier versions public: delete them if you publish a secret by mistake.",
    fr: "De même, jusqu'à 1 000 fichiers. Les anciennes versions y restent publiques : supprimez-les si vous publiez un secret par erreur.",
  },
  club: { en: "The club's web space", fr: "L'espace web du club" },
  ftp: {
    en: "Unzip it in place of the old site, deleting what was there. Personal links need an address in https.",
    fr: "Décompressez-le à la place de l'ancien site, en supprimant ce qui s'y trouvait. Les liens personnels demandent une adresse en https.",
  },
});
