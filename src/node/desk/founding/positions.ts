import { keysOf, withKey } from "../../../core/edit/differences.ts";
import type { Campaign } from "../../../core/engine/campaign.ts";
import { shapesOf } from "../../../core/engine/keys/shapes.ts";
import type { KeyDescription, Shape } from "../../../core/input/fields/describe.ts";
import type { Plain } from "../../../core/input/yaml/node.ts";
import type { Wording } from "../../../core/language/phrase.ts";
import type { PlaceId } from "../../../core/map/topology.ts";
import type { KeyedFile } from "../../../core/session/forms/keyed-file.ts";
import { setupFile } from "./keyed-files.ts";

/** A player's key that names a place, such as `capital`, or a list of them. */
export interface Tenure {
  readonly key: string;
  readonly label: Wording;
  readonly isList: boolean;
}

const isPlace = (shape: Shape): boolean => shape.kind === "name" && shape.of === "hex";
const keysIn = (shape: Shape | undefined): readonly KeyDescription[] => (shape?.kind === "mapping" ? shape.keys : []);

/** Where the players start, as campaign.yaml says it, whether or not the rules allow it. */
export class Positions {
  readonly file: KeyedFile;
  readonly players: readonly string[];
  readonly tenures: readonly Tenure[];
  readonly #campaign: Campaign;
  /** The campaign's keys that put something on each of some places, such as `buildings`. */
  readonly #byPlace: readonly string[];

  constructor(campaign: Campaign) {
    const setup = keysIn(shapesOf(campaign.system).campaign);
    const players = setup.find(({ spelling }) => spelling.en === "players")?.shape;
    this.#campaign = campaign;
    this.file = setupFile(campaign, { hex: campaign.map.addresses });
    this.players = keysOf(this.file.at("players"));
    this.tenures = keysIn(players?.kind === "keyed" ? players.value : undefined)
      .filter(({ shape }) => isPlace(shape.kind === "list" ? shape.item : shape))
      .map(({ spelling, label, shape }) => ({ key: spelling.en, label, isList: shape.kind === "list" }));
    this.#byPlace = setup
      .filter(({ shape }) => shape.kind === "keyed" && isPlace(shape.key))
      .map((one) => one.spelling.en);
  }

  /** Those that are on the map. */
  placesOf(player: string, key: string): PlaceId[] {
    const written = [this.file.at("players", player, key) ?? []].flat();
    return written.flatMap((at) => this.#campaign.map.addresses.find(`${at}`) ?? []);
  }

  /** A place is given to a player and taken from whoever had it. One that their list already has is taken out. */
  given(player: string, key: string, at: PlaceId): KeyedFile {
    const held = this.placesOf(player, key);
    const isList = this.tenures.some((tenure) => tenure.key === key && tenure.isList);
    return this.#rewritten((id, tenure, places) => {
      const isOwn = id === player && tenure.key === key;
      if (isOwn && !isList) return [at];
      if (isOwn) return held.includes(at) ? held.filter((other) => other !== at) : [...held, at];
      // A capital that moves within its realm leaves its old seat to the realm, and two capitals change places.
      const isSwap = !isList && (id === player || !tenure.isList);
      return places.flatMap((other) => (other !== at ? other : isSwap ? held : []));
    });
  }

  /** Without the places that the map no longer has. */
  pruned(): KeyedFile {
    const { addresses } = this.#campaign.map;
    const lost = this.#byPlace.flatMap((key) =>
      keysOf(this.file.at(key)).flatMap((at) => (addresses.find(at) ? [] : [[key, at]])),
    );
    const file = this.#rewritten((_id, _tenure, places) => places);
    return lost.reduce((before, path) => before.with(path, undefined), file);
  }

  #rewritten(change: (player: string, tenure: Tenure, places: PlaceId[]) => PlaceId[]): KeyedFile {
    const entryOf = (id: string): Plain | undefined =>
      this.tenures.reduce(
        (entry: Plain | undefined, tenure) => {
          const places = change(id, tenure, this.placesOf(id, tenure.key));
          const written = this.file.at("players", id, tenure.key);
          if (`${written ?? ""}` === places.join()) return entry;
          return withKey(entry, tenure.key, tenure.isList && places.length > 0 ? places : places[0]);
        },
        this.file.at("players", id),
      );
    return this.players.reduce((file, id) => file.with(["players", id], entryOf(id)), this.file);
  }
}
