import * as z from "zod";
import { LANGUAGES } from "../language/phrase.ts";
import { cost, place } from "./board.ts";
import { dispatch } from "./dispatch.ts";
import { type Image, mapPicture, pictureFile } from "./pictures.ts";
import { story } from "./story.ts";
import { turn } from "./turn.ts";
import { EMBLEMS, LOOKS } from "./vocabulary.ts";
import { colour, playerId, sentence, slug, table } from "./words.ts";

export const player = z.strictObject({
  id: playerId,
  slug,
  name: z.string(),
  /** Their race or faction. */
  people: z.string().optional(),
  playedBy: z.array(z.string()),
  colour,
  emblem: z.enum(EMBLEMS),
  /** Their own picture, shown in place of the emblem. */
  arms: pictureFile.optional(),
  /** The turn in which they joined; 0 for a founder. */
  joined: z.int(),
});
/** A build adds the blazon: their arms, cut to a shield. */
export type Player = z.infer<typeof player> & { readonly blazon?: Image | undefined };

/** A column of the standings. The first is the one that the campaign is played for. */
export const figure = z.strictObject({
  key: z.string(),
  label: z.string(),
  /** A treasury, whose changes are shown as a ledger. */
  ledger: z.boolean(),
});
export type Figure = z.infer<typeof figure>;

/** A character as the last turn left them. Their deeds are the entries that name their id. */
export const hero = z.strictObject({
  id: z.string(),
  slug,
  name: z.string(),
  player: playerId,
  /** The turn in which they died. */
  died: z.int().optional(),
  condition: sentence,
  profile: table,
  traits: z.array(z.string()),
  scars: z.array(sentence),
  /** Abilities and magic items. */
  gifts: z.array(z.strictObject({ name: z.string(), text: z.string() })),
});
export type Hero = z.infer<typeof hero>;

/** One house-rule table as it stands after the last turn. */
export const ruleTable = z.strictObject({
  title: z.string(),
  rows: z.array(
    z.strictObject({
      /** As it is written under `house-rules`: `costs.claim`. */
      name: z.string(),
      /** Empty when the table is this one value. */
      label: z.string(),
      value: z.string(),
      /** Set when the club changed or added it: since which turn (0 from the start), and from what. */
      house: z.strictObject({ since: z.int(), standard: z.string().optional() }).optional(),
    }),
  ),
});
export type RuleTable = z.infer<typeof ruleTable>;

export const lorePage = z.strictObject({
  /** With a slash after each folder. */
  slug: z.string().refine((path) => path.split("/").every((part) => slug.safeParse(part).success)),
  title: z.string(),
  /** The names of those that it lies in, the outermost first. */
  folders: z.array(z.string()).optional(),
  /** Only a preview has these. */
  draft: z.literal(true).optional(),
  story,
});
export type LorePage = z.infer<typeof lorePage>;

/** A campaign as the public may know it. The site is made from this alone. */
export const chronicle = z.strictObject({
  format: z.literal(1),
  /** Its address on the site. */
  slug,
  title: z.string(),
  language: z.enum(LANGUAGES),
  /** The name of its rule system. */
  game: z.string(),
  look: z.enum(LOOKS),
  /** The slug of the campaign that this one continues. */
  follows: slug.optional(),
  picture: mapPicture.optional(),
  players: z.array(player),
  figures: z.array(figure),
  /** The shape of a map of places, in map order. */
  places: z.array(place).optional(),
  /** The setup, then every published turn: `turns[n].number` is n. */
  turns: z.array(turn).min(1),
  /** As the last turn left the map. */
  costs: z.array(cost),
  heroes: z.array(hero),
  pages: z.array(lorePage),
  rulebook: z.strictObject({ story, tables: z.array(ruleTable) }),
  /** Set once the campaign is over. It may have ended with no winner. */
  ending: z.strictObject({ winners: z.array(playerId), text: sentence, epilogue: story }).optional(),
  /** Set in an archive, with whatever private pages the GM chose to open. */
  sealed: z.strictObject({ dispatches: z.array(dispatch) }).optional(),
});
export type Chronicle = z.infer<typeof chronicle>;
