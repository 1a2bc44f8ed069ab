import { compileCommand } from "./compile-command.ts";
import { compileTheme } from "./compile-theme.ts";
import { writeLicences } from "./licences.ts";

await compileTheme();
await compileCommand();
writeLicences();
