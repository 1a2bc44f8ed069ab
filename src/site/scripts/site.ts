import { enableLightbox } from "./lightbox.ts";
import { followRealm } from "./realm.ts";
import { restoreScheme, switchScheme } from "./scheme.ts";

// This much runs before the page is painted, so that nothing flashes.
document.documentElement.classList.add("js");
restoreScheme();

document.addEventListener("DOMContentLoaded", () => {
  followRealm();
  enableLightbox();
  document.querySelector(".scheme")?.addEventListener("click", switchScheme);
  document.querySelector("[data-print]")?.addEventListener("click", () => print());
});

// Paper cannot be unfolded, or scrolled to the photos that have not loaded yet.
addEventListener("beforeprint", () => {
  for (const fold of document.querySelectorAll<HTMLDetailsElement>(".rule-table")) fold.open = true;
  for (const image of document.images) image.loading = "eager";
});
