import type { JSX } from "preact";
import { isEditable } from "../../core/input/files/names.ts";
import { useSay } from "../../orders/speech.ts";
import { Answer } from "../controls/Answer.tsx";
import { Faults } from "../controls/Faults.tsx";
import { Spread } from "../controls/Spread.tsx";
import { useQuestion } from "../shell/calls.ts";
import { useDesk } from "../shell/context.ts";
import { FileEditor } from "./FileEditor.tsx";
import { FileList } from "./FileList.tsx";
import { FileTools } from "./FileTools.tsx";
import { says } from "./messages.ts";
import "./files.css";

function OpenFile({ file, exists }: { readonly file: string; readonly exists: boolean }): JSX.Element {
  const { campaign, route } = useDesk();
  const say = useSay();
  const asked = useQuestion("files.read", isEditable(file) ? { file } : undefined);
  const faults = campaign?.faults.filter((fault) => fault.file === file) ?? [];
  return (
    <div class="open-file stack">
      <header class="file-head">
        <h2>{file.replace(`content/${route.campaign}/`, "")}</h2>
        {exists && <FileTools file={file} />}
      </header>
      {(asked.failure?.kind === "secret" || !isEditable(file)) && <Faults faults={faults} isPlain />}
      {!isEditable(file) && <p class="aside">{say(says.notText())}</p>}
      <Answer to={asked}>{({ text }) => <FileEditor file={file} saved={text} />}</Answer>
    </div>
  );
}

/** Any source file, for what no other screen can do, and for mending errors. */
export function FilesScreen(): JSX.Element {
  const { campaign, route } = useDesk();
  const say = useSay();
  const { file } = route.at;
  return (
    <Answer to={useQuestion("files.list", {})}>
      {(files) => (
        <Spread left={<FileList files={files} />}>
          {file ? (
            <OpenFile key={file} file={file} exists={files.includes(file)} />
          ) : (
            <div class="stack">
              <p class="preamble">{say(says.about())}</p>
              <Faults faults={campaign?.faults ?? []} />
            </div>
          )}
        </Spread>
      )}
    </Answer>
  );
}
