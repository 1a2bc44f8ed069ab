import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Output } from "../../node/desk/calls/index.ts";
import type { Circumstances } from "../../node/desk/wire.ts";
import type { Place, Route, ScreenId } from "./route.ts";

/** What every screen knows. */
export interface Desk {
  readonly site: Output<"shell.site">;
  /** Absent in an empty folder, and while a campaign is being started. */
  readonly campaign: Output<"shell.campaign"> | undefined;
  readonly route: Route;
  readonly circumstances: Circumstances;
  /** The address of a screen of this campaign. */
  href(screen: ScreenId, at?: Place): string;
  /** Shows secrets, until the GM leaves the screen. */
  peek(): void;
}

export const DeskContext = createContext<Desk | undefined>(undefined);

export function useDesk(): Desk {
  const desk = useContext(DeskContext);
  if (!desk) throw new Error("A screen must lie within the App");
  return desk;
}
