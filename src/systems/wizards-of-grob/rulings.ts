import {
  field,
  known,
  type Properties,
  type Property,
  property,
  type Rulings,
  refuse,
  type Slot,
  words,
} from "../../kit.ts";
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
function drawnProperty(figure: "income" | "score"): Property<Grob> {
  const [key, scale] = figure === "score" ? (["parts", PARTS] as const) : (["income", 1] as const);
  return {
    label: FIGURES[figure],
    audience: property.openly,
    get: (turn, id) => wizardOf(turn, id)[key] / scale,
    set(turn, id, value) {
      const wizard = wizardOf(turn, id);
      const by = Math.round(value * scale) - wizard[key];
      wizard[key] += by;
      wizard.granted[key] += by;
    },
  };
}

const PLAYER: Properties<Grob> = {
  flux: property.number(FIGURES.flux, "flux", wizardOf, property.openly),
  income: drawnProperty("income"),
  score: drawnProperty("score"),
  home: property.hex(FIGURES.home, (turn: Turn, id, at, slot) => {
    if (at !== wizardOf(turn, id).home) checkHome(turn, at, slot);
    wizardOf(turn, id).home = at;
  }),
};

const landOn = (turn: Turn, at: string, slot: Slot): Land => landAt(turn, at) ?? refuse(slot, says.noLand({ hex: at }));

const HEX: Properties<Grob> = {
  terrain: property.terrain(property.openly),
  owner: property.player(words.owner, (turn: Turn, at, owner, slot) => {
    landOn(turn, at, slot).owner = owner;
  }),
  land: property.of(FIGURES.land, field.orNone(field.named("land")), (turn: Turn, at, kind, slot) => {
    const land = landOn(turn, at, slot);
    if (kind === "none") raze(turn, land);
    else land.kind = kind;
    return kind === "none" ? words.nothing : landName(turn, kind);
  }),
  globe: {
    label: FIGURES.globe,
    audience: property.openly,
    get: (turn, at) => turn.state.globes.get(at) ?? 0,
    set(turn, at, flux) {
      if (flux > 0) turn.state.globes.set(at, flux);
      else turn.state.globes.delete(at);
    },
  },
};

const pieceOf = (turn: Turn, id: string): Piece => known(turn.state.pieces, id);

const ANY_PIECE: Properties<Grob> = {
  at: property.of(FIGURES.at, field.orNone(field.hex), (turn: Turn, id, at) => {
    if (at === "none") kill(turn, pieceOf(turn, id));
    else pieceOf(turn, id).at = at;
    return at === "none" ? says.offTheBoard() : at;
  }),
};

// `at` comes last, since it may take the piece off the board.
const ANIMATE: Properties<Grob> = {
  owner: property.player(words.owner, (turn: Turn, id, owner) => {
    pieceOf(turn, id).owner = owner;
  }),
  kind: property.of(FIGURES.kind, field.named("animate"), (turn: Turn, id, kind) => {
    pieceOf(turn, id).kind = kind;
    return animateName(turn, kind);
  }),
  ...ANY_PIECE,
};

export const rulings: Rulings<Grob> = {
  player: () => PLAYER,
  // A home globe takes no second globe, and nothing else there can change.
  hex: (turn, at) => (homeAt(turn, at) === undefined ? HEX : { terrain: property.terrain(property.openly) }),
  others: {
    piece: {
      what: kinds.piece,
      all: (turn) => new Map(Array.from(turn.state.pieces, ([id, piece]) => [id, pieceName(turn, piece)])),
      properties: (turn, id) => (pieceOf(turn, id).kind === WIZARD ? ANY_PIECE : ANIMATE),
    },
  },
};
