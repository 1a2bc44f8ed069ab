import { sum } from "../../core/basics/numbers.ts";
import type { Figure } from "../../core/chronicle/chronicle.ts";
import type { Entry } from "../../core/chronicle/turn.ts";
import { ADDRESS } from "../addresses.ts";
import { REALM } from "../messages/realm.ts";
import type { PageWriter } from "../page-writer.ts";
import type { Annals } from "../plan/annals.ts";
import { runsOf } from "../records/lists.ts";
import { account, working } from "./entries.ts";
import { html, type Markup } from "./markup.ts";
import { anchorOf } from "./standings.ts";
import { heads } from "./tables.ts";
import { turnLink } from "./words.ts";

/** Every change to one figure of a realm through a span of turns, with the running total. */
export function ledger(writer: PageWriter, { player, span, opening, entries }: Annals, figure: Figure): Markup {
  const changesIn = ({ changes = [] }: Entry): number[] =>
    changes.filter((change) => change.player === player.id && change.figure === figure.key).map(({ by }) => by);
  let balance = opening?.[figure.key] ?? 0;

  const before = opening && `${writer.to(ADDRESS.annals(player.slug, span.number - 1))}#${anchorOf(figure)}`;
  const label = writer.say(REALM.broughtForward());
  const forward = html`<tbody><tr><td colspan="2">${before ? html`<a href="${before}">${label}</a>` : label}</td><td>${writer.number(balance)}</td></tr></tbody>`;

  const relevant = entries.filter(({ entry }) => changesIn(entry).length > 0);
  const turns = runsOf(relevant, ({ turn }) => turn).map(({ key: turn, items }) => {
    const rows = items.map(({ entry }) => {
      const by = sum(changesIn(entry));
      balance += by;
      const told = html`${account(writer, entry)}${working(writer, entry.working)}`;
      return html`<tr><td>${told}</td><td class="${by < 0 ? "loss" : "gain"}"><b>${writer.signed(by)}</b></td><td>${writer.number(balance)}</td></tr>`;
    });
    return html`<tbody><tr><th colspan="3" scope="rowgroup">${turnLink(writer, turn)}</th></tr>${rows}</tbody>`;
  });
  const labels = [REALM.event(), REALM.amount(), REALM.balance()].map(writer.say);
  return html`<table class="ledger">${heads(labels)}${(opening || turns.length === 0) && forward}${turns}</table>`;
}
