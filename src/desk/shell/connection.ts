import type { CallName, Input, Output } from "../../node/desk/calls/index.ts";
import { answerIn, type Circumstances, type Failure, pack, VERSION } from "../../node/desk/wire.ts";
import { Store } from "./store.ts";

export type Result<T> =
  | { readonly answer: T; readonly failure?: undefined }
  | { readonly answer?: undefined; readonly failure: Failure | Stopped };

interface Stopped {
  readonly kind: "stopped";
}

/** Goes up whenever what the page shows may be out of date. */
export const edition = new Store(0);
export const isStopped = new Store(false);
/** How many actions are under way or in line. */
export const pending = new Store(0);

/** The version of the files that the page shows. */
let seen = "";
let line: Promise<unknown> = Promise.resolve();

async function post<Name extends CallName>(
  name: Name,
  input: Input<Name>,
  circumstances: Circumstances,
): Promise<Result<Output<Name>> & { version?: string | null }> {
  try {
    const response = await fetch(`calls/${name}?${new URLSearchParams({ ...circumstances })}`, {
      method: "POST",
      body: pack(input),
    });
    const version = response.headers.get(VERSION);
    return response.ok
      ? { version, answer: (await answerIn(response)) as Output<Name> }
      : { version, failure: await response.json() };
  } catch {
    return { failure: { kind: "stopped" } };
  }
}

export const ask: <Name extends CallName>(
  name: Name,
  input: Input<Name>,
  circumstances: Circumstances,
) => Promise<Result<Output<Name>>> = post;

/** Actions go one at a time, each knowing what the one before left. Then the page asks all its questions again. */
export function send<Name extends CallName>(
  name: Name,
  input: Input<Name>,
  circumstances: Circumstances,
): Promise<Result<Output<Name>>> {
  pending.value++;
  const sent = line.then(async () => {
    const result = await post(name, input, { ...circumstances, seen });
    seen = result.version ?? seen;
    pending.value--;
    edition.value++;
    return result;
  });
  line = sent;
  return sent;
}

/** Follows the files while the tab is in sight: a browser allows a server few connections. */
export function followFiles(): void {
  let versions: EventSource | undefined;
  function listen(): void {
    versions?.close();
    if (document.hidden) return;
    versions = new EventSource("versions");
    versions.onerror = () => (isStopped.value = true);
    versions.onmessage = ({ data }) => {
      isStopped.value = false;
      if (data === seen) return;
      seen = data;
      if (pending.value === 0) edition.value++;
    };
    // Another tab may have changed what is in no file, such as who may see secrets.
    if (seen) edition.value++;
  }
  document.addEventListener("visibilitychange", listen);
  listen();
}
