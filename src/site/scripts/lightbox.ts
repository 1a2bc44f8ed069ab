import { element } from "./elements.ts";

/** An open photo is a step of the browser's history. */
const photoInHistory = (): number | undefined => history.state?.photo;

/** Opens a page's photos over it, on a strip that is swiped or stepped through with the arrow keys. Back closes it. */
export function enableLightbox(): void {
  const box = document.querySelector<HTMLDialogElement>(".lightbox");
  const strip = box?.querySelector<HTMLElement>(".strip");
  if (!box || !strip) return;
  const links = [...document.querySelectorAll<HTMLAnchorElement>(".photo > a")];
  const slideOf = (link: HTMLAnchorElement): HTMLElement => {
    const image = Object.assign(new Image(), { loading: "lazy", alt: link.querySelector("img")?.alt, src: link.href });
    return element("figure", image, element("figcaption", link.nextElementSibling?.textContent ?? ""));
  };

  const show = (index: number): void => {
    strip.replaceChildren(...links.map(slideOf));
    box.showModal();
    strip.scrollLeft = index * strip.clientWidth;
  };
  const followHistory = (): void => {
    const photo = photoInHistory();
    if (photo === undefined) box.close();
    else if (!box.open) show(photo);
  };

  links.forEach((link, index) => {
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      history.pushState({ photo: index }, "");
      show(index);
    });
  });
  box.addEventListener("close", () => {
    if (!box.open && photoInHistory() !== undefined) history.back();
  });
  addEventListener("popstate", followHistory);
  if (photoInHistory() !== undefined) followHistory();
  for (const button of box.querySelectorAll<HTMLButtonElement>("[data-by]")) {
    button.hidden = links.length < 2;
    button.addEventListener("click", () => strip.scrollBy(Number(button.dataset.by) * strip.clientWidth, 0));
  }
}
