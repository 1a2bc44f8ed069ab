import { useEffect, useState } from "preact/hooks";

/** In the order of the tabs. `start` has none: it opens in an empty folder, and from the list of campaigns. */
export const SCREEN_IDS = [
  "home",
  "week",
  "stories",
  "publish",
  "players",
  "map",
  "rules",
  "files",
  "history",
  "start",
] as const;
export type ScreenId = (typeof SCREEN_IDS)[number];

/** Where the GM is. It is all in the address, so that Back, a reload and a second tab come to the same place. */
export interface Route {
  /** The name of its folder. Empty where there is none. */
  readonly campaign: string;
  readonly screen: string;
  /** Whatever else the screen needs: `{ file, line }`. */
  readonly at: Readonly<Record<string, string | undefined>>;
}

export type Place = Readonly<Record<string, string | number>>;

export function hrefOf(campaign: string, screen: ScreenId, at: Place = {}): string {
  const query = new URLSearchParams(Object.entries({ campaign, ...at }).map(([key, value]) => [key, `${value}`]));
  return `#${screen}?${query}`;
}

/** A campaign, at whichever screen it had best open. */
export const openingOf = (campaign: string): string => `#?${new URLSearchParams({ campaign })}`;

function currentRoute(): Route {
  const [, screen = "", query] = /^#([^?]*)\??(.*)/.exec(location.hash) ?? [];
  const { campaign = "", ...at } = Object.fromEntries(new URLSearchParams(query));
  return { campaign, screen, at };
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useEffect(() => {
    const follow = (): void => setRoute(currentRoute());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}
