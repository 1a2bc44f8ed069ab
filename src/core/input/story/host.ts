import type { Story } from "../../chronicle/story.ts";

/** As the host read it. Its links are as they were typed, and its photos are named from the Word file. */
export interface WordDocument {
  readonly story: Story;
  readonly hasLostDrawings: boolean;
}

/** What stories need that lies beyond the text of a campaign's files. */
export interface StoryHost {
  /** Awaited before any story is read, since Word files cannot be read on the spot. */
  prepare(): Promise<void>;
  /** Throws `Unreadable`. */
  wordDocument(file: string): WordDocument;
  /** Whether `public/` has a file at this address from the site's root. */
  hasFile(address: string): boolean;
  /** Whether the site has a campaign at this address. */
  hasCampaign(slug: string): boolean;
}
