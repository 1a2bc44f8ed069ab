const layersOf = (svg: Element | null): Element[] => [...(svg?.querySelector("g[id]")?.children ?? [])];

/** Shows another board in a map. The land seldom changes and is most of the work, so a layer that is the same stays. */
export function redraw(svg: Element, markup: string): void {
  const template = document.createElement("template");
  template.innerHTML = markup;
  const wanted = template.content.firstElementChild;
  const shown = layersOf(svg);
  for (const [index, layer] of layersOf(wanted).entries()) {
    if (!layer.isEqualNode(shown[index] ?? null)) shown[index]?.replaceWith(layer);
  }
  svg.setAttribute("aria-label", wanted?.getAttribute("aria-label") ?? "");
}
