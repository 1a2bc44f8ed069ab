import { compileCommand } from "./compile-command.ts";
import { compileDesk } from "./compile-desk.ts";
import { compileTheme } from "./compile-theme.ts";
import { writeLicences } from "./licences.ts";

await compileTheme();
await compileDesk();
await compileCommand();
writeLicences();
