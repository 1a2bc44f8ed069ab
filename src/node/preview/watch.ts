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
  // Raw events come soonest and miss no write; `add` tells of files in a new folder. After an error, reading says what is wrong.
  watcher.on("raw", stir).on("add", stir).on("error", stir);
  return () => {
    clearTimeout(timer);
    return watcher.close();
  };
}
