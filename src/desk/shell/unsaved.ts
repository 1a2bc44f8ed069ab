import { useEffect, useState } from "preact/hooks";
import type { Typed } from "../../node/desk/calls/unsaved.ts";
import { recall, remember } from "../../site/scripts/memory.ts";
import { ask } from "./connection.ts";
import { useDesk } from "./context.ts";
import { Store, useStore } from "./store.ts";

/** By key. `null` is a text that is no longer to be kept. */
type Texts = Readonly<Record<string, Typed | null>>;

const texts = new Store<Texts>({});
let isSending = false;

/** What the server has not taken yet waits in the browser, should the desk stop first. */
const waitingIn = (site: string): Texts => JSON.parse(recall(`unsaved:${site}`) ?? "{}");
const setWaiting = (site: string, waiting: Texts): void => remember(`unsaved:${site}`, JSON.stringify(waiting));

async function sendWaiting(site: string): Promise<void> {
  const [first] = Object.entries(waitingIn(site));
  if (isSending || !first) return;
  const [key, typed] = first;
  isSending = true;
  const { failure } = await ask("unsaved.keep", { key, typed: typed ?? undefined }, {});
  isSending = false;
  if (failure) return;
  const { [key]: now, ...others } = waitingIn(site);
  if (JSON.stringify(now) === JSON.stringify(typed)) setWaiting(site, others);
  return sendWaiting(site);
}

async function recover(site: string): Promise<void> {
  const [before, waiting] = [texts.value, waitingIn(site)];
  const { answer } = await ask("unsaved.all", {}, {});
  const kept = answer ? Object.fromEntries(answer.map(({ key, ...typed }) => [key, typed])) : before;
  const typedMeanwhile = Object.entries(texts.value).filter(([key, typed]) => typed !== before[key]);
  texts.value = { ...kept, ...waiting, ...Object.fromEntries(typedMeanwhile) };
  void sendWaiting(site);
}

/** Before any screen is shown, and again on coming back from another tab, so as to go on with its text and not replace it. */
export function recoverUnsaved(site: string): Promise<void> {
  addEventListener("focus", () => recover(site));
  return recover(site);
}

export interface Unsaved {
  /** What is being typed, or else the saved text. */
  readonly text: string;
  /** The saved text that the typing started from. Give it as a change's `before`. */
  readonly base: string;
  readonly isChanged: boolean;
  /** The saved text has changed under the typing. */
  readonly isOutdated: boolean;
  set(text: string, base?: string): void;
  /** Runs the action that puts it in place of the saved text. If that succeeds, only what was typed meanwhile is still unsaved. */
  save<T>(act: () => Promise<T | undefined>): Promise<T | undefined>;
  /** Goes back to the saved text. */
  forget(): void;
}

/** A text that survives a closed tab or a stopped desk until it is saved. Its name is its own within the campaign. */
export function useUnsaved(name: string, given = ""): Unsaved {
  const { site, route } = useDesk();
  const key = `${route.campaign}/${name}`;
  // What was saved stands in for the old text until the new one is given, so that the editor does not flash back.
  const [justSaved, setJustSaved] = useState<{ key: string; text: string; over: string }>();
  useEffect(() => setJustSaved(undefined), [given]);
  const saved = justSaved?.key === key && justSaved.over === given ? justSaved.text : given;
  const { text, base } = useStore(texts)[key] ?? { text: saved, base: saved };
  function keep(typed: Typed | null): void {
    texts.value = { ...texts.value, [key]: typed };
    setWaiting(site.id, { ...waitingIn(site.id), [key]: typed });
    void sendWaiting(site.id);
  }
  const isChanged = text !== saved;
  const start = isChanged ? base : saved;
  return {
    text,
    base: start,
    isChanged,
    isOutdated: start !== saved,
    set: (next, from = start) => keep(next === saved ? null : { text: next, base: from }),
    async save(act) {
      const done = await act();
      if (!done) return undefined;
      const typed = texts.value[key];
      setJustSaved({ key, text, over: given });
      keep(typed && typed.text !== text ? { text: typed.text, base: text } : null);
      return done;
    },
    forget: () => keep(null),
  };
}

/** The names under which something is being typed. */
export function useUnsavedNames(): string[] {
  const [prefix, all] = [`${useDesk().route.campaign}/`, useStore(texts)];
  return Object.keys(all).flatMap((key) => (all[key] && key.startsWith(prefix) ? key.slice(prefix.length) : []));
}

/** Tells whether something is being typed under a name. */
export function useIsUnsaved(): (name: string) => boolean {
  const names = useUnsavedNames();
  return (name) => names.includes(name);
}
