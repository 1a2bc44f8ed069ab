import { boxOf, unseal } from "../../core/chronicle/seal.ts";
import type { Value } from "../../core/language/phrase.ts";
import { isLeftover } from "../public/leftovers.ts";
import { says } from "./messages/losses.ts";
import type { Site } from "./plan.ts";
import type { SiteFile } from "./site-file.ts";

const MOST_LISTED = 20;

/** A site that is about to be replaced, on a branch or in a folder. */
export interface ExistingSite {
  readonly addresses: readonly string[];
  /** Whether these very sources made it, so that what has changed since is their GM's doing. */
  readonly isOwn: boolean;
  /** Of these addresses, those whose bytes would change, with the old bytes and the new. */
  changesTo(addresses: readonly string[]): Promise<ChangedFile[]>;
}

export interface ChangedFile {
  readonly address: string;
  readonly was: Buffer;
  readonly now: Buffer;
}

const TURN = /^([^/]+)\/turns\/(\d+)\//;
const DISPATCH = /^([^/]+)\/dispatch\/([^/]+)\/(\d+)\.bin$/;
/** The pages that tell what the GM wrote. The others only sum them up. */
const WRITTEN = /^[^/]+\/(?:turns\/\d+|pages|epilogue)\/(?:.*\/)?index\.html$/;
const SUMMED_UP =
  /^assets\/|^(?:[^/]+\/)?search\/|^[^/]+\/(?:players|heroes|graveyard|book|rumours|rulings|orders|map-history)\/|\/card\.\w+$|\/dispatch\/[^/]+\/orders/;

const campaignsOf = (addresses: readonly string[]): Set<string> =>
  new Set(addresses.flatMap((address) => TURN.exec(address)?.[1] ?? []));

/** The markup around the words is the theme's, and changes with our version. */
function wordsOf(page: string): string[] {
  const main = /<main\b.*<\/main>/s.exec(page)?.[0] ?? page;
  const text = main.replace(/<(script|style|nav)\b.*?<\/\1>|<[^>]*>/gs, " ");
  return text.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Whether the new page still says every word of the old, in the same order. */
function saysAllOf(was: string, now: string): boolean {
  const words = wordsOf(now);
  let at = 0;
  return wordsOf(was).every((word) => {
    at = words.indexOf(word, at) + 1;
    return at > 0;
  });
}

async function keysByBox({ volumes }: Site): Promise<Map<string, string>> {
  const keys = volumes.flatMap(({ post }) => post.map(({ key }) => key));
  return new Map(await Promise.all(keys.map(async (key) => [await boxOf(key), key] as const)));
}

/** The addresses that would stay, and lose something of what they hold. */
async function lessenedIn(existing: ExistingSite, site: Site, files: readonly SiteFile[]): Promise<string[]> {
  const there = new Set(existing.addresses);
  const copies = new Set(files.filter(({ copyOf }) => copyOf).map(({ address }) => address));
  const telling = files
    .map(({ address }) => address)
    .filter(
      (address) => there.has(address) && (copies.has(address) || WRITTEN.test(address) || DISPATCH.test(address)),
    );
  const keys = await keysByBox(site);
  const isWhole = async ({ address, was, now }: ChangedFile): Promise<boolean> => {
    const key = keys.get(DISPATCH.exec(address)?.[2] ?? "");
    if (key) return saysAllOf(await unseal(key, was), await unseal(key, now));
    if (!copies.has(address)) return saysAllOf(was.toString(), now.toString());
    // A picture that loses only its metadata is whole.
    return now.equals(await (await import("../public/metadata.ts")).withoutMetadata({ bytes: was, file: address }));
  };
  const lessened: string[] = [];
  for (const change of await existing.changesTo(telling)) {
    if (!(await isWhole(change).catch(() => false))) lessened.push(change.address);
  }
  return lessened;
}

/** As the GM would call it. Many addresses have one name. */
function nameOf(address: string, isGone: boolean): Value {
  const [, campaign = "", turn] = TURN.exec(address) ?? [];
  if (turn && isGone) return says.turn({ campaign, turn });
  if (turn) return says.partOfTurn({ campaign, turn });
  const [, owner, , sent = ""] = DISPATCH.exec(address) ?? [];
  if (owner) return says.dispatches({ campaign: owner, turn: sent });
  const shown = address.replace(/index\.html$/, "").replace(/(?<=\/photos\/.*)-\w{10}-\d+\.webp$/, "");
  return isGone ? shown : says.partOf({ address: shown });
}

/**
 * What replacing a site would erase that its sources may never have heard of. It is told from the two sites alone, so
 * nothing is published for its sake. A campaign or a turn that has no file here is never taken to be withdrawn on purpose.
 */
export async function lossesOf(existing: ExistingSite, site: Site, files: readonly SiteFile[]): Promise<Value[]> {
  const wanted = new Set(files.map(({ address }) => address));
  const kept = new Set(site.volumes.map(({ chronicle }) => chronicle.slug));
  const campaigns = [...campaignsOf(existing.addresses)].filter((slug) => !kept.has(slug));
  const isUnheardOf = (address: string): boolean => {
    if (campaigns.includes(address.split("/")[0] ?? "")) return false;
    if (!existing.isOwn) return !SUMMED_UP.test(address) && !address.split("/").some(isLeftover);
    const [, campaign, turn] = TURN.exec(address) ?? [];
    return campaign !== undefined && !wanted.has(turnPage(address)) && !site.hasTurn?.(campaign, Number(turn));
  };
  const gone = existing.addresses.filter((address) => !wanted.has(address) && isUnheardOf(address));
  const lessened = existing.isOwn ? [] : await lessenedIn(existing, site, files);
  const names = [
    ...campaigns.map((campaign) => says.campaign({ campaign })),
    ...[...gone, ...lessened]
      .sort(new Intl.Collator("en", { numeric: true }).compare)
      .map((address) => nameOf(address, !wanted.has(turnPage(address)))),
  ];
  return [...new Map(names.map((name) => [JSON.stringify(name), name])).values()];
}

/** The page of the turn that an address belongs to, or else the address itself. */
function turnPage(address: string): string {
  const folder = TURN.exec(address)?.[0];
  return folder ? `${folder}index.html` : address;
}

/** One to a line. */
export function listOf(losses: readonly Value[]): Value {
  const more = losses.length - MOST_LISTED;
  const lines = more > 1 ? [...losses.slice(0, MOST_LISTED), says.more({ count: more })] : losses;
  return lines.reduce((above, line) => says.line({ above, line }), "");
}
