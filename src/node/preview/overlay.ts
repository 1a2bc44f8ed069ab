import { escaped } from "../../drawing/svg.ts";

/** What is wrong with the sources, already worded. */
export interface Notice {
  readonly heading: string;
  readonly text: string;
  /** An error is shown at once; a warning, when it is asked for. */
  readonly isGrave: boolean;
}

export const CHANGES = ".preview/changes";

/** It listens only while it is seen, because a browser allows a server few connections. */
const SCRIPT = `const { base, version } = document.currentScript.dataset;
let changes;
function listen() {
  changes?.close();
  if (document.hidden) return;
  changes = new EventSource(base + "${CHANGES}");
  changes.onmessage = ({ data }) => data !== version && location.reload();
}
document.addEventListener("visibilitychange", listen);
listen();
`;

const STYLE = `#preview-notice {
  position: fixed; inset: auto 0 0; z-index: 10000; max-height: 70vh; margin: 0; padding: 0.75rem 1.25rem; overflow: auto;
  border-top: 4px solid #e0a526; background: #1d1a17; color: #f4efe6; font: 15px/1.5 system-ui, sans-serif;
}
#preview-notice.grave { border-color: #f0604d; }
#preview-notice summary { color: inherit; font: inherit; font-weight: 600; cursor: pointer; }
#preview-notice pre { all: revert; font: 14px/1.5 ui-monospace, Consolas, monospace; white-space: pre-wrap; }
`;

export const OVERLAY_FILES: ReadonlyMap<string, string> = new Map([
  [".preview/reload.js", SCRIPT],
  [".preview/notice.css", STYLE],
]);

function noticeHtml({ heading, text, isGrave }: Notice, base: string): string {
  return `<link rel="stylesheet" href="${base}.preview/notice.css">
<details id="preview-notice"${isGrave ? ' class="grave" open' : ""}>
<summary>${escaped(heading)}</summary><pre>${escaped(text)}</pre></details>`;
}

/** A page that reloads itself when the sources are no longer of this version, with any notice laid over it. */
export function overlaid(html: string, base: string, version: string, notice: Notice | undefined): string {
  const script = `<script src="${base}.preview/reload.js" data-base="${base}" data-version="${version}"></script>`;
  const end = html.includes("</body>") ? html.lastIndexOf("</body>") : html.length;
  return html.slice(0, end) + (notice ? noticeHtml(notice, base) : "") + script + html.slice(end);
}
