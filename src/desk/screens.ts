import type { ComponentType } from "preact";
import { FilesScreen } from "./files/FilesScreen.tsx";
import { HistoryScreen } from "./history/HistoryScreen.tsx";
import { HomeScreen } from "./home/HomeScreen.tsx";
import { MapScreen } from "./map/MapScreen.tsx";
import { PlayersScreen } from "./players/PlayersScreen.tsx";
import { PublishScreen } from "./publish/PublishScreen.tsx";
import { RulesScreen } from "./rules/RulesScreen.tsx";
import type { ScreenId } from "./shell/route.ts";
import { StartScreen } from "./start/StartScreen.tsx";
import { StoriesScreen } from "./stories/StoriesScreen.tsx";
import { WeekScreen } from "./week/WeekScreen.tsx";

export const SCREENS: Partial<Record<ScreenId, ComponentType>> = {
  files: FilesScreen,
  history: HistoryScreen,
  home: HomeScreen,
  map: MapScreen,
  players: PlayersScreen,
  rules: RulesScreen,
  publish: PublishScreen,
  start: StartScreen,
  stories: StoriesScreen,
  week: WeekScreen,
};
