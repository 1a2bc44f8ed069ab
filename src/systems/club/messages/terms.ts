import type { Term } from "../../../kit.ts";

/** What a value should be, to follow "is not". */
export const kinds = {
  name: { en: "a name that a formula can read", fr: "un nom qu'une formule peut lire" },
  figure: { en: "one of the club's figures", fr: "un des compteurs du club" },
  action: { en: "one of the club's actions", fr: "une des actions du club" },
  rule: { en: "one of the club's rules for this moment", fr: "une des règles du club pour ce moment" },
  battleNumber: { en: "one of the `battle-numbers`", fr: "un des nombres de bataille" },
  team: { en: "a team", fr: "une équipe" },
  tag: { en: "a tag that the map or a `mark` gives", fr: "une étiquette donnée par la carte ou par une règle" },
  number: { en: "a number that the map gives", fr: "un nombre donné par la carte" },
  feature: { en: "a tag or a number of a place", fr: "une étiquette ou un nombre d'un lieu" },
  trait: { en: "a tag or a number of a player", fr: "une étiquette ou un nombre d'un joueur" },
  per: { en: "what a figure can be kept for", fr: "ce pour quoi un compteur peut être tenu" },
  who: { en: "a word for those whom this rule concerns", fr: "un mot pour ceux que vise cette règle" },
  target: { en: "a kind of target", fr: "un type de cible" },
  moment: { en: "a moment for an action", fr: "un moment pour une action" },
  attack: { en: "a limit on attacks", fr: "une limite aux attaques" },
  unplayed: { en: "a way to count an unplayed battle", fr: "une façon de compter une bataille non jouée" },
  win: { en: "a way to move on the ladder", fr: "une façon de monter à l'échelle" },
  fixtures: { en: "a way to pair the players", fr: "une façon d'apparier les joueurs" },
  bannerOrder: { en: "an order for a banner", fr: "un ordre pour une bannière" },
} satisfies Record<string, Term>;

/** The names that any formula can read. */
export const WORDS = {
  turn: { en: "turn", fr: "tour" },
  rank: { en: "rank", fr: "rang" },
  wins: { en: "wins", fr: "victoires" },
  draws: { en: "draws", fr: "nuls" },
  losses: { en: "losses", fr: "défaites" },
  played: { en: "played", fr: "parties", also: ["jouées"] },
  player: { en: "player", fr: "joueur" },
  places: { en: "places", fr: "lieux" },
  total: { en: "total", fr: "total" },
  place: { en: "place", fr: "lieu" },
  everyone: { en: "everyone", fr: "tous" },
  touching: { en: "touching", fr: "voisins" },
  linked: { en: "linked", fr: "relié" },
  attacking: { en: "attacking", fr: "attaquant" },
  won: { en: "won", fr: "gagné", also: ["vainqueur"] },
  score: { en: "score", fr: "score" },
  support: { en: "support", fr: "soutien" },
  fortified: { en: "fortified", fr: "fortifié" },
  roll: { en: "roll", fr: "jet" },
} satisfies Record<string, Term>;

export type Word = keyof typeof WORDS;

export const RIVAL: Term = { en: "rival", fr: "rival", also: ["adversaire"] };

export const FUNCTIONS = {
  min: { en: "min", fr: "min" },
  max: { en: "max", fr: "max" },
  if: { en: "if", fr: "si" },
} satisfies Record<string, Term>;

export const PER = {
  player: { en: "player", fr: "joueur" },
  place: { en: "place", fr: "lieu" },
  team: { en: "team", fr: "équipe" },
} satisfies Record<string, Term>;

export const AFTER_BATTLE = {
  everyone: { en: "everyone", fr: "tous" },
  winners: { en: "winners", fr: "vainqueurs" },
  losers: { en: "losers", fr: "vaincus", also: ["perdants"] },
  drawn: { en: "drawn", fr: "à égalité" },
} satisfies Record<string, Term>;

export const AT_TURNS_END = {
  everyone: { en: "everyone", fr: "tous" },
  leader: { en: "leader", fr: "premier" },
  lowest: { en: "lowest", fr: "dernier" },
  holders: { en: "holders", fr: "détenteurs" },
} satisfies Record<string, Term>;

export const TARGETS = {
  own: { en: "own", fr: "à soi" },
  free: { en: "free", fr: "libre" },
  rival: { en: "rival", fr: "adverse" },
  any: { en: "any", fr: "quelconque" },
} satisfies Record<string, Term>;

export const MOMENTS = {
  actions: { en: "actions", fr: "actions" },
  "after-battle": { en: "after battle", fr: "après bataille" },
} satisfies Record<string, Term>;

export const ATTACKS = {
  anywhere: { en: "anywhere", fr: "partout" },
  touching: { en: "touching", fr: "voisins" },
} satisfies Record<string, Term>;

export const UNPLAYED = {
  nothing: { en: "nothing", fr: "rien", also: ["none"] },
  "attacker-wins": { en: "attacker wins", fr: "attaquant gagne" },
  "defender-wins": { en: "defender wins", fr: "défenseur gagne" },
  draw: { en: "draw", fr: "match nul", also: ["nul"] },
} satisfies Record<string, Term>;

export const LADDER_WINS = {
  swap: { en: "swap", fr: "échange" },
  insert: { en: "insert", fr: "insertion" },
} satisfies Record<string, Term>;

export const FIXTURES = {
  "round-robin": { en: "round robin", fr: "toutes rondes" },
} satisfies Record<string, Term>;

export const BANNER_ORDERS = {
  hold: { en: "hold", fr: "tenir" },
  fortify: { en: "fortify", fr: "fortifier" },
  raze: { en: "raze", fr: "raser" },
  recover: { en: "recover", fr: "relever" },
} satisfies Record<string, Term>;

export const TAGS = {
  razed: { en: "razed", fr: "rasé", also: ["rasée"] },
} satisfies Record<string, Term>;

export const PHASES = {
  actions: { en: "Actions", fr: "Actions" },
  orders: { en: "Banners", fr: "Bannières" },
  battles: { en: "Battles", fr: "Batailles" },
  rolls: { en: "The turn's end", fr: "La fin du tour" },
  titles: { en: "Titles", fr: "Titres" },
} satisfies Record<string, Term>;
