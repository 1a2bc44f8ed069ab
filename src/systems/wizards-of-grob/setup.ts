import { namesakeOf, type PlaceId, type PlayerId, refuse, type Slot } from "../../kit.ts";
import { CORNERS, defaultGlobes, seatsFor } from "./board.ts";
import { type Grob, MOST_WIZARDS, type Turn, wizardOf } from "./game.ts";
import { hasGlobe, landAt } from "./land.ts";
import { says } from "./messages/setup.ts";
import { goHome, piecesAt, piecesOf } from "./pieces.ts";

const isClear = (turn: Turn, at: PlaceId): boolean => !landAt(turn, at) && piecesAt(turn, at).length === 0;

/** A leaver's home, else the wizard's seat at the default board, else any corner that nobody has or asks for. */
function defaultHome(turn: Turn, slot: Slot): PlaceId {
  const fellows = slot.parent?.entries() ?? [];
  const asked = fellows.map((fellow) => turn.map.find(fellow.at("home").text ?? ""));
  const seats = turn.number === 0 ? seatsFor(fellows.length).slice(fellows.indexOf(slot)) : [];
  const choices = [...turn.state.vacated, ...(turn.map.isOwn ? [] : [...seats, ...CORNERS])];
  const free = choices.filter((at) => !hasGlobe(turn, at) && !asked.includes(at));
  return free.find((at) => isClear(turn, at)) ?? free[0] ?? refuse(slot, says.noHome());
}

export function checkHome(turn: Turn, home: PlaceId, slot: Slot): void {
  if (hasGlobe(turn, home)) refuse(slot, says.oneGlobe({ hex: home }));
}

export function join(turn: Turn, player: PlayerId, keys: Grob["player"]): void {
  const { state, map, tables } = turn;
  if (state.wizards.size >= MOST_WIZARDS) refuse(keys.slot, says.tooMany({ most: MOST_WIZARDS }));
  const namesake = namesakeOf(player, state.pieces.keys());
  if (namesake !== undefined) refuse(keys.slot, says.idOfAPiece({ id: namesake }));
  const [home, slot] = [keys.home ?? defaultHome(turn, keys.slot), keys.slot.at("home")];
  checkHome(turn, home, slot);
  turn.forbid(slot, !map.isOwn && !CORNERS.includes(home) && says.notACorner({ home, corners: CORNERS }));
  turn.forbid(slot, !isClear(turn, home) && says.homeTaken({ hex: home }));
  const granted = { income: 0, parts: 0 };
  state.wizards.set(player, { home, flux: tables["starting-flux"], income: 0, parts: 0, held: 0, granted });
  goHome(turn, player);
}

export function leave(turn: Turn, player: PlayerId): (heir: PlayerId) => void {
  const { state } = turn;
  const { home, flux } = wizardOf(turn, player);
  const [pieces, lands] = [piecesOf(turn, player), state.lands];
  for (const { id } of pieces) state.pieces.delete(id);
  state.lands = lands.filter(({ owner }) => owner !== player);
  state.wizards.delete(player);
  state.vacated.unshift(home);
  return (heir) => {
    wizardOf(turn, heir).flux += flux;
    for (const piece of pieces) {
      if (piece.id !== player && !state.pieces.has(piece.id)) state.pieces.set(piece.id, { ...piece, owner: heir });
    }
    const inherited = lands.filter(({ owner }) => owner === player);
    for (const land of inherited) land.owner = heir;
    // The lands keep their ages.
    const standing = new Set([...state.lands, ...inherited]);
    state.lands = [...new Set([...lands, ...state.lands])].filter((land) => standing.has(land));
  };
}

export function setUp(turn: Turn, { globes, slot }: Grob["setup"]): void {
  const homes = turn.world.players.map((player) => wizardOf(turn, player).home);
  if (homes.length < 2) refuse(slot.at("players"), says.tooFew({ most: MOST_WIZARDS }));
  for (const [at, flux] of globes ?? (turn.map.isOwn ? [] : defaultGlobes(homes))) {
    if (homes.includes(at)) turn.reject(slot.at("globes").at(at), says.oneGlobe({ hex: at }));
    else turn.state.globes.set(at, flux);
  }
}
