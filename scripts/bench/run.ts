import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { cold, extras, others } from "./builds.ts";
import { commands } from "./commands.ts";
import { desk } from "./desk.ts";
import { features } from "./features.ts";
import { phone } from "./phone.ts";
import { growth, week } from "./weeks.ts";

const PARTS: Record<string, (rounds: number) => Promise<void>> = {
  week,
  cold,
  growth,
  commands,
  desk,
  others,
  extras,
  phone,
  features,
};

const { values, positionals } = parseArgs({
  options: { rounds: { type: "string", default: "3" } },
  allowPositionals: true,
});
const unknown = positionals.find((name) => !(name in PARTS));
if (unknown) throw new Error(`The benchmark has no part "${unknown}". Its parts are ${Object.keys(PARTS).join(", ")}.`);
if (Number.parseInt(process.versions.node, 10) < 24)
  throw new Error("Run the benchmark on Node 24: stock Astro refuses Node 20.");

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores\n`);
for (const [name, part] of Object.entries(PARTS)) {
  if (positionals.length === 0 || positionals.includes(name)) await part(Number(values.rounds));
}
