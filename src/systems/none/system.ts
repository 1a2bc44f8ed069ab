import {
  ANY_TERRAIN,
  type Context,
  campaignKeys,
  defineSystem,
  EVERYONE,
  field,
  giveStartingHex,
  type PlayerId,
  playerKeys,
  property,
  type Read,
  scoreQuestions,
  spellingOf,
  TERRAINS,
  tableKeys,
  things,
  turnKeys,
  words,
} from "../../kit.ts";
import { battle, fight } from "./battles.ts";
import { BUILDINGS, names, says } from "./messages.ts";
import { applyStandings, standings, type Tally } from "./standings.ts";

const realm = playerKeys(
  {},
  {
    capital: field.hex,
    hexes: field.list(field.hex),
    places: field.list(field.hex),
    race: field.text,
    faction: field.text,
  },
);
const keys = {
  tables: tableKeys({}),
  setup: campaignKeys(realm, { buildings: field.startingBuildings, standings }),
  orders: turnKeys(realm, { battles: field.list(battle), standings }),
};

interface Elsewhere {
  state: Tally;
  tables: Read<typeof keys.tables>;
  player: Read<typeof realm>;
  setup: Read<typeof keys.setup>;
  orders: Read<typeof keys.orders>;
}

const buildingOf = (building: string): (typeof BUILDINGS)[keyof typeof BUILDINGS] =>
  BUILDINGS[building as keyof typeof BUILDINGS];

function rank(turn: Context<Elsewhere>): void {
  const typed = turn.orders.standings;
  if (!typed) return;
  turn.tell(EVERYONE, says.standings(), {
    changes: turn.measure(turn.world.players, () => applyStandings(turn.state, typed)),
  });
}

function figuresOf(turn: Context<Elsewhere>, id: PlayerId): Record<string, number> {
  const typed = turn.state.columns.map((column) => [column, turn.state.figures.get(id)?.get(column) ?? 0]);
  return { ...(turn.world.land.size > 0 && { hexes: turn.hexesOf(id).length }), ...Object.fromEntries(typed) };
}

/** A campaign that was played elsewhere: no rule is checked, and the GM types in what is known. */
export const none = defineSystem<Elsewhere>({
  name: names.system,
  rulebook: names.rulebook,
  terrains: ANY_TERRAIN,
  hasPlaces: true,
  defaultMap: "",
  defaults: "",
  labels: { ...BUILDINGS, points: names.points },
  keys,
  names: () => ({ building: spellingOf(things.building, BUILDINGS) }),
  newState: () => ({ columns: [], figures: new Map(), ranking: [] }),
  livery: (_, { race, faction }) => ({ people: race ?? faction }),

  join(turn, id, { capital, hexes = [], places = [], slot }) {
    for (const at of new Set([capital ?? [], hexes, places].flat())) giveStartingHex(turn, id, at, slot);
    if (capital) turn.hex(capital).buildings = ["capital"];
  },
  leave: () => () => {},
  setUp(turn, setup) {
    for (const [at, buildings] of setup.buildings ?? []) turn.hex(at).buildings = buildings;
    if (setup.standings) applyStandings(turn.state, setup.standings);
  },

  phases: [
    {
      keys: ["battles"],
      title: names.battles,
      isSecret: false,
      play: (turn) => fight(turn, turn.orders.battles ?? []),
    },
    { keys: ["standings"], title: names.standings, isSecret: false, play: rank },
  ],
  questions: (_, sides) => scoreQuestions(sides),
  hasFreeBattles: true,
  rulings: {
    player: () => ({}),
    hex: () => ({
      owner: property.owner(),
      buildings: property.buildings((_, building) => buildingOf(building)),
      terrain: property.terrain(property.openly),
    }),
  },
  starter: async () => (await import("./starter.ts")).starter,
  stateFields: (turn) => ({ player: (id) => figuresOf(turn, id) }),

  view: {
    look: "parchment",
    figures: ({ state, world, map }) => ({
      ...Object.fromEntries(
        state.columns.map((column) => [column, { label: column === "points" ? names.points : column }]),
      ),
      ...(world.land.size > 0 && { hexes: { label: map.hasHexes ? words.hexes : words.places } }),
    }),
    figuresOf,
    rankOf(turn, id) {
      const { ranking, columns } = turn.state;
      const figures = figuresOf(turn, id);
      return [ranking.toReversed().indexOf(id), ...[...columns, "hexes"].map((column) => figures[column] ?? 0)];
    },
    terrainOf: (_, { terrain }) => TERRAINS.find((drawn) => drawn === (terrain || "plains")) ?? "fog",
    scene: ({ world }) => ({
      markers: [...world.land.values()].flatMap(({ at, owner, buildings }) =>
        buildings.map((building) => ({
          at,
          icon: buildingOf(building).icon,
          label: buildingOf(building),
          player: owner,
        })),
      ),
    }),
  },
});
