import MiniSearch, { type SearchResult } from "minisearch";
import { fold } from "../../core/language/fold.ts";
import { element, required } from "./elements.ts";

export interface Findable {
  readonly href: string;
  readonly title: string;
  readonly text: string;
}

declare global {
  /** Filled by the parts of the index, which load before this script. */
  var findables: Findable[][] | undefined;
}

const SHOWN_AT_ONCE = 30;
const WORD = /[\p{L}\p{M}\p{N}]+/gu;

const pages = (globalThis.findables ?? []).flat();
const index = new MiniSearch<Findable & { id: number }>({
  fields: ["title", "text"],
  // Each word once: a log repeats the same few, and a phone indexes a hundred turns as the page opens.
  tokenize: (text) => [...new Set(text.match(WORD))],
  processTerm: fold,
  searchOptions: { prefix: true, combineWith: "AND", boost: { title: 4 } },
});
const indexed = index.addAllAsync(
  pages.map((page, id) => ({ ...page, id })),
  { chunkSize: 50 },
);

/** The words around the first one that was found, with each that was found marked. */
function excerpt(text: string, terms: readonly string[]): (Node | string)[] {
  const isFound = (piece: string): boolean => terms.includes(fold(piece));
  const first = [...new Set(text.match(WORD))].find(isFound);
  const at = first ? Math.max(0, text.search(new RegExp(`(?:^|\\P{L})${first}`, "u"))) : 0;
  const start = text.lastIndexOf(" ", at - 60) + 1;
  const end = text.indexOf(" ", at + 120);
  const pieces = text.slice(start, end < 0 ? undefined : end).split(new RegExp(`(${WORD.source})`, "u"));
  return [
    start > 0 ? "…" : "",
    ...pieces.map((piece) => (isFound(piece) ? element("mark", piece) : piece)),
    end < 0 ? "" : "…",
  ];
}

function listing({ href, title, text }: Findable, terms: readonly string[]): HTMLElement {
  const link = Object.assign(element("a", title), { href, className: "title" });
  return element("li", link, element("p", ...excerpt(text, terms)));
}

const query = required<HTMLInputElement>("#query");
const list = required("#found");
const more = required("#more");
let found: readonly SearchResult[] = [];

function showMore(): HTMLElement[] {
  const next = found.slice(list.childElementCount, list.childElementCount + SHOWN_AT_ONCE);
  const listings = next.flatMap(({ id, terms }) => (pages[id] ? listing(pages[id], terms) : []));
  list.append(...listings);
  more.hidden = list.childElementCount >= found.length;
  return listings;
}

async function search(): Promise<void> {
  const tally = required("#tally");
  tally.textContent ||= query.value && "…";
  await indexed;
  const exact = index.search(query.value);
  found = exact.length > 0 ? exact : index.search(query.value, { fuzzy: 0.2 });
  list.replaceChildren();
  showMore();
  const count = found.length > 0 ? `${tally.dataset.found} ${found.length}` : (tally.dataset.nothing ?? "");
  tally.textContent = query.value.trim() && count;
}

query.value = new URLSearchParams(location.search).get("q") ?? query.value;
more.addEventListener("click", () => showMore()[0]?.querySelector("a")?.focus());
query.addEventListener("input", search);
// Kept in the address, so that the way back from a result finds the list again.
query.addEventListener("change", () => history.replaceState(null, "", `?${new URLSearchParams({ q: query.value })}`));
query.focus();
search();
