import type { BoardDifference, HistoryIndex, MapSetting } from "../history.ts";
import type { Atlas, OpenAtlas } from "./atlas.ts";

export interface Sources {
  readonly atlas: string;
  readonly contents: string;
  /** The way up to the site's root. */
  readonly root: string;
}

/** Runs a classic script, and takes what it leaves on its element. */
const delivered = <Result>(src: string): Promise<Result> =>
  new Promise((resolve, reject) => {
    const script: HTMLScriptElement & { delivers?: Result } = document.createElement("script");
    script.onload = () => (script.delivers ? resolve(script.delivers) : reject(new Error(src)));
    script.onerror = reject;
    script.src = src;
    document.head.append(script);
  });

/** An old turn's page is never written again, so it cannot name the newest contents. It asks past every cache. */
export const loadContents = ({ contents }: Sources): Promise<HistoryIndex> => delivered(`${contents}?${Date.now()}`);

export async function loadAtlas(sources: Sources): Promise<Atlas> {
  const { atlas, root } = sources;
  const [open, contents] = await Promise.all([delivered<OpenAtlas>(atlas), loadContents(sources)]);
  const [setting, ...spans] = await Promise.all([
    delivered<MapSetting>(root + contents.setting),
    ...contents.spans.map((span) => delivered<BoardDifference[]>(root + span)),
  ]);
  return open(setting, spans.flat(), root);
}
