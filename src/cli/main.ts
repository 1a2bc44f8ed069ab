import { languageAround } from "../node/campaigns/locate.ts";
import { reportFailure } from "./failure.ts";
import { runCommand } from "./program.ts";
import { type Host, Terminal } from "./terminal.ts";

/** Runs `chronicle` with these arguments, and gives its exit code. Only a bug of ours is thrown. */
export async function main(args: readonly string[], host: Host): Promise<number> {
  const terminal = new Terminal(host);
  try {
    terminal.language = languageAround(host.cwd) ?? host.language;
    return await runCommand(args, terminal);
  } catch (thrown) {
    if (reportFailure(terminal, thrown)) return 1;
    throw thrown;
  }
}
