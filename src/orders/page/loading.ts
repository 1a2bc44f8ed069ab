import { boxOf, holderFileOf, holderMarkOf, unseal } from "../../core/chronicle/seal.ts";
import { NEWEST_SITUATION } from "../../core/chronicle/site.ts";
import { type Situation, unpackSituation } from "../../core/engine/situation/situation.ts";
import type { System } from "../../core/engine/system.ts";
import type { PlayerId } from "../../core/engine/world.ts";
import type { OrdersSetup } from "../../site/plan/orders.ts";
import { SYSTEMS } from "../../systems/index.ts";

export type Trouble = "refused" | "unreachable" | "insecure";

/** The turn in play, as this device may know it. */
export interface Loaded {
  /** Packed, to tell whether it has changed. */
  readonly text: string;
  readonly situation: Situation;
  readonly system: System;
  /** Whoever has opened their personal link here. */
  readonly holder: { readonly player: PlayerId; readonly key: string } | undefined;
}

/** The site has nothing for this key. */
class Refused extends Error {}

async function fetched(address: string, cache: RequestCache): Promise<Response> {
  const response = await fetch(address, { cache });
  if (!response.ok) throw new Error(`${response.status} ${address}`);
  return response;
}

/** For a file that may change under its address. */
const newest = async (address: string): Promise<string> => (await fetched(address, "no-cache")).text();

async function holderOf({ chart }: OrdersSetup, key: string): Promise<Loaded["holder"]> {
  const response = await fetch(await holderFileOf(key), { cache: "no-cache" });
  if (!response.ok) throw response.status < 500 ? new Refused() : new Error(response.statusText);
  const mark = await response.text();
  for (const { id: player } of chart.players) if ((await holderMarkOf(key, player)) === mark) return { key, player };
  throw new Refused();
}

async function sealedSituation(key: string): Promise<string> {
  const box = `../dispatch/${await boxOf(key)}/`;
  const response = await fetched(box + (await newest(box + NEWEST_SITUATION)), "default");
  return unseal(key, new Uint8Array(await response.arrayBuffer()));
}

async function loaded(setup: OrdersSetup, key: string | undefined): Promise<Loaded> {
  const holder = key === undefined ? undefined : await holderOf(setup, key);
  const text = await (holder && setup.isAlsoSealed
    ? sealedSituation(holder.key)
    : (await fetched(setup.situation, "default")).text());
  const situation = unpackSituation(text);
  const system = await SYSTEMS[situation.rules]?.();
  if (!system) throw new Error(`No rules are called ${situation.rules}`);
  return { text, situation, system, holder };
}

export async function load(setup: OrdersSetup, key: string | undefined): Promise<Loaded | Trouble> {
  if (key !== undefined && !isSecureContext) return "insecure";
  return loaded(setup, key).catch((error: unknown) => (error instanceof Refused ? "refused" : "unreachable"));
}

/** Whether the GM has published since this page was fetched: a phone keeps a tab for weeks. */
export async function isOutdated(setup: OrdersSetup): Promise<boolean> {
  const html = await newest(location.href).catch(() => "");
  const root = new DOMParser().parseFromString(html, "text/html").getElementById("orders");
  return root !== null && root.dataset.setup !== JSON.stringify(setup);
}
