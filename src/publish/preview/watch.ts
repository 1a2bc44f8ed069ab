import { once } from "node:events";
import { relative, sep } from "node:path";
import { watch } from "chokidar";

/** An editor saves in several steps. */
const SETTLING_MS = 15;
const WATCHED = ["", "content", "public"];

/** Calls back once after each burst of changes to the sources. Returns the way to stop. */
export async function watchSources(root: string, changed: () => void): Promise<() => Promise<void>> {
  const watcher = watch(root, {
    ignored: (path) => !WATCHED.includes(relative(root, path).split(sep)[0] ?? ""),
    ignoreInitial: true,
    ignorePermissionErrors: true,
    followSymlinks: false,
  });
  let timer: NodeJS.Timeout | undefined;
  const stir = (): void => {
    clearTimeout(timer);
    timer = setTimeout(changed, SETTLING_MS);
  };
  await once(watcher, "ready");
  // Only the raw events tell of a second write that follows close on the first. After an error, reading says what is wrong.
  watcher.on("all", stir).on("raw", stir).on("error", stir);
  return () => {
    clearTimeout(timer);
    return watcher.close();
  };
}
