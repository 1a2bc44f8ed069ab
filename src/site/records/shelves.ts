import type { Chronicle, LorePage } from "../../core/chronicle/chronicle.ts";
import type { Language } from "../../core/language/phrase.ts";

export type ListedPage = Pick<LorePage, "slug" | "title" | "draft">;

/** A folder of lore, with all that lies in it. */
export interface Shelf {
  readonly name: string;
  readonly anchor: string;
  readonly count: number;
  readonly pages: readonly ListedPage[];
  readonly shelves: readonly Shelf[];
}

/** As many as the front page has room for. */
export const FEW_PAGES = 12;

export const hasContents = ({ pages }: Pick<Chronicle, "pages">): boolean =>
  pages.length > FEW_PAGES || pages.some(({ folders }) => folders);

/** Of the folder that holds a page, so many folders down. */
export const shelfAnchor = ({ slug }: ListedPage, depth: number): string => `in-${slug.split("/", depth).join("--")}`;

/** In the order of a dictionary, save that "Session 2" comes before "Session 10". */
export function shelfOf(all: readonly LorePage[], language: Language): Shelf {
  const { compare } = new Intl.Collator(language, { numeric: true });
  function shelve(name: string, pages: readonly LorePage[], depth: number): Shelf {
    const names = new Set(pages.flatMap(({ folders }) => folders?.[depth] ?? []));
    return {
      name,
      anchor: pages[0] ? shelfAnchor(pages[0], depth) : "",
      count: pages.length,
      pages: pages
        .filter(({ folders = [] }) => folders.length === depth)
        .sort((a, b) => compare(a.slug, b.slug))
        .map(({ slug, title, draft }) => ({ slug, title, draft })),
      shelves: [...names].sort(compare).map((inner) =>
        shelve(
          inner,
          pages.filter(({ folders }) => folders?.[depth] === inner),
          depth + 1,
        ),
      ),
    };
  }
  return shelve("", all, 0);
}

export const shelvesIn = (shelf: Shelf): Shelf[] => [shelf, ...shelf.shelves.flatMap(shelvesIn)];
