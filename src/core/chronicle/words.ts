import * as z from "zod";

/** A hex's address, or a place's id as the GM spelt it. It is text, and says nothing of where the place lies. */
export const placeId = z.string().min(1);

export const colour = z.string().regex(/^#[0-9a-f]{6}$/);

/** A player's id, as the GM spelt it. It is text, not a file name: `Player.slug` is that. */
export const playerId = z.string();

/** One segment of an address on the site. */
export const slug = z.string().regex(/^[\p{L}\p{N}][\p{L}\p{N}_-]*$/u);

export const day = z.iso.date();

/** A day, perhaps with an hour and minute in no time zone. */
export const moment = z.union([day, z.iso.datetime({ local: true, precision: -1 })]);

/** Finished words, in which players and hexes can be linked. */
export const sentence = z.array(
  z.union([
    z.string(),
    z.strictObject({ player: playerId, text: z.string() }),
    z.strictObject({ hex: placeId, text: z.string() }),
  ]),
);
export type Sentence = z.infer<typeof sentence>;

export const roll = z.strictObject({
  sides: z.int(),
  count: z.int(),
  /** Empty when only the total was recorded. */
  faces: z.array(z.int()),
  total: z.int(),
  /** Whose luck this was, and what they hoped for. Absent for a roll on a table, which is neither good nor bad. */
  luck: z.strictObject({ player: playerId, wants: z.enum(["high", "low"]) }).optional(),
  byMachine: z.literal(true).optional(),
});
export type Roll = z.infer<typeof roll>;

/** Figures laid out by a rule system: an army list, a supply account, a hero's profile. */
export const table = z.strictObject({
  title: z.string(),
  columns: z.array(z.string()),
  rows: z.array(z.array(z.union([z.number(), sentence]))),
  note: sentence.optional(),
});
export type Table = z.infer<typeof table>;
