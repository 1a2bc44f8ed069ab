import * as z from "zod";
import { board } from "./board.ts";
import { report, story } from "./story.ts";
import { DEPARTURES } from "./vocabulary.ts";
import { day, moment, placeId, playerId, roll, sentence } from "./words.ts";

/** One term of a sum: "+100 for the largest empire". */
export const line = z.strictObject({ text: sentence, amount: z.number() });
export type Line = z.infer<typeof line>;

export const change = z.strictObject({ player: playerId, figure: z.string(), by: z.number() });
export type Change = z.infer<typeof change>;

/** One thing that happened. Lists that would be empty are left out. */
export const entry = z.strictObject({
  kind: z.string(),
  text: sentence,
  /** Whom it concerns, the one who acted first. */
  players: z.array(playerId).optional(),
  hexes: z.array(placeId).optional(),
  dice: z.array(roll).optional(),
  /** Summed over all entries, these give every figure in the standings. */
  changes: z.array(change).optional(),
  /** How a cost or a roll was worked out. */
  working: z.array(line).optional(),
  /** The chance that it had, from 0 to 1. */
  odds: z.number().optional(),
  /** The battle of this turn that it belongs to or follows from, counting from 1. */
  battle: z.int().optional(),
  /** The id of the hero whose deed it is. */
  hero: z.string().optional(),
  departure: z.enum(DEPARTURES).optional(),
});
export type Entry = z.infer<typeof entry>;

/** A phase of a turn, or one player's go. */
export const chapter = z.strictObject({
  title: z.string(),
  /** Chapters in a row that share a season are shown under it. */
  season: z.string().optional(),
  entries: z.array(entry),
  /** The board as this chapter left it, where a turn is best followed step by step. */
  board: board.optional(),
});
export type Chapter = z.infer<typeof chapter>;

export const army = z.strictObject({
  player: playerId,
  standIn: z.string().optional(),
  /** Absent where it is secret or was not recorded. */
  points: z.number().optional(),
  /** How its points add up. */
  working: z.array(line),
  /** Its bonuses and troubles on the table. */
  effects: z.array(sentence),
});
export type Army = z.infer<typeof army>;

export const battle = z.strictObject({
  /** Counting from 1 in its turn. */
  number: z.int(),
  title: z.string(),
  date: day.optional(),
  at: placeId.optional(),
  attackers: z.array(army),
  defenders: z.array(army),
  /** The sides of a battle in which nobody attacked. `attackers` is then the first of them, and `defenders` all the rest. */
  between: z.array(z.array(playerId)).min(2).optional(),
  /** `awaited` is a fixture. So is `postponed`, which a later turn lists again to settle it. */
  outcome: z.enum(["won", "draw", "unplayed", "postponed", "awaited"]),
  winners: z.array(playerId),
  /** Those who lost a battle that others drew. */
  beaten: z.array(playerId).optional(),
  /** The result in a word or two: "Massacre", "Forfeit". */
  result: z.string(),
  /** The result in a sentence. */
  verdict: sentence,
  /** By side, the attackers' first. */
  score: z.array(z.number()).min(2).optional(),
  /** What holds for both sides: size, scenario, terrain. */
  terms: z.array(sentence),
  reports: z.array(report),
});
export type PublishedBattle = z.infer<typeof battle>;

export const rumour = z.strictObject({
  text: z.string(),
  source: z.string().optional(),
  /** A place that has a name is given as a sentence would give it: with its address, if it has one. */
  about: z
    .union([z.strictObject({ player: playerId }), z.strictObject({ hex: placeId, name: z.string().optional() })])
    .optional(),
  /** Who was told it in confidence. Only a dispatch, or an archive whose GM asked, has such rumours. */
  to: z.array(playerId).optional(),
});
export type Rumour = z.infer<typeof rumour>;

/** The truth of a rumour, kept with the turn that revealed it so that earlier turns never change. */
export const revelation = z.strictObject({
  /** The turn in which the rumour was heard, and its place there, counting from 0. */
  turn: z.int(),
  index: z.int(),
  text: z.string(),
  truth: z.union([z.boolean(), z.string()]).optional(),
  plantedBy: playerId.optional(),
});
export type Revelation = z.infer<typeof revelation>;

export const standing = z.strictObject({
  player: playerId,
  /** From 1; level players share a rank. */
  rank: z.int(),
  /** Places gained since the turn before. */
  moved: z.int(),
  /** By the key of each of the chronicle's figures. */
  figures: z.record(z.string(), z.number()),
});
export type Standing = z.infer<typeof standing>;

const awaited = z.strictObject({ players: z.array(playerId), text: sentence });

export const turn = z.strictObject({
  /** 0 is the setup. */
  number: z.int(),
  title: z.string().optional(),
  date: day.optional(),
  /** Only a preview has drafts. */
  draft: z.boolean(),
  open: z.boolean(),
  /** Set by a build, if what happened in it is not what was once published. */
  corrected: z.literal(true).optional(),
  deadline: moment.optional(),
  awaited: z.array(awaited),
  /** The greatest news first. */
  headlines: z.array(sentence),
  story,
  board,
  /** The leader first. */
  standings: z.array(standing),
  /** Sides ranked against each other, where players have sides. */
  sides: z.array(z.strictObject({ name: z.string(), players: z.array(playerId), total: z.number() })),
  chapters: z.array(chapter),
  battles: z.array(battle),
  /** The battles of earlier turns that were still to be played as this one ended. */
  postponed: z.array(z.strictObject({ turn: z.int(), battle })).optional(),
  rumours: z.array(rumour),
  revelations: z.array(revelation),
});
export type PublishedTurn = z.infer<typeof turn>;
