import { type Hex, known, type Sketch, TERRAINS, type Value, type View } from "../../kit.ts";
import { columnsOf, figureName, figuresOf } from "./books.ts";
import { type Club, memberOf, rulesOf, type Turn } from "./game.ts";
import { hasTag, RAZED, tagsOf, terrainAt } from "./land.ts";
import { says } from "./messages/banners.ts";
import { LABELS } from "./messages/labels.ts";
import { says as log } from "./messages/log.ts";
import { TAGS } from "./messages/terms.ts";
import { Reckoning } from "./reckoning.ts";
import { rulebookOf } from "./rulebook.ts";
import { figureOfTeam, teamTiers } from "./standings.ts";
import { campsOf, membersOf } from "./teams.ts";
import { formulasIn } from "./worked-out.ts";

function scene(turn: Turn): Sketch {
  const capitals = turn.world.players.flatMap((player) => {
    const { capital: at } = memberOf(turn, player);
    return at !== undefined && turn.hex(at).owner === player
      ? [{ at, icon: "capital", label: LABELS.capital, player } as const]
      : [];
  });
  const ruins = turn.map.ids
    .filter((at) => hasTag(turn, at, RAZED))
    .map((at) => ({ at, icon: "ruin", label: TAGS.razed }) as const);
  const banners = turn.state.banners.map(({ at, player, isFortified }) => {
    return { at, icon: "army", label: (isFortified ? says.fortifiedBanner : says.banner)({ player }), player } as const;
  });
  return { markers: [...capitals, ...ruins, ...banners] };
}

function yieldOf(turn: Turn, { at }: Hex): Value | undefined {
  const all = Array.from(turn.map.features.get(at)?.numbers ?? [], ([name, value]) => log.number({ name, value }));
  return all.length > 0 ? log.features({ all }) : undefined;
}

/** The shares are those of `owned-by`, or else of the first figure `per: place`. */
function detailsOf(turn: Turn, { at, terrain }: Hex): ReturnType<Required<View<Club>>["detailsOf"]> {
  const now = new Reckoning(turn);
  const { ownedBy, figures } = now.rules;
  const figure = ownedBy ?? [...figures.values()].find(({ per }) => per === "place");
  const shares = turn.world.players
    .map((player) => ({ player, amount: figure ? now.figureAt(player, figure.id, at) : 0 }))
    .filter(({ amount }) => amount > 0);
  const [holder] = (ownedBy && now.strongest(campsOf(turn), ownedBy, at)) ?? [];
  const team = holder && memberOf(turn, holder).team;
  const tags = tagsOf(turn, at).filter((tag) => tag !== terrain && tag !== RAZED);
  return { ...(team && { team }), ...(tags.length > 0 && { tags }), ...(shares.length > 0 && { shares }) };
}

export const view: View<Club> = {
  look: "parchment",
  figures(turn) {
    const spent = [...rulesOf(turn).actions.values()].flatMap(({ cost }) => cost.map(({ figure }) => figure.id));
    return Object.fromEntries(
      columnsOf(turn).map((id) => [id, { label: figureName(turn, id), ledger: spent.includes(id) }]),
    );
  },
  figuresOf: (turn, player) => figuresOf(new Reckoning(turn), player),
  rankOf: (turn, player) => new Reckoning(turn).scoreOf([player]),
  terrainOf(turn, { at }) {
    const terrain = terrainAt(turn, at) ?? "plains";
    return TERRAINS.find((drawn) => drawn === terrain) ?? "fog";
  },
  yieldOf,
  detailsOf,
  scene,
  sides(turn) {
    const now = new Reckoning(turn);
    const [goal = ""] = columnsOf(turn);
    return teamTiers(now)
      .flat()
      .flatMap((id) => {
        const { name } = known(turn.state.teams, id);
        const players = membersOf(turn, id);
        return players.length > 0 ? [{ name, players, total: figureOfTeam(now, id, goal) }] : [];
      });
  },
  teams: (turn) =>
    [...turn.state.teams].flatMap(([id, { name, colour, emblem, arms }]) => {
      const players = membersOf(turn, id);
      const first = turn.world.realms.get(players[0] ?? "");
      if (!first) return [];
      const own = arms ?? (emblem ? undefined : first.arms);
      return [{ id, name, colour: colour ?? first.colour, emblem: emblem ?? first.emblem, arms: own, players }];
    }),
  ownRules: rulebookOf,
  formulas: formulasIn,
};
