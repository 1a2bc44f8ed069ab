import { writeFile } from "node:fs/promises";
import { pickIcons } from "./pick-icons.ts";

await writeFile("src/drawing/icons.json", `${JSON.stringify(pickIcons(), null, 2)}\n`);
