import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Proof } from "../../node/desk/stories/proof.ts";
import { useSay } from "../../orders/speech.ts";
import { Failed } from "../controls/Answer.tsx";
import { useLatest } from "../controls/settled.ts";
import type { Asked } from "../shell/calls.ts";
import { useDesk } from "../shell/context.ts";
import { says } from "./messages.ts";

interface Props {
  readonly proof: Asked<Proof>;
  readonly isBlank: boolean;
  /** How far down the manuscript is scrolled, from 0 to 1. The proof keeps level with it. */
  readonly depth: number;
}

/** The story as the site will show it. While it has an error, the last good proof stays. */
export function ProofSheet({ proof, isBlank, depth }: Props): JSX.Element {
  const { previewUrl } = useDesk().site;
  const say = useSay();
  const html = useLatest(proof.answer?.html);

  const sheet = useRef<HTMLElement>(null);
  useEffect(() => {
    const { scrollHeight = 0, clientHeight = 0 } = sheet.current ?? {};
    sheet.current?.scrollTo(0, depth * (scrollHeight - clientHeight));
  }, [depth, depth > 0 && html]);

  /** Its links start from the site's root, and must not lead the desk away. */
  function follow(event: MouseEvent): void {
    const link = (event.target as Element).closest("a")?.getAttribute("href");
    if (!link) return;
    event.preventDefault();
    if (!link.startsWith("#") && !link.includes("/pictures/")) open(new URL(link, previewUrl), "_blank", "noreferrer");
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section ref={sheet} class="proof" aria-label={say(says.proof())} tabIndex={0}>
      <h2 class="kicker">{say(says.proof())}</h2>
      {proof.answer?.isDraft && <p class="draft">{say(says.isDraft())}</p>}
      <Failed failure={proof.failure} />
      {/* biome-ignore lint/a11y: the links inside are pressed from the keyboard too */}
      <div onClick={follow} dangerouslySetInnerHTML={{ __html: html ?? "" }} />
      {isBlank && <p class="preamble">{say(says.blank())}</p>}
    </section>
  );
}
