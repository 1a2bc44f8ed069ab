/** What this device remembers. A browser may refuse storage altogether, and the site must still work. */

export function recall(name: string): string | undefined {
  try {
    return localStorage.getItem(`chronicle:${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** With no value, it forgets. */
export function remember(name: string, value: string | undefined): void {
  try {
    if (value) localStorage.setItem(`chronicle:${name}`, value);
    else localStorage.removeItem(`chronicle:${name}`);
  } catch {
    // The choice then lasts as long as the page.
  }
}

/** The name of something remembered for this campaign alone. */
export const ofCampaign = (name: string): string => `${document.documentElement.dataset.campaign}:${name}`;
