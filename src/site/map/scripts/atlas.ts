// The drawing code, sent only to a reader who asks a map for more than its page shows.
import type { Geometry } from "../../../drawing/geometry/geometry.ts";
import { geometryOf } from "../../../drawing/geometry/of-board.ts";
import { rooted } from "../../../drawing/images.ts";
import { drawMap } from "../../../drawing/map.ts";
import { turnName } from "../../../drawing/messages.ts";
import { describeHex, type Query } from "../gazetteer.ts";
import { type BoardDifference, type MapSetting, type Moment, unpacked } from "../history.ts";
import { placeItems, realmItems, signItems } from "../legend.ts";
import { mapTitle } from "../title.ts";

export interface Atlas {
  readonly lastTurn: number;
  readonly geometry: Geometry;
  momentAt(turn: number, step?: number): Moment | undefined;
  draw(moment: Moment, id: string): { map: string; realms: string; signs: string; places: string; name: string };
  describe(query: Query): string;
}

export type OpenAtlas = (setting: MapSetting, differences: readonly BoardDifference[], root: string) => Atlas;

const open: OpenAtlas = (setting, differences, root) => {
  const history = { ...setting, moments: unpacked(differences) };
  const { moments, language } = history;
  const { board: first } = moments[0] ?? {};
  return {
    geometry: geometryOf(first ?? {}, first?.tiles, history.placeMap),
    lastTurn: moments.at(-1)?.turn ?? 0,
    momentAt: (turn, step) => moments.find((moment) => moment.turn === turn && moment.step === step),
    draw({ turn, board }, id) {
      const options = { ...history, board, id, title: mapTitle(turn, language) };
      return {
        map: rooted(drawMap(options), root),
        realms: rooted(realmItems(options), root),
        signs: signItems(options),
        places: placeItems(options),
        name: turnName(turn, language),
      };
    },
    describe: (query) => rooted(describeHex(history, query), root),
  };
};

Object.assign(document.currentScript ?? {}, { delivers: open });
