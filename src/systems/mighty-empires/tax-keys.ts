import { field, isWaived, type Names, type PlaceId, remembered, type Slot, Spelling, spelt, words } from "../../kit.ts";

/** `taxes` holds dice under hexes and totals under players, and a player `p1` may share a name with the hex P1. */

/** The key that can only mean the hex. */
const hexKey = (at: PlaceId): string => `hex ${at}`;

/** What the five dice of a hex can add up to. */
const MOST_PIPS = 30;

/** The player whom an entry is for. Where its key names a hex too, what it holds and how it is spelt decide. */
function payerOf(entry: Slot): string | undefined {
  const { names } = entry.reading;
  const typed = `${entry.key}`;
  const [id, at] = [names.player?.find(typed), names.hex?.find(typed)];
  if (id === undefined || at === undefined || entry.node?.kind === "mapping") return id;
  const isDice = entry.node?.kind === "list" || (typed === at && typed !== id && !(Number(entry.text) > MOST_PIPS));
  return isDice ? undefined : id;
}

const playersAndHexes = remembered(
  ({ player, hex }: Names): Spelling => Spelling.ofAll(words.playerOrHex, player, hex),
);

const taxpayer = field.custom({ kind: "either", options: [field.hex, field.player] }, (key) => {
  const { names } = key.reading;
  const either = playersAndHexes(names);
  if (either.meanings(`${key.key}`).length > 1) return spelt(key, either);
  const id = key.parent && payerOf(key.parent.at(key.key));
  if (id !== undefined) return id;
  const at = names.hex?.find(`${key.key}`.replace(/^hex /i, ""));
  if (at !== undefined) return hexKey(at);
  return spelt(key, either);
});

const total = field.shorthand("total", field.order({ total: field.count }), field.count);
const tax = field.either([field.dice, total], (entry) =>
  payerOf(entry) !== undefined && !isWaived(entry) ? total : field.dice,
);

export const taxes = field.orWaived(field.keyed(taxpayer, tax));

/** Where a hex's dice are written, or should be. */
export function taxDiceOf(table: Slot, at: PlaceId): Slot {
  const [plain, explicit] = [table.at(at), table.at(hexKey(at))];
  const isPlayers = plain.isWritten ? payerOf(plain) : table.reading.names.player?.find(at);
  return explicit.node || isPlayers !== undefined ? explicit : plain;
}
