import { fieldDial, hexDial, numberDial, openly, playerDial, terrainDial } from "../../engine/dials.ts";
import { words } from "../../engine/messages/words.ts";
import type { Dial, Dials, Rulings } from "../../engine/system.ts";
import { known } from "../../engine/world.ts";
import { refuse } from "../../input/field.ts";
import type { Place } from "../../input/place.ts";
import { orNone } from "../../input/shapes.ts";
import { hex, named } from "../../input/values.ts";
import { type Grob, type Land, PARTS, type Piece, type Turn, wizardOf } from "./game.ts";
import { homeAt, landAt, raze } from "./land.ts";
import { FIGURES } from "./messages/labels.ts";
import { says } from "./messages/setup.ts";
import { kinds } from "./messages/terms.ts";
import { animateName, landName, pieceName } from "./names.ts";
import { kill } from "./pieces.ts";
import { checkHome } from "./setup.ts";
import { WIZARD } from "./tables.ts";

/** A figure that each draw reckons anew: a ruling changes it for one turn. */
function drawnDial(figure: "income" | "score"): Dial<Grob> {
  const [key, scale] = figure === "score" ? (["parts", PARTS] as const) : (["income", 1] as const);
  return {
    label: FIGURES[figure],
    audience: openly,
    get: (turn, id) => wizardOf(turn, id)[key] / scale,
    set(turn, id, value) {
      const wizard = wizardOf(turn, id);
      const by = Math.round(value * scale) - wizard[key];
      wizard[key] += by;
      wizard.granted[key] += by;
    },
  };
}

const PLAYER: Dials<Grob> = {
  flux: numberDial(FIGURES.flux, "flux", wizardOf, openly),
  income: drawnDial("income"),
  score: drawnDial("score"),
  home: hexDial(FIGURES.home, (turn: Turn, id, at, place) => {
    if (at !== wizardOf(turn, id).home) checkHome(turn, at, place);
    wizardOf(turn, id).home = at;
  }),
};

const landOn = (turn: Turn, at: string, place: Place): Land =>
  landAt(turn, at) ?? refuse(place, says.noLand({ hex: at }));

const HEX: Dials<Grob> = {
  terrain: terrainDial(openly),
  owner: playerDial(words.owner, (turn: Turn, at, owner, place) => {
    landOn(turn, at, place).owner = owner;
  }),
  land: fieldDial(FIGURES.land, orNone(named("land")), (turn: Turn, at, kind, place) => {
    const land = landOn(turn, at, place);
    if (kind === "none") raze(turn, land);
    else land.kind = kind;
    return kind === "none" ? words.nothing : landName(turn, kind);
  }),
  globe: {
    label: FIGURES.globe,
    audience: openly,
    get: (turn, at) => turn.state.globes.get(at) ?? 0,
    set(turn, at, flux) {
      if (flux > 0) turn.state.globes.set(at, flux);
      else turn.state.globes.delete(at);
    },
  },
};

const pieceOf = (turn: Turn, id: string): Piece => known(turn.state.pieces, id);

const ANY_PIECE: Dials<Grob> = {
  at: fieldDial(FIGURES.at, orNone(hex), (turn: Turn, id, at) => {
    if (at === "none") kill(turn, pieceOf(turn, id));
    else pieceOf(turn, id).at = at;
    return at === "none" ? says.offTheBoard() : at;
  }),
};

// `at` comes last, since it may take the piece off the board.
const ANIMATE: Dials<Grob> = {
  owner: playerDial(words.owner, (turn: Turn, id, owner) => {
    pieceOf(turn, id).owner = owner;
  }),
  kind: fieldDial(FIGURES.kind, named("animate"), (turn: Turn, id, kind) => {
    pieceOf(turn, id).kind = kind;
    return animateName(turn, kind);
  }),
  ...ANY_PIECE,
};

export const rulings: Rulings<Grob> = {
  player: () => PLAYER,
  // A home globe takes no second globe, and nothing else there can change.
  hex: (turn, at) => (homeAt(turn, at) === undefined ? HEX : { terrain: terrainDial(openly) }),
  others: {
    piece: {
      what: kinds.piece,
      all: (turn) => new Map(Array.from(turn.state.pieces, ([id, piece]) => [id, pieceName(turn, piece)])),
      dials: (turn, id) => (pieceOf(turn, id).kind === WIZARD ? ANY_PIECE : ANIMATE),
    },
  },
};
