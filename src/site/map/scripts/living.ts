import { LivingMap } from "./figure.ts";
import { enableInspector } from "./inspector.ts";
import { enableLights } from "./lights.ts";
import { enableTimeline } from "./timeline.ts";

for (const root of document.querySelectorAll<HTMLElement>("[data-map]:not(.is-alive)")) {
  const figure = new LivingMap(root);
  enableInspector(figure);
  enableLights(figure);
  if (root.querySelector(".map-timeline")) enableTimeline(figure);
  root.classList.add("is-alive");
}
