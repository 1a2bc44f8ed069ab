/** A device may be shared, so it holds one key for a campaign: that of the last link opened. Every tab obeys it. */
import { isKey } from "../../core/chronicle/keys.ts";
import { ofCampaign, recall, remember } from "./memory.ts";
import { chooseRealm } from "./realm.ts";

interface Follower {
  /** The device has another key than before, or none. */
  changed(): void;
  /** Back has brought the page again, with the key that it had. */
  returned(): void;
  /** What was opened is too short or too long to be a personal link. */
  broken(): void;
}

const KEY_CHANGED = "chronicle:key";

/** Orders in the making are as secret as the key, and go with it. */
export const DRAFTS = "drafts";

export const heldKey = (): string | undefined => recall(ofCampaign("key"));

function hold(key: string | undefined): void {
  if (key !== heldKey()) chooseRealm(undefined);
  if (key !== heldKey() && heldKey() !== undefined) remember(ofCampaign(DRAFTS), undefined);
  remember(ofCampaign("key"), key);
  dispatchEvent(new Event(KEY_CHANGED));
}

export function forgetKey(): void {
  remember(ofCampaign(DRAFTS), undefined);
  chooseRealm(undefined);
  hold(undefined);
}

/** What follows the `#`, unless it is a place on the page. It leaves the address bar before anyone can share it. */
function takeLink(): string | undefined {
  if (!location.href.includes("#")) return undefined;
  const fragment = location.hash.slice(1);
  history.replaceState(null, "", location.pathname + location.search);
  return document.getElementById(fragment) ? undefined : fragment;
}

export function followKey({ changed, returned, broken }: Follower): void {
  let known = heldKey();

  function update(): void {
    known = heldKey();
    changed();
  }

  function compare(): void {
    if (heldKey() !== known) update();
  }

  function openLink(): boolean {
    const link = takeLink();
    if (link === undefined) return false;
    hold(isKey(link) ? link : undefined);
    if (!isKey(link)) broken();
    return true;
  }

  addEventListener(KEY_CHANGED, update);
  addEventListener("hashchange", openLink);
  addEventListener("storage", compare);
  // A phone puts a hidden tab to sleep, and it then hears of nothing.
  document.addEventListener("visibilitychange", compare);
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) (heldKey() === known ? returned : update)();
  });
  if (!openLink()) update();
}
