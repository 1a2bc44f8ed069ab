import {
  field,
  known,
  mention,
  type PlaceId,
  type Properties,
  type Property,
  property,
  type Rulings,
  refuse,
  type Slot,
  type Value,
  words,
} from "../../kit.ts";
import { bannerAt, bannerOf, postsOf, raise, remove } from "./banners.ts";
import { followOwners } from "./books.ts";
import { type Club, memberOf, rulesOf, type Turn } from "./game.ts";
import { putOnRung, rungOf } from "./ladder.ts";
import { give, tagsOf } from "./land.ts";
import { says as bannerSays } from "./messages/banners.ts";
import { LABELS } from "./messages/labels.ts";
import { says } from "./messages/rules.ts";
import { WORDS } from "./messages/terms.ts";
import { heldIn, putIn } from "./purses.ts";
import { Reckoning } from "./reckoning.ts";
import type { Figure } from "./rules/model.ts";
import { teamAt } from "./setup.ts";

const { openly } = property;

/** A figure that a ruling names and cannot change. */
function barred(label: Value, why: Value): Property<Club> {
  const bar = (_turn: Turn, _id: string, slot: Slot): never => refuse(slot, why);
  return { label, audience: openly, assign: bar, extend: bar };
}

function figureProperty(figure: Figure, here: PlaceId | undefined): Property<Club> {
  const { id, name, is, per } = figure;
  if (is) return barred(name, says.workedOut({ name: id }));
  if ((per === "place") !== (here !== undefined))
    return barred(name, (here ? says.needlessPlace : says.rulingNeedsPlace)({ name: id }));
  return {
    label: here === undefined ? name : says.figureAt({ name, hex: here }),
    audience: openly,
    limits: figure,
    get: (turn, player) => heldIn(turn, { player, figure, here }),
    set(turn, player, value) {
      putIn(turn, { player, figure, here }, value);
      followOwners(new Reckoning(turn));
    },
  };
}

const team: Property<Club> = {
  label: LABELS.team,
  audience: openly,
  assign(turn, player, slot) {
    const id = teamAt(turn, slot);
    memberOf(turn, player).team = id;
    followOwners(new Reckoning(turn));
    return id === undefined ? words.nothing : known(turn.state.teams, id).name;
  },
};

const rung = property.of<Club, number>(WORDS.rank, field.positive, (turn, player, wanted) => {
  putOnRung(turn, player, wanted);
  return rungOf(turn, player);
});

const banners = property.list<Club, string>(LABELS.banners, field.hex, postsOf, (turn, player, places, slot) => {
  for (const at of postsOf(turn, player)) if (!places.includes(at)) remove(turn, bannerOf(turn, player, at));
  for (const hex of places.filter((at) => !bannerOf(turn, player, at))) {
    if (bannerAt(turn, hex)) refuse(slot, bannerSays.occupied({ hex }));
    raise(turn, player, hex);
  }
  return places.map((hex) => mention.hex({ hex }));
});

const PLAYER: Properties<Club> = {
  team,
  wins: property.number(WORDS.wins, "wins", memberOf, openly),
  draws: property.number(WORDS.draws, "draws", memberOf, openly),
  losses: property.number(WORDS.losses, "losses", memberOf, openly),
  capital: property.hex(LABELS.capital, (turn, player, at) => {
    memberOf(turn, player).capital = at;
  }),
  tags: property.list<Club, string>(
    LABELS.tags,
    field.newId,
    (turn, player) => memberOf(turn, player).tags,
    (turn, player, tags) => {
      memberOf(turn, player).tags = tags;
      return tags;
    },
  ),
};

const PLACE: Properties<Club> = {
  owner: property.holder(words.owner, (turn, at, owner, slot) => {
    const { ownedBy } = rulesOf(turn);
    if (ownedBy) turn.warn(slot, says.ownerFollows({ name: ownedBy.id }));
    give(turn, at, owner);
  }),
  tags: property.list<Club, string>(LABELS.tags, field.newId, tagsOf, (turn, at, tags) => {
    turn.state.tags.set(at, tags);
    return tags;
  }),
};

export const rulings: Rulings<Club> = {
  player(turn, here) {
    const rules = rulesOf(turn);
    const figures = Object.fromEntries(Array.from(rules.figures, ([id, figure]) => [id, figureProperty(figure, here)]));
    if (here !== undefined) return figures;
    return { ...PLAYER, ...figures, ...(rules.ladder && { rank: rung }), ...(rules.banners && { banners }) };
  },
  hex: () => PLACE,
};
