import { ofCampaign, recall, remember } from "./memory.ts";

function mark(realm: string | undefined): void {
  for (const element of document.querySelectorAll<HTMLElement>("[data-realm]")) {
    element.classList.toggle("mine", element.dataset.realm === realm);
  }
}

export function chooseRealm(realm: string | undefined): void {
  remember(ofCampaign("realm"), realm);
  mark(realm);
  document.dispatchEvent(new CustomEvent("chronicle:realm", { detail: realm }));
}

export function followRealm(): void {
  mark(recall(ofCampaign("realm")));
  for (const choice of document.querySelectorAll<HTMLElement>("[data-pick]")) {
    choice.addEventListener("click", (event) => {
      event.preventDefault();
      chooseRealm(choice.dataset.pick || undefined);
      // What was clicked has just been hidden, and the keyboard must not lose its place.
      document
        .querySelector<HTMLElement>(choice.dataset.pick ? ".briefing.mine" : ".picker a")
        ?.focus({ preventScroll: true });
    });
  }
}
