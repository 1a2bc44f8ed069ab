import { attempt } from "../../input/problem.ts";
import { EVERYONE, type Event, isPublic, NEWS } from "../events.ts";
import { says } from "../messages/rulings.ts";
import { words } from "../messages/words.ts";
import { ALLOWED } from "../situation/written.ts";
import type { Turn } from "../turn.ts";
import { type Correction, correct } from "./corrections.ts";
import type { Ruling } from "./ruling-keys.ts";

function apply(turn: Turn, { why, before, slot }: Ruling): void {
  let corrections: Correction[] = [];
  const changes = turn.measure(turn.world.players, () => {
    corrections = correct(turn, slot);
  });
  for (const { audience, alone } of corrections)
    if (alone) turn.ruled.push({ audience, ruling: { why: ALLOWED, ...alone, ...(before && { before }) } });
  const departure = "ruling";
  const open = corrections.filter(isPublic).map(({ text }) => text);
  if (open.length === corrections.length) {
    const headline = { weight: NEWS.small, text: says.headline() };
    const text = open.length > 0 ? says.ruling({ what: open, why }) : says.decree({ why });
    turn.tell(EVERYONE, text, { changes, departure, headline });
    return;
  }
  // The reason would give away what the ruling touches in secret.
  if (open.length > 0) turn.tell(EVERYONE, says.unexplained({ what: open }), { changes, departure });
  for (const { audience, text } of corrections) {
    if (audience !== EVERYONE) turn.tell(audience, says.ruling({ what: text, why }), { departure });
  }
}

export function applyRulings(turn: Turn, rulings: readonly Ruling[]): void {
  for (const ruling of rulings) {
    const isApplied = attempt(turn.problems, () => {
      apply(turn, ruling);
      return true;
    });
    if (!isApplied) turn.doubts.cast(turn.world.players, turn.phase.index);
  }
}

/** Told once, after the last ruling: the phase of a secret ruling, or how many there were, would hint at what it touched. */
function ownUpToSecretRulings(turn: Turn): void {
  const isSecret = ({ departure, audience }: Event): boolean => departure === "ruling" && audience !== EVERYONE;
  if (turn.chapters.some(({ events }) => events.some(isSecret))) {
    turn.tell(EVERYONE, says.correction(), { departure: "ruling" });
  }
}

export function applyLastRulings(turn: Turn, rulings: readonly Ruling[]): void {
  turn.openChapter(words.rulings);
  applyRulings(turn, rulings);
  ownUpToSecretRulings(turn);
}
