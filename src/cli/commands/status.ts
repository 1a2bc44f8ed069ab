import { awaitedIn } from "../../core/engine/chronicler/dispatches.ts";
import { voiceOf } from "../../core/engine/chronicler/voice.ts";
import { EVERYONE } from "../../core/engine/events.ts";
import { awaitedText, type Need } from "../../core/engine/needs.ts";
import { endingText } from "../../core/engine/replay/ending.ts";
import { turnInPlay } from "../../core/engine/replay/read-turn.ts";
import type { Turn } from "../../core/engine/turn.ts";
import { known, type PlayerId } from "../../core/engine/world.ts";
import { formatDate } from "../../core/language/formats.ts";
import type { Value } from "../../core/language/phrase.ts";
import { label, plainText, say } from "../../core/language/say.ts";
import { says } from "../../core/session/messages/status.ts";
import { isSealed } from "../../node/campaigns/locate.ts";
import { archiveAt, campaignAt, locate, replayed } from "../../node/campaigns/open.ts";
import { addressOf } from "../../node/campaigns/site.ts";
import { defused } from "../../node/exports/forum/defused.ts";
import type { Command } from "../command.ts";
import { HELP } from "../messages/program.ts";

function nameOf({ world }: Turn, player: PlayerId): string {
  const { name, playedBy } = known(world.realms, player);
  return playedBy.length > 0 ? `${name} (${playedBy.join(", ")})` : name;
}

const isPublic = ({ audience }: Need): boolean => audience === EVERYONE;

/** A line for each player or pair who owes something. */
function debtsOf(turn: Turn, needs: readonly Need[]): Value[] {
  const debts = new Map<string, Value[]>();
  for (const need of needs) {
    const names = need.players.map((player) => nameOf(turn, player));
    const who = say(names.length > 0 ? names : says.theGm(), turn.campaign);
    debts.set(who, [...(debts.get(who) ?? []), awaitedText(need)]);
  }
  return Array.from(debts, ([who, what]) => says.debt({ who, what }));
}

interface Status {
  readonly lines: readonly string[];
  /** Whether something secret is awaited, and left out. */
  readonly hidesSome?: boolean;
}

function statusOf(last: Turn, withSecrets: boolean): Status {
  const { title, language } = last.campaign;
  const worded = (value: Value): string => label(value, voiceOf(last));
  if (last.world.ending) return { lines: [says.over({ title }), endingText(last.world.ending)].map(worded) };
  const turn = turnInPlay(last);
  const { number, orders } = turn;
  const awaited = awaitedIn(turn);
  const shown = withSecrets ? awaited : awaited.filter(isPublic);
  const debts = debtsOf(turn, shown);
  const lines = [
    (last.isOpen ? says.open : says.next)({ title, number }),
    ...(orders.deadline ? [says.deadline({ date: formatDate(orders.deadline, language) })] : []),
    debts.length > 0 ? says.awaited() : says.nothingAwaited(),
    ...debts,
  ].map(worded);
  return { lines, hidesSome: shown.length < awaited.length };
}

async function statusAt(path: string, withSecrets: boolean): Promise<Status> {
  if (!isSealed(path)) return statusOf(replayed(await campaignAt(path), { withDrafts: false }), withSecrets);
  const { title, language, ending } = (await archiveAt(path)).chronicle;
  return { lines: [label(says.over({ title }), { language }), plainText(ending?.text ?? [])] };
}

export const command: Command<{ secrets?: boolean }> = {
  summary: {
    en: "Say who owes what, without secrets, ready to paste into a chat",
    fr: "Dire qui doit quoi, sans aucun secret, prêt à coller dans une discussion",
  },
  arguments: { "[campaign]": HELP.campaign },
  flags: {
    "--secrets": {
      en: "Also list what is awaited in secret, for the GM's eyes alone",
      fr: "Ajouter ce qui est attendu en secret, pour les seuls yeux du MJ",
    },
  },
  examples: ["status", "status border-princes"],

  async run(terminal, [given], { secrets = false }) {
    const path = locate(terminal, given);
    const [{ lines, hidesSome }, address] = [await statusAt(path, secrets), addressOf(path)];
    terminal.print([...lines.map(defused), ...(address ? [address] : [])].join("\n"));
    if (hidesSome) terminal.note(says.secretsToo());
    return 0;
  },
};
