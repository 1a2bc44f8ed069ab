import { getCollection, getEntry } from "astro:content";

/** A path for each turn and battle, with its turn's board. */
export async function storyPaths() {
  return Promise.all(
    (await getCollection("stories")).map(async (story) => {
      const board = await getEntry("boards", `${story.data.turn}`);
      return {
        params: { id: story.id },
        props: { story, board: board.data },
        cacheKey: `${story.digest}${board.digest}`,
      };
    }),
  );
}
