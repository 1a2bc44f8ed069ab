import * as z from "zod";
import { placeId, playerId, slug } from "./words.ts";

export const photo = z.strictObject({
  /** From the campaign's folder, with forward slashes. */
  file: z.string().refine((file) => file.split("/").every((part) => /^[^\\:]+$/.test(part) && part !== "..")),
  caption: z.string().optional(),
  /** The most pixels across that its story gives it. */
  width: z.int().positive().optional(),
});
export type Photo = z.infer<typeof photo>;

// biome-ignore format: a list of words reads best as prose
const TAGS = [
  "p", "h2", "h3", "h4", "em", "strong", "del", "code", "pre", "blockquote", "ul", "ol", "li", "hr", "br",
  "table", "thead", "tbody", "tr", "th", "td", "sup", "mark", "aside", "header",
] as const;
export type Tag = (typeof TAGS)[number];

/** What an `aside` is: a callout of some kind, or another page shown within this one. */
const tone = z.enum(["note", "warning", "quote", "embed"]);
export type Tone = z.infer<typeof tone>;

/** A web or mail address, an anchor, or a path from the site's root that starts with one slash. */
const href = z.string().regex(/^(?:https?:\/\/|mailto:|#|\/(?![/\\]))/i);

const component = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("photo"), photo }),
  z.strictObject({ kind: z.literal("gallery"), photos: z.array(photo) }),
  z.strictObject({ kind: z.literal("hex"), at: placeId, text: z.string() }),
  z.strictObject({ kind: z.literal("player"), id: playerId, text: z.string() }),
  z.strictObject({ kind: z.literal("dice"), faces: z.array(z.int()), sides: z.int() }),
  z.strictObject({ kind: z.literal("map"), turn: z.int(), focus: z.array(placeId) }),
  z.strictObject({ kind: z.literal("standings"), turn: z.int() }),
]);
export type Component = z.infer<typeof component>;

/** A string is always text. There is no node for raw HTML or code, so none can be published. */
export type StoryNode =
  | string
  | Component
  | {
      kind: "element";
      tag: Tag;
      start?: number | undefined;
      id?: string | undefined;
      tone?: Tone | undefined;
      children: StoryNode[];
    }
  | { kind: "link"; href: string; children: StoryNode[] };

export type StoryElement = Extract<StoryNode, { kind: "element" }>;

const node: z.ZodType<StoryNode> = z.lazy(() =>
  z.union([
    z.string(),
    z.strictObject({
      kind: z.literal("element"),
      tag: z.enum(TAGS),
      start: z.int().optional(),
      id: slug.optional(),
      tone: tone.optional(),
      children: z.array(node),
    }),
    z.strictObject({ kind: z.literal("link"), href, children: z.array(node) }),
    component,
  ]),
);

export const story = z.array(node);
export type Story = z.infer<typeof story>;

/** One telling of a battle. */
export const report = z.strictObject({
  title: z.string().optional(),
  author: z.string().optional(),
  cover: photo.optional(),
  photos: z.array(photo),
  story,
});
export type Report = z.infer<typeof report>;
