import { boxOf, unseal } from "../../core/chronicle/seal.ts";
import { required } from "./elements.ts";
import { followKey, forgetKey, heldKey } from "./key.ts";
import { chooseRealm } from "./realm.ts";

type Trouble = "keyless" | "refused" | "early" | "unreachable" | "insecure";

const letter = required("#letter");
const turns = required<HTMLSelectElement>("#dispatch-turn");
const latest = turns.value;
/** Counts the attempts, so that a slow one cannot overtake a later one. */
let attempts = 0;

function announce(state: Trouble | "opening" | undefined): void {
  for (const message of document.querySelectorAll<HTMLElement>(".envelope [data-state]")) {
    message.hidden = message.dataset.state !== state;
  }
  required("#keyring").hidden = heldKey() === undefined;
}

async function fetched(key: string, turn: string): Promise<{ html: string } | Trouble> {
  // An open turn's dispatch changes under the same address.
  const response = await fetch(`${await boxOf(key)}/${turn}.bin`, { cache: "no-cache" });
  if (!response.ok) return response.status >= 500 ? "unreachable" : "refused";
  return unseal(key, new Uint8Array(await response.arrayBuffer())).then(
    (html) => ({ html }),
    () => "refused",
  );
}

async function dispatchOf(key: string | undefined, turn: string): Promise<{ html: string } | Trouble> {
  if (key === undefined) return "keyless";
  if (!isSecureContext) return "insecure";
  const result = await fetched(key, turn);
  if (result !== "refused" || turn === latest) return result;
  // A key that opens the latest turn is sound: its player had not joined yet.
  const newest = await fetched(key, latest);
  return typeof newest === "string" ? newest : "early";
}

function close(state: Trouble | "opening"): void {
  attempts++;
  letter.replaceChildren();
  announce(state);
}

async function open(): Promise<void> {
  close("opening");
  const [attempt, key] = [attempts, heldKey()];
  const result = await dispatchOf(key, turns.value).catch((): Trouble => "unreachable");
  if (attempt !== attempts || key !== heldKey()) return;
  if (typeof result === "string") return announce(result);
  // Unlike innerHTML, this runs the script that brings its map to life.
  letter.replaceChildren(document.createRange().createContextualFragment(result.html));
  chooseRealm(required("[data-addressee]").dataset.addressee);
  announce(undefined);
}

turns.addEventListener("change", open);
required("#forget").addEventListener("click", forgetKey);
// Back shows a page as it was left, before any script can ask whose turn it is on this device.
addEventListener("pagehide", () => close("opening"));
followKey({
  changed() {
    turns.value = latest;
    open();
  },
  returned: open,
  broken: () => close("refused"),
});
