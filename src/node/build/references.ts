import type { Chronicle } from "../../core/chronicle/chronicle.ts";
import type { Photo, Report, StoryNode } from "../../core/chronicle/story.ts";

type TaggedNode = Exclude<StoryNode, string>;

const reportsOf = ({ turns }: Chronicle): Report[] =>
  turns.flatMap((turn) => turn.battles.flatMap((battle) => battle.reports));

function nodesOf(chronicle: Chronicle): TaggedNode[] {
  const found: TaggedNode[] = [];
  const visit = (node: StoryNode): void => {
    if (typeof node === "string") return;
    found.push(node);
    if ("children" in node) node.children.forEach(visit);
  };
  const told = [...chronicle.turns, ...reportsOf(chronicle), ...chronicle.pages, chronicle.rulebook];
  for (const { story } of told) story.forEach(visit);
  chronicle.ending?.epilogue.forEach(visit);
  return found;
}

function photosIn(node: TaggedNode): readonly Photo[] {
  if (node.kind === "photo") return [node.photo];
  return node.kind === "gallery" ? node.photos : [];
}

/** The files of the photos that its pages show, each once. */
export function photosOf(chronicle: Chronicle): string[] {
  const photos = [
    ...reportsOf(chronicle).flatMap(({ cover, photos }) => (cover ? [cover, ...photos] : photos)),
    ...nodesOf(chronicle).flatMap(photosIn),
  ];
  return [...new Set(photos.map((photo) => photo.file))];
}

/** The addresses that its stories link to, as they were written. */
export const linksOf = (chronicle: Chronicle): string[] =>
  nodesOf(chronicle).flatMap((node) => (node.kind === "link" ? [node.href] : []));
