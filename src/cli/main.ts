import { Unreadable } from "../input/problem.ts";
import { languageAround } from "./locate.ts";
import { says } from "./messages/program.ts";
import { reportProblems } from "./problems.ts";
import { dispatch } from "./program.ts";
import { type Host, Stop, Terminal } from "./terminal.ts";

/** Runs `chronicle` with these arguments, and gives its exit code. Only a bug of ours is thrown. */
export async function main(args: readonly string[], host: Host): Promise<number> {
  const terminal = new Terminal(host);
  try {
    terminal.language = languageAround(host.cwd) ?? host.language;
    return await dispatch(args, terminal);
  } catch (thrown) {
    const { code, syscall, path } = thrown as NodeJS.ErrnoException;
    if (thrown instanceof Unreadable) reportProblems(terminal, thrown.problems);
    else if (thrown instanceof Stop) terminal.note(thrown.reason);
    else if (code && syscall) terminal.note(says.systemRefused({ path: path ?? syscall, code }));
    else throw thrown;
    return 1;
  }
}
