import { AsyncLocalStorage } from "node:async_hooks";
import { spawn } from "node:child_process";
import { buffer, text } from "node:stream/consumers";
import { Refusal } from "../../core/language/refusal.ts";
import { errorCodeOf } from "../files/paths.ts";
import { says } from "./messages.ts";

/** Set inside a git hook, these would aim our commands at the GM's own repository. */
const OF_A_REPOSITORY =
  /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|NAMESPACE|(?:ALTERNATE_)?OBJECT_DIRECTOR(?:Y|IES))$/;

/** Git and ssh then fail where they would have asked in the terminal. A sign-in window can still open. */
const NO_QUESTIONS = { GIT_TERMINAL_PROMPT: "0", GIT_ASKPASS: "", SSH_ASKPASS: "false", SSH_ASKPASS_REQUIRE: "force" };

const stopping = new AsyncLocalStorage<AbortSignal>();

/** Does some work with nobody at the terminal. The signal stops any git that it runs. */
export const unattended = <T>(signal: AbortSignal, work: () => Promise<T>): Promise<T> => stopping.run(signal, work);

interface Outcome {
  readonly succeeded: boolean;
  readonly output: string;
  readonly bytes: Buffer;
  readonly complaint: string;
}

/** Runs git with no shell between, so that no name or address is ever read as a command. */
export async function tryGit(folder: string, words: readonly string[], input = ""): Promise<Outcome> {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OF_A_REPOSITORY.test(name)));
  const signal = stopping.getStore();
  const child = spawn("git", words, { cwd: folder, env: { ...env, ...(signal && NO_QUESTIONS) }, signal });
  // A git that stops reading has failed, and says so itself.
  child.stdin.on("error", () => {}).end(input);
  const ended = new Promise((resolve, reject) => {
    child
      .on("close", resolve)
      .on("error", (error) => reject(errorCodeOf(error) === "ENOENT" ? new Refusal(says.noGit()) : error));
  });
  const [status, bytes, complaint] = await Promise.all([ended, buffer(child.stdout), text(child.stderr)]);
  return { succeeded: status === 0, output: bytes.toString().trim(), bytes, complaint: complaint.trim() };
}

/** An address may carry a token, which has no place in a message or a file. The user of an ssh address is no secret. */
export const withoutPasswords = (words: string): string =>
  words
    .replace(/((?:https?|ftps?):\/\/)[^/\s]+@/gi, "$1")
    .replace(/(:\/\/[^/\s:]+):[^/\s]*@/g, "$1@")
    .replace(/(https?:\/\/[^\s?#]+)[?#][^\s']*/gi, "$1");

export class GitFailure extends Refusal {
  /** In git's own words. */
  readonly detail: string;

  constructor(detail: string) {
    super(says.gitFailed({ detail }));
    this.detail = detail;
  }
}

export async function git(folder: string, words: readonly string[], input = ""): Promise<Outcome> {
  const outcome = await tryGit(folder, words, input);
  if (!outcome.succeeded) throw new GitFailure(withoutPasswords(outcome.complaint));
  return outcome;
}
