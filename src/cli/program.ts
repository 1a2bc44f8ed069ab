import { CommanderError, Option, Command as Program } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { Spelling } from "../core/input/words/spelling.ts";
import type { Value } from "../core/language/phrase.ts";
import { Refusal } from "../core/language/refusal.ts";
import type { Command } from "./command.ts";
import { COMMANDS } from "./commands.ts";
import { PLACEHOLDERS, says, TITLES } from "./messages/program.ts";
import type { Terminal } from "./terminal.ts";

const lines = (examples: readonly string[]): string => examples.map((example) => `  chronicle ${example}`).join("\n");

/** Commander complains in English only, so its complaints are told again from their codes. */
function complaint({ code, message }: CommanderError, name: string): Value {
  const what = /'([^']*)'/.exec(message)?.[1] ?? "";
  if (code === "commander.unknownOption") return says.unknownFlag({ what, name });
  if (code === "commander.excessArguments") return says.tooManyArguments({ name });
  return says.missingArgument({ what, name });
}

/** `[campaign]` and `<number>` in the terminal's language. */
const localised = (terminal: Terminal, text: string): string =>
  text.replace(/(?<=[[<])[a-z-]+(?=[\]>.])/g, (name) => (terminal.language === "fr" && PLACEHOLDERS[name]) || name);

/** Commander would keep the last of a flag's values, and drop the others without a word. */
function gathering(flag: string, { repeatable }: Command): (value: string, before: unknown) => string | string[] {
  const [name = flag] = /--[\w-]+/.exec(flag) ?? [];
  return (value, before) => {
    if (repeatable?.includes(name)) return [...((before ?? []) as string[]), value];
    if (typeof before !== "string" || before === value) return value;
    throw new Refusal(says.givenTwice({ flag: name, first: before, second: value }));
  };
}

function declare(program: Program, name: string, command: Command, terminal: Terminal): Program {
  const declared = program.command(name).description(terminal.words(command.summary));
  for (const [argument, help] of Object.entries(command.arguments))
    declared.argument(localised(terminal, argument), terminal.words(help));
  for (const [flag, help] of Object.entries(command.flags)) {
    const option = new Option(localised(terminal, flag), terminal.words(help));
    declared.addOption(option.isBoolean() ? option : option.argParser(gathering(flag, command)));
  }
  return declared.addHelpText("after", `\n${terminal.words(says.examples())}\n${lines(command.examples)}`);
}

/** Runs a command line, and gives its exit code. */
export async function runCommand(args: readonly string[], terminal: Terminal): Promise<number> {
  const [name = "help"] = args;
  const isKnown = Object.hasOwn(COMMANDS, name);
  const wanted = name === "help" ? (args[1] ?? name) : name;
  if (!Object.hasOwn(COMMANDS, wanted) && wanted !== "help" && !wanted.startsWith("-")) {
    throw new Refusal(new Spelling(says.aCommand(), Object.keys(COMMANDS)).unknown(wanted));
  }
  const program = new Program("chronicle")
    .description(terminal.words(says.summary()))
    .version(manifest.version, "--version", terminal.words(says.version()))
    .helpOption("-h, --help", terminal.words(says.help()))
    .helpCommand(localised(terminal, "help [command]"), terminal.words(says.help()))
    .configureHelp({
      styleTitle: (title) => terminal.words(TITLES[title] ?? title),
      styleUsage: (usage) => localised(terminal, usage),
      // With their arguments, the names would leave no room for what each command does.
      subcommandTerm: (command) => command.name(),
    })
    .configureOutput({ writeOut: terminal.host.stdout, writeErr: terminal.host.stdout, outputError() {} })
    .exitOverride();
  let exitCode = 0;
  for (const [key, load] of Object.entries(COMMANDS).filter(([key]) => !isKnown || key === name)) {
    const { command } = await load();
    const declared = declare(program, key, command, terminal).action(async () => {
      exitCode = (await command.run(terminal, declared.args, declared.opts())) ?? 0;
    });
  }
  try {
    await program.parseAsync(args.length > 0 ? args : ["help"], { from: "user" });
  } catch (thrown) {
    if (!(thrown instanceof CommanderError)) throw thrown;
    if (thrown.exitCode !== 0 && thrown.code !== "commander.help")
      throw new Refusal(complaint(thrown, isKnown ? `${name} ` : ""));
    return thrown.exitCode;
  }
  return exitCode;
}
