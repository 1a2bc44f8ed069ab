import { deserialize, serialize } from "node:v8";
import type { Card, Page, Planner } from "../../../core/chronicle/theme.ts";
import { tidied } from "../tidy.ts";
import type { Cache } from "./cache.ts";
import { descriptionOf, digest } from "./digest.ts";
import { standIn } from "./stand-in.ts";

/** Enough of a page to tell whether it must be made again. */
interface Listing {
  readonly address: string;
  readonly props: string;
  readonly card: { readonly address: string; readonly description: string } | undefined;
}

/** An archive orders its keys in its own way, which is no reason to draw every card again. */
const withTidyCard = (page: Page): Page => ({ ...page, card: tidied(page.card) });

const listingOf = ({ address, props, card }: Page): Listing => ({
  address,
  props: descriptionOf(props),
  card: card && { address: card.address, description: descriptionOf(card) },
});

const pageFrom = ({ address, props, card }: Listing, planned: () => Page): Page => ({
  address,
  props: standIn({ description: props, fields: {} }, () => planned().props),
  card: card && standIn({ ...card, fields: { address: card.address } }, () => planned().card as Card),
});

/** Remembers what one planning of a site worked out, for the next. */
export class PlanMemory implements Planner {
  readonly digest = digest;
  readonly #cache: Cache | undefined;
  readonly #name: string;
  readonly #earlier: ReadonlyMap<string, Buffer> | undefined;
  readonly #used = new Map<string, Buffer>();
  #hasLearnt = false;

  /** Without a cache it starts from nothing. */
  constructor(cache?: Cache, name = "") {
    this.#cache = cache;
    this.#name = name;
    this.#earlier = cache?.unpacked(name);
  }

  /** Leaves in the cache what was of use. */
  keep(): void {
    if (this.#hasLearnt) this.#cache?.pack(this.#name, this.#used);
  }

  recall<From, Made>(name: string, from: From, make: (from: From) => Made): Made {
    const key = digest([name, from]);
    const known = this.#used.get(key) ?? this.#earlier?.get(key);
    const made: Made = known ? deserialize(known) : make(from);
    this.#used.set(key, known ?? serialize(made));
    this.#hasLearnt ||= !known;
    return made;
  }

  recallPages<From>(name: string, from: From, plan: (from: From) => Page[]): Page[] {
    let pages: Page[] | undefined;
    const planned = (): Page[] => (pages ??= plan(from).map(withTidyCard));
    const listings = this.recall(name, from, () => planned().map(listingOf));
    return pages ?? listings.map((listing, index) => pageFrom(listing, () => planned()[index] as Page));
  }
}
