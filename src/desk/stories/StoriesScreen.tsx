import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Contents } from "../../node/desk/stories/contents.ts";
import { useSay } from "../../orders/speech.ts";
import { Answer, Failed } from "../controls/Answer.tsx";
import { Notice } from "../controls/Notice.tsx";
import { useQuestion } from "../shell/calls.ts";
import { useDesk } from "../shell/context.ts";
import { says } from "./messages.ts";
import { Shelf } from "./Shelf.tsx";
import { nameOf, subjectAt } from "./subjects.ts";
import { Writing } from "./Writing.tsx";
import "./stories.css";

function Stories({ contents }: { readonly contents: Contents }): JSX.Element {
  const [{ route }, say] = [useDesk(), useSay()];
  const subject = subjectAt(route, contents);
  const { answer: story, failure } = useQuestion("stories.read", subject && { subject });
  return (
    <div class="story-room">
      <Shelf contents={contents} open={subject} />
      {!subject && <p class="preamble">{say(says.nothingYet())}</p>}
      <Failed failure={failure} />
      {story && <Writing key={nameOf(story.subject)} story={story} contents={contents} />}
    </div>
  );
}

export function StoriesScreen(): JSX.Element {
  const [{ route, campaign, href }, say] = [useDesk(), useSay()];
  const isSealed = campaign?.overview?.isSealed;
  const asked = useQuestion(
    "stories.contents",
    isSealed ? undefined : { turn: Number.parseInt(route.at.turn ?? "", 10) || undefined },
  );
  // A file that is dropped beside its mark would open in the desk's place.
  useEffect(() => {
    const stop = new AbortController();
    const ignore = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    };
    for (const type of ["dragover", "drop"] as const) addEventListener(type, ignore, stop);
    return () => stop.abort();
  }, []);
  if (!isSealed) return <Answer to={asked}>{(contents) => <Stories contents={contents} />}</Answer>;
  return (
    <div class="desk-page">
      <Notice>
        <p>{say(says.archived())}</p>
        <a href={href("publish")}>{say(says.toPublish())}</a>
      </Notice>
    </div>
  );
}
