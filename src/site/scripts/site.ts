import { enableLightbox } from "./lightbox.ts";
import { followRealm } from "./realm.ts";
import { restoreScheme, switchScheme } from "./scheme.ts";

// This much runs before the page is painted, so that nothing flashes.
document.documentElement.classList.add("js");
restoreScheme();

/** A link to a folded table is a wish to read it. */
function unfoldTarget(): void {
  const target = document.getElementById(location.hash.slice(1));
  if (target instanceof HTMLDetailsElement) target.open = true;
}
addEventListener("hashchange", unfoldTarget);

async function printWhenLoaded(): Promise<void> {
  document.body.setAttribute("aria-busy", "true");
  await Promise.allSettled(Array.from(document.images, (image) => image.decode()));
  document.body.removeAttribute("aria-busy");
  print();
}

document.addEventListener("DOMContentLoaded", () => {
  followRealm();
  unfoldTarget();
  enableLightbox();
  document.querySelector(".scheme")?.addEventListener("click", switchScheme);
  document.querySelector("[data-print]")?.addEventListener("click", printWhenLoaded);
});

// Paper cannot be unfolded, or scrolled to the photos that have not loaded yet.
addEventListener("beforeprint", () => {
  for (const fold of document.querySelectorAll<HTMLDetailsElement>(".rule-table")) fold.open = true;
  for (const image of document.images) image.loading = "eager";
});
