import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

export interface Sample {
  readonly ms: number;
  /** Peak resident memory, where it was asked for. */
  readonly mb?: number;
}

export type Trial = () => Sample | Promise<Sample>;

const REPORT_MEMORY = `data:text/javascript,process.on("exit",()=>console.error("\\npeak",process.resourceUsage().maxRSS))`;

export const CHRONICLE = resolve("lib/chronicle.js");

/** Times one whole process of this same Node. */
export function timed(cwd: string, args: readonly string[], env: Record<string, string> = {}): Sample {
  const start = performance.now();
  const { status, stderr, stdout } = spawnSync(process.execPath, args, {
    cwd,
    env: { ...process.env, ASTRO_TELEMETRY_DISABLED: "1", ...env },
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const ms = performance.now() - start;
  if (status !== 0) throw new Error(`${args.join(" ")} failed in ${cwd}:\n${(stdout + stderr).slice(-2000)}`);
  const peak = /^peak (\d+)/m.exec(stderr)?.[1];
  return peak ? { ms, mb: Number(peak) / 1024 } : { ms };
}

export const weighed = (cwd: string, args: readonly string[], env?: Record<string, string>): Sample =>
  timed(cwd, ["--import", REPORT_MEMORY, ...args], env);

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/** Medians of interleaved rounds, after one to warm up, so that a busy moment slows every trial alike. */
export async function compare<Name extends string>(
  rounds: number,
  trials: Record<Name, Trial>,
): Promise<Record<Name, Required<Sample>>> {
  const entries = Object.entries<Trial>(trials).map(([name, trial]) => ({ name, trial, samples: [] as Sample[] }));
  for (let round = 0; round <= rounds; round++) {
    for (const { trial, samples } of entries) {
      const sample = await trial();
      if (round > 0) samples.push(sample);
    }
  }
  const medians = entries.map(({ name, samples }) => [
    name,
    { ms: median(samples.map(({ ms }) => ms)), mb: median(samples.map(({ mb = 0 }) => mb)) },
  ]);
  return Object.fromEntries(medians);
}
