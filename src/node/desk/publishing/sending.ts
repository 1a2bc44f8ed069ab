import { Refusal } from "../../../core/language/refusal.ts";
import type { BuildListener } from "../../campaigns/publishing/building.ts";
import { lastPublication, packForUpload, publish } from "../../campaigns/publishing/publication.ts";
import { WouldErase } from "../../git/branch.ts";
import { GitFailure, unattended, withoutPasswords } from "../../git/git.ts";
import type { Desk } from "../desk.ts";
import { says } from "../messages/publish.ts";
import type { OpenSite } from "../site.ts";

/** Time enough to sign in, and to send a season's photos over a poor line. */
const PATIENCE_MINUTES = 30;

/** The screen has shown the warnings already. */
const UNHEARD: BuildListener = { warned() {}, built() {} };

/** Git's words are matched in English. In another language, the GM is shown them with every way out. */
const TROUBLES = {
  signIn: /terminal prompts disabled|could not read (?:username|password)|authentication failed|permission|: 40[13]/i,
  notFound: /not found|does not (?:exist|appear to be a git repository)/i,
  offline: /could not resolve|failed to connect|couldn't connect|timed out|unreachable/i,
};

export type Trouble = keyof typeof TROUBLES | "other";

export type Sent =
  | { readonly outcome: "published" }
  | { readonly outcome: "wouldErase"; readonly losses: readonly string[] }
  | { readonly outcome: "failed"; readonly trouble: Trouble; readonly detail: string };

export interface Sending {
  readonly remote?: string | undefined;
  readonly branch?: string | undefined;
  readonly token?: string | undefined;
  readonly mayErase?: boolean | undefined;
}

const underWay = new WeakMap<OpenSite, AbortController>();

export const stopSending = ({ site }: Desk): void => underWay.get(site)?.abort();

/** Hosts take a token for a password, under any name. One that was given before serves again for the same address. */
function signed(root: string, { remote, token }: Sending): string | undefined {
  const last = lastPublication(root).remote;
  const address = remote === undefined || remote === withoutPasswords(last ?? "") ? last : remote;
  if (!token || !address || !/^https?:/i.test(address) || !URL.canParse(address)) return address;
  const url = new URL(address);
  url.username ||= "token";
  url.password = token;
  return url.href;
}

function troubleIn(detail: string): Trouble {
  const troubles = ["signIn", "offline", "notFound"] as const;
  return troubles.find((trouble) => TROUBLES[trouble].test(detail)) ?? "other";
}

/** Publishes by git. What the GM can answer on the screen is given back, not thrown. */
export async function send(desk: Desk, sending: Sending): Promise<Sent> {
  const { root, language, site } = desk;
  const { branch, mayErase } = sending;
  const options = { remote: signed(root, sending), branch, mayErase, cwd: root, language };
  const stopper = new AbortController();
  const timer = setTimeout(() => stopper.abort(), PATIENCE_MINUTES * 60_000);
  underWay.set(site, stopper);
  try {
    await unattended(stopper.signal, () => publish(root, options, UNHEARD));
    return { outcome: "published" };
  } catch (thrown) {
    if (stopper.signal.aborted) throw new Refusal(says.stopped());
    if (thrown instanceof WouldErase)
      return { outcome: "wouldErase", losses: thrown.losses.map((one) => desk.words(one)) };
    if (thrown instanceof GitFailure)
      return { outcome: "failed", trouble: troubleIn(thrown.detail), detail: thrown.detail };
    throw thrown;
  } finally {
    clearTimeout(timer);
  }
}

export const pack = ({ root, language }: Desk): Promise<Uint8Array> => packForUpload(root, language, UNHEARD);
