import { catalogue } from "../../core/language/phrase.ts";

export const says = catalogue({
  paste: {
    en: "Paste the chat, then press Enter and Ctrl+D.",
    fr: "Collez la discussion, puis tapez Entrée et Ctrl+D.",
  },
  none: {
    en: "No slip was found. A slip ends with a code that begins with CCSLIP: copy each message whole.",
    fr: "Aucun billet trouvé. Un billet se termine par un code qui commence par CCSLIP : copiez chaque message en entier.",
  },
  news: { en: "From kept slips:", fr: "D'après les billets gardés :" },
  from: { en: "{who}: {what}", fr: "{who} : {what}" },
  rule: {
    en: "If it is theirs, run `{command}`. If not, put `--decline` for `--accept`.",
    fr: "S'il est authentique, lancez `{command}`. Sinon, mettez `--decline` à la place de `--accept`.",
  },
  believe: { en: "To believe it: `{command}`", fr: "Pour le retenir : `{command}`" },
  nothingWaits: {
    en: "{who}: no slip or account is waiting for your word.",
    fr: "{who} : aucun billet ni compte rendu n'attend votre accord.",
  },
  written: { en: "Written in {file:path}.", fr: "Inscrit dans {file:path}." },
  unchanged: { en: "Nothing changed in {file:path}.", fr: "Rien n'a changé dans {file:path}." },
  thenRoll: { en: "Next, run `{command}`.", fr: "Lancez ensuite `{command}`." },
  reply: { en: "To paste in the chat:", fr: "À coller dans la discussion :" },
  changed: {
    en: "{file:path} changed while the slips were being read. Run `chronicle receive` again.",
    fr: "{file:path} a changé pendant la lecture des billets. Relancez `chronicle receive`.",
  },
});
