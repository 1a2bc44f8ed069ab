import { catalogue } from "../../../kit.ts";

/** The choices that an open turn awaits, each to follow "orders for", and how some are written. */
export const choices = catalogue({
  reroll: { en: "keeping {name} or rolling again", fr: "garder le sort {name} ou relancer le dé" },
  howToReroll: {
    en: "To keep it, name its `target`. To roll again, add an empty `reroll:`.",
    fr: "Pour le garder, indiquez sa cible sous `cible`. Pour relancer, ajoutez un `relancer:` vide.",
  },
  blindTarget: { en: "a spell aimed before it is known", fr: "un sort dont la cible précède le jet" },
  howToAim: {
    en: "Remove `target` until the spell is known, or add `reroll: pass` to keep whatever is rolled.",
    fr: "Retirez `cible` tant que le sort n'est pas connu, ou ajoutez `relancer: passe` pour garder le premier jet.",
  },
  freeBuilding: { en: "the free building", fr: "le bâtiment gratuit" },
  howToChallenge: {
    en: "Write every player's challenge, or `pass`: `{where}`.",
    fr: "Écrivez le défi de chaque joueur, ou `passe` : `{where}`.",
  },
  gold: { en: "the gold to spend against {foes:player}", fr: "l'or à dépenser contre {foes:player}" },
  shares: { en: "the team's shares against {foes:player}", fr: "le partage des points contre {foes:player}" },
  assassins: { en: "the assassins' victim among {foes:player}", fr: "la victime des assassins chez {foes:player}" },
  ale: { en: "the ale to drink against {foes:player}", fr: "la bière à boire contre {foes:player}" },
  howInBattle: {
    en: "Write it with the battle, or pass there with `{where}`.",
    fr: "Notez ce choix dans la bataille ; pour passer, écrivez-y `{where}`.",
  },
  raze: { en: "razing or sparing the city at {hex}", fr: "raser ou épargner la cité {hex:de}" },
  winterAttack: { en: "the winter attack", fr: "l'attaque d'hiver" },
  item: { en: "the magic item of {name}", fr: "l'objet magique {name:de}" },
  howInList: {
    en: "Add it to `{key}`, or pass with the line `- {id}: pass` there.",
    fr: "Notez ce choix sous `{key}` ; pour passer, ajoutez-y la ligne `- {id}: passe`.",
  },
});
