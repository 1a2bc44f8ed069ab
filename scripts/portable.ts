/** Makes a folder that runs the desk on any computer of this kind, with nothing installed: `npm run portable -- [FOLDER]`. */
import { resolve } from "node:path";
import { makePortable } from "./portable-folder.ts";

const folder = resolve(process.env.INIT_CWD ?? ".", process.argv[2] ?? "portable/Campaign Chronicle");

try {
  await makePortable(folder);
  console.log(`Made ${folder}\nCopy it to a stick, or to any ${process.platform} ${process.arch} computer.`);
} catch (thrown) {
  console.error(thrown instanceof Error ? thrown.message : thrown);
  process.exitCode = 1;
}
