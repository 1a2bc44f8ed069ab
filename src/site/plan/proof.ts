import type { Chronicle } from "../../core/chronicle/chronicle.ts";
import { withPhotos } from "../../core/chronicle/references.ts";
import type { Report } from "../../core/chronicle/story.ts";
import type { Page, Picture } from "../../core/chronicle/theme.ts";
import { pageAt } from "../frame.ts";
import { fragmentFrameOf } from "./campaign.ts";
import { type Embeds, embedsOf } from "./embeds.ts";

export interface ProofProps {
  readonly report: Report;
  readonly embeds: Embeds;
}

export function proofPage(chronicle: Chronicle, pictures: Readonly<Record<string, Picture>>, report: Report): Page {
  const framed = { frame: fragmentFrameOf(chronicle), players: chronicle.players };
  const embeds = embedsOf({ chronicle, pictures }, withPhotos(report));
  return pageAt<ProofProps>("index.html", "proof", framed, { report, embeds });
}
