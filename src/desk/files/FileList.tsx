import type { JSX } from "preact";
import { groupedBy } from "../../core/basics/collections.ts";
import { partsOf } from "../../core/input/files/names.ts";
import { useSay } from "../../orders/speech.ts";
import { useDesk } from "../shell/context.ts";
import { useIsUnsaved } from "../shell/unsaved.ts";
import { says } from "./messages.ts";

const inOrder = new Intl.Collator("en", { numeric: true }).compare;

/** The campaign's own files, then its folders, then the site's. Each says if it has problems or unsaved text. */
export function FileList({ files }: { readonly files: readonly string[] }): JSX.Element {
  const { campaign, route, href } = useDesk();
  const isUnsaved = useIsUnsaved();
  const say = useSay();
  const own = `content/${route.campaign}/`;
  const folders = groupedBy(
    files.filter((file) => file.startsWith(own)).sort(inOrder),
    (file) => partsOf(file.slice(own.length)).dir,
  );
  const ofSite = files.filter((file) => !file.startsWith(own)).sort(inOrder);
  const countIn = (file: string): number => campaign?.faults.filter((fault) => fault.file === file).length ?? 0;

  const list = (listed: readonly string[]): JSX.Element => (
    <ul>
      {listed.map((file) => (
        <li key={file}>
          <a href={href("files", { file })} aria-current={file === route.at.file}>
            {partsOf(file).base} {isUnsaved(file) && <small>{say(says.unsaved())}</small>}{" "}
            {countIn(file) > 0 && <small class="is-error">{say(says.faults({ count: countIn(file) }))}</small>}
          </a>
        </li>
      ))}
    </ul>
  );
  const folded = (title: string, listed: readonly string[]): JSX.Element => (
    <details key={title} open={listed.some((file) => file === route.at.file || isUnsaved(file) || countIn(file) > 0)}>
      <summary>{title}</summary>
      {list(listed)}
    </details>
  );
  return (
    <nav class="file-list" aria-label={say(says.files())}>
      {list(folders.get("") ?? [])}
      {Array.from(folders, ([folder, listed]) => folder && folded(folder, listed))}
      {ofSite.length > 0 && folded(say(says.site()), ofSite)}
    </nav>
  );
}
