import { renameSync, rmSync, writeFileSync } from "node:fs";

/** Whole or not at all, and never through a link. `check` can still call it off, at the last moment, by throwing. */
export function replaceFile(path: string, data: string | Uint8Array, mode?: number, check?: () => void): void {
  const aside = `${path}.${process.pid}.tmp`;
  rmSync(aside, { force: true });
  try {
    writeFileSync(aside, data, { flag: "wx", mode, flush: true });
    check?.();
    renameSync(aside, path);
  } finally {
    rmSync(aside, { force: true });
  }
}
