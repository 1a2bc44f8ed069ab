/** What this device remembers. A browser may refuse storage altogether, and the site must still work. */

/** Without storage, a choice lasts until the page is left. */
const unstored = new Map<string, string | undefined>();
addEventListener("pagehide", () => unstored.clear());

export function recall(name: string): string | undefined {
  try {
    return unstored.get(name) ?? localStorage.getItem(`chronicle:${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** With no value, it forgets. */
export function remember(name: string, value: string | undefined): void {
  try {
    localStorage.removeItem(`chronicle:${name}`);
    if (value) localStorage.setItem(`chronicle:${name}`, value);
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
}

/** The name of something remembered for this campaign alone. */
export const ofCampaign = (name: string): string => `${document.documentElement.dataset.campaign}:${name}`;
