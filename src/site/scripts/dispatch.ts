import { boxOf, isKey, unseal } from "../../chronicle/seal.ts";
import { required } from "./elements.ts";
import { ofCampaign, recall, remember } from "./memory.ts";
import { chooseRealm } from "./realm.ts";

type Trouble = "keyless" | "refused" | "unreachable" | "insecure";

const letter = required("#letter");
const turns = required<HTMLSelectElement>("#dispatch-turn");
let key = recall(ofCampaign("key"));
/** Counts the attempts, so that a slow one cannot overtake a later one. */
let attempts = 0;

function announce(state: Trouble | "opening" | undefined): void {
  for (const message of document.querySelectorAll<HTMLElement>(".envelope [data-state]")) {
    message.hidden = message.dataset.state !== state;
  }
  required("#keyring").hidden = key === undefined;
}

async function fetched(tried: string | undefined): Promise<{ html: string } | Trouble> {
  if (tried === undefined) return "keyless";
  if (!isSecureContext) return "insecure";
  if (!isKey(tried)) return "refused";
  // An open turn's dispatch changes under the same address.
  const response = await fetch(`${await boxOf(tried)}/${turns.value}.bin`, { cache: "no-cache" });
  if (!response.ok) return response.status >= 500 ? "unreachable" : "refused";
  return unseal(tried, new Uint8Array(await response.arrayBuffer())).then(
    (html) => ({ html }),
    () => "refused",
  );
}

/** A key is kept only once it has opened something, so that a broken link cannot displace a good one. */
async function open(tried: string | undefined): Promise<void> {
  const attempt = ++attempts;
  letter.replaceChildren();
  announce("opening");
  const result = await fetched(tried).catch((): Trouble => "unreachable");
  if (attempt !== attempts) return;
  if (typeof result === "string") return announce(result);
  key = tried;
  remember(ofCampaign("key"), key);
  // Unlike innerHTML, this runs the script that brings its map to life.
  letter.replaceChildren(document.createRange().createContextualFragment(result.html));
  chooseRealm(required("[data-addressee]").dataset.addressee);
  announce(undefined);
}

/** The key of a personal link, which is taken out of the address bar before anyone can share it by mistake. */
function linkedKey(): string | undefined {
  const fragment = location.hash.slice(1);
  if (!fragment || document.getElementById(fragment)) return undefined;
  history.replaceState(null, "", location.pathname + location.search);
  return fragment;
}

turns.addEventListener("change", () => open(key));
required("#forget").addEventListener("click", () => {
  key = undefined;
  remember(ofCampaign("key"), key);
  open(key);
});
addEventListener("hashchange", () => {
  const linked = linkedKey();
  if (linked) open(linked);
});
open(linkedKey() ?? key);
