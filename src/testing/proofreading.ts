import { chronicleOf } from "../core/engine/chronicler/chronicle.ts";
import { plainText } from "../core/language/say.ts";
import { campaignAt } from "../node/campaigns/open.ts";
import { logOf } from "./campaigns.ts";

/** What no French sentence has. Quotations are left out before looking: they are the users' own. */
const FAULTS = {
  "no elision": /(?:^| )(?:de|que) [aeiouéè]/i,
  "no contraction": /(?:^| )(?:de|à) les? /i,
  "two colons": /:\s[^.]*:\s/,
  "no capital": /\. \p{Ll}/u,
  "said twice": /(\([^)]+\)) \1/,
  "a space that can end a line": / [:;!?]/,
};

/** Has a sound campaign told in French, dispatches included, and gives each sentence that is amiss. */
export async function faultsOfFrench(folder: string): Promise<string[]> {
  const campaign = await campaignAt(folder);
  await campaign.host.prepare();
  const options = { withDrafts: true, withoutStories: true, dispatchesFor: () => true };
  const { chronicle, dispatches } = chronicleOf({ ...campaign, language: "fr" }, options);
  const { turns } = chronicle;
  const sentences = [
    ...[...turns, ...dispatches].flatMap(logOf),
    ...turns
      .flatMap(({ headlines, battles }) => [...headlines, ...battles.map(({ verdict }) => verdict)])
      .map(plainText),
  ];
  return sentences.flatMap((sentence) =>
    Object.entries(FAULTS).flatMap(([fault, pattern]) =>
      pattern.test(sentence.replace(/«.*?»/gs, "«»")) ? `${fault}: ${sentence}` : [],
    ),
  );
}
