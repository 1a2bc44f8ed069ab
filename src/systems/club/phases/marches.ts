import { EVERYONE, type Phrase, type PlaceId, type Roll, rollOff } from "../../../kit.ts";
import type { Banner, Turn } from "../game.ts";
import { underPlace } from "../keys.ts";
import { says } from "../messages/banners.ts";
import { areFriends } from "../teams.ts";

const MOST_IN_A_PLACE = 2;

export interface March {
  readonly banner: Banner;
  readonly to: PlaceId;
  /** The die that let it into rough ground. */
  readonly roll?: Roll;
}

type Reason = (march: Record<"player" | "from" | "to", string>) => Phrase;

/** The marches that still stand, in campaign order and then list order. */
class Traffic {
  marches: readonly March[];
  readonly #turn: Turn;

  constructor(turn: Turn, marches: readonly March[]) {
    this.#turn = turn;
    this.marches = marches;
  }

  /** Rule 2: two hostile banners that would change places roll off, under the first of the two places. */
  settleCrossings(): boolean {
    const { map } = this.#turn;
    const crossings = this.marches.flatMap((march) => {
      const { banner, to } = march;
      const other = this.marches.find((other) => other.banner.at === to && other.to === banner.at);
      const isFirst = map.sorted([banner.at, to])[0] === banner.at;
      return other && isFirst && !this.#areFriends(banner, other.banner)
        ? [{ at: banner.at, pair: [march, other] }]
        : [];
    });
    return crossings.map(({ at, pair }) => this.#rollOff(at, pair, 1, says.lostCrossing)).every(Boolean);
  }

  /** Rule 3: friendly banners never end in one place. One that stayed there keeps it, else the first. */
  partFriends(): void {
    const isBarred = ({ banner, to }: March, index: number): boolean => {
      const earlier = this.marches.slice(0, index).filter((other) => other.to === to);
      return [...this.#staying(to), ...earlier.map((other) => other.banner)].some((other) =>
        this.#areFriends(banner, other),
      );
    };
    for (let barred = this.marches.find(isBarred); barred; barred = this.marches.find(isBarred)) {
      this.#halt(barred, says.friendThere);
    }
  }

  /** The first place in map order where more than two banners would end. */
  crowdedPlace(): PlaceId | undefined {
    const goals = this.#turn.map.sorted(this.marches.map(({ to }) => to));
    return goals.find((at) => this.#staying(at).length + this.#entering(at).length > MOST_IN_A_PLACE);
  }

  /** Rule 4: those moving in roll off, and the best enter until there are two. */
  thinCrowd(at: PlaceId): boolean {
    return this.#rollOff(
      at,
      this.#entering(at),
      Math.max(MOST_IN_A_PLACE - this.#staying(at).length, 0),
      says.crowdedOut,
    );
  }

  #areFriends(one: Banner, other: Banner): boolean {
    return areFriends(this.#turn, one.player, other.player);
  }

  #entering(at: PlaceId): March[] {
    return this.marches.filter(({ to }) => to === at);
  }

  #staying(at: PlaceId): Banner[] {
    return this.#turn.state.banners.filter(
      (one) => one.at === at && !this.marches.some(({ banner }) => banner === one),
    );
  }

  #halt(march: March, reason: Reason): void {
    const { banner, to, roll } = march;
    const { player, at: from } = banner;
    const draws = { paths: [{ kind: "march", hexes: [from, to], player, failed: true }] } as const;
    this.marches = this.marches.filter((other) => other !== march);
    this.#turn.tell(EVERYONE, reason({ player, from, to }), { dice: [roll], draws });
  }

  /** The best go on and the others hold. One set of dice serves every roll-off at a place. False while one is missing. */
  #rollOff(hex: PlaceId, rivals: readonly March[], room: number, reason: Reason): boolean {
    const turn = this.#turn;
    const slot = underPlace(turn.orders.slot.at("clashes"), hex);
    const players = rivals.map(({ banner }) => banner.player);
    const { ranked, rolls, outcome } = rollOff(turn, { slot, players, sides: 6, what: says.clash({ hex }), room });
    if (outcome === "unsettled") return false;
    for (const [player, dice] of rolls) turn.tell(EVERYONE, says.rolledOff({ player, hex }), { dice });
    for (const march of rivals) if (ranked.indexOf(march.banner.player) >= room) this.#halt(march, reason);
    return true;
  }
}

/** Rules 2 to 4. Gives the marches that are made; nothing, while a roll-off lacks a die. */
export function settleMarches(turn: Turn, wishes: readonly March[]): readonly March[] | undefined {
  const traffic = new Traffic(turn, wishes);
  if (!traffic.settleCrossings()) return undefined;
  for (;;) {
    traffic.partFriends();
    const crowded = traffic.crowdedPlace();
    if (crowded === undefined) return traffic.marches;
    if (!traffic.thinCrowd(crowded)) return undefined;
  }
}
