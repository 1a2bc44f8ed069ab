import type { Subject } from "../../node/desk/stories/subject.ts";
import type { Typing } from "../../node/desk/stories/writing.ts";
import { useActions } from "../shell/calls.ts";
import { type Unsaved, useUnsaved } from "../shell/unsaved.ts";
import { nameOf } from "./subjects.ts";

interface StoryTyping extends Record<keyof Typing, Unsaved> {
  /** Only what differs from the saved story. */
  readonly changes: Typing;
  save(): Promise<boolean>;
  forget(): void;
}

/** Each part of a story is kept apart until it is saved, so that none overwrites what has changed in another. */
export function useTyping(subject: Subject, saved: Typing): StoryTyping {
  const [{ act }, name] = [useActions(), nameOf(subject)];
  const parts = {
    prose: useUnsaved(name, saved.prose),
    title: useUnsaved(`${name} title`, saved.title),
    author: useUnsaved(`${name} author`, saved.author),
    isDraft: useUnsaved(`${name} draft`, saved.isDraft ? "yes" : ""),
  };
  const { prose, title, author, isDraft } = parts;
  const changes: Typing = {
    ...(prose.isChanged && { prose: prose.text }),
    ...(title.isChanged && { title: title.text }),
    ...(author.isChanged && { author: author.text }),
    ...(isDraft.isChanged && { isDraft: isDraft.text !== "" }),
  };
  return {
    ...parts,
    changes,
    async save() {
      const done = act("stories.save", { subject, typing: changes, base: prose.base });
      return (await Promise.all(Object.values(parts).map((part) => part.save(() => done)))).every(Boolean);
    },
    forget() {
      for (const part of Object.values(parts)) part.forget();
    },
  };
}
