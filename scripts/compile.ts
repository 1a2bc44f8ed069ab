import { compileCommand } from "./compile-command.ts";
import { compileTheme } from "./compile-theme.ts";

await compileTheme();
await compileCommand();
