import * as z from "zod";
import { action, question } from "../call.ts";
import { contentsAt } from "../stories/contents.ts";
import { drop } from "../stories/dropping.ts";
import { addPhotos, arrangePhoto } from "../stories/photos.ts";
import { proofOf } from "../stories/proof.ts";
import { storyFileOf } from "../stories/story-file.ts";
import { reportSubject, subject } from "../stories/subject.ts";
import { line, prose, removeStory, save, startPage, typing, typingIn } from "../stories/writing.ts";

const files = z.array(z.file()).min(1).max(200);

/** Of a turn's file, only its story, title and draft mark ever leave the server: its keys hold secrets. */
export const stories = {
  contents: question(z.object({ turn: z.int().optional() }), ({ turn }, desk) => contentsAt(desk, turn)),

  read: question(z.object({ subject }), async (input, desk) => {
    const { file, name, bytes, manuscript } = await storyFileOf(desk, input.subject);
    return {
      subject: input.subject,
      file,
      name,
      exists: bytes !== undefined,
      saved: manuscript && typingIn(manuscript),
    };
  }),

  proof: question(z.object({ subject, typing }), (input, desk) => proofOf(desk, input.subject, input.typing)),

  save: action(z.object({ subject, typing, base: prose }), (input, desk) =>
    save(desk, input.subject, input.typing, input.base),
  ),

  startPage: action(z.object({ title: line }), ({ title }, desk) => startPage(desk, title)),

  remove: action(z.object({ subject: z.union([reportSubject, z.strictObject({ page: z.string() })]) }), (input, desk) =>
    removeStory(desk, input.subject),
  ),

  drop: action(z.object({ subject: reportSubject, files }), (input, desk) => drop(desk, input.subject, input.files)),

  addPhotos: action(z.object({ subject, files }), (input, desk) => addPhotos(desk, input.subject, input.files)),

  arrangePhoto: action(
    z.object({ subject: reportSubject, index: z.int().min(0), caption: line.optional() }),
    (input, desk) => arrangePhoto(desk, input.subject, input.index, input.caption),
  ),
};
