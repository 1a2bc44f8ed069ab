import type { ComponentType } from "preact";
import type { Value } from "../core/language/phrase.ts";
import { FilesScreen } from "./files/FilesScreen.tsx";
import { HistoryScreen } from "./history/HistoryScreen.tsx";
import { HomeScreen } from "./home/HomeScreen.tsx";
import { TITLES } from "./shell/messages.ts";

/** In the order of the tabs. `start` has none: it opens in an empty folder, and from the list of campaigns. */
export const SCREEN_IDS = ["home", "week", "stories", "publish", "map", "rules", "files", "history", "start"] as const;
export type ScreenId = (typeof SCREEN_IDS)[number];

export const titleOf = (id: ScreenId): Value => TITLES[id]();

export const SCREENS: Partial<Record<ScreenId, ComponentType>> = {
  files: FilesScreen,
  history: HistoryScreen,
  home: HomeScreen,
};
