import type { Chronicle } from "./chronicle.ts";
import { FORGETFUL, gathered, type Memory } from "./memory.ts";
import type { Photo, Report, Story, StoryNode } from "./story.ts";
import type { PublishedTurn } from "./turn.ts";

/** Every node of a story, however deep. */
export const nodesOf = (story: Story): StoryNode[] =>
  story.flatMap((node) =>
    typeof node !== "string" && "children" in node ? [node, ...nodesOf(node.children)] : [node],
  );

/** A report as one story, with its cover and its gallery. */
export function withPhotos({ cover, story, photos }: Report): Story {
  const all: Photo[] = cover ? [cover, ...photos] : photos;
  return [...story, { kind: "gallery", photos: all }];
}

/** A turn's own story, then its reports. */
export const toldIn = ({ story, battles }: PublishedTurn): Story => [
  ...story,
  ...battles.flatMap(({ reports }) => reports.flatMap(withPhotos)),
];

const toldBeyondTurns = ({ pages, rulebook, ending }: Chronicle): Story =>
  [...pages.map(({ story }) => story), rulebook.story, ending?.epilogue ?? []].flat();

/** The files of a story's photos. */
export const photosIn = (story: Story): string[] =>
  nodesOf(story).flatMap((node) => {
    if (typeof node === "string") return [];
    if (node.kind === "photo") return [node.photo.file];
    return node.kind === "gallery" ? node.photos.map(({ file }) => file) : [];
  });

/** The turns whose map or standings a story shows. */
export const turnsShownIn = (story: Story): number[] =>
  nodesOf(story).flatMap((node) => (typeof node !== "string" && "turn" in node ? node.turn : []));

const linksIn = (story: Story): string[] =>
  nodesOf(story).flatMap((node) => (typeof node !== "string" && node.kind === "link" ? node.href : []));

/** The files of the photos that its pages show, each once. */
export function photosOf(chronicle: Chronicle, memory: Memory = FORGETFUL): string[] {
  const ofTurns = gathered(memory, "photos", chronicle.turns, (turn) => photosIn(toldIn(turn)));
  return [...new Set([...ofTurns, ...photosIn(toldBeyondTurns(chronicle))])];
}

/** The addresses that its stories link to, as they were written. */
export const linksOf = (chronicle: Chronicle, memory: Memory = FORGETFUL): string[] => [
  ...gathered(memory, "links", chronicle.turns, (turn) => linksIn(toldIn(turn))),
  ...linksIn(toldBeyondTurns(chronicle)),
];
