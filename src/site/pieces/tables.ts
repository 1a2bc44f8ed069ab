import type { Table } from "../../core/chronicle/words.ts";
import type { PageWriter } from "../page-writer.ts";
import { html, type Markup } from "./markup.ts";
import { words } from "./words.ts";

/** A table too wide for a phone scrolls by itself, by keyboard too. */
export const scrolling = (table: Markup): Markup => html`<div class="scroll" tabindex="0">${table}</div>`;

export const heads = (labels: readonly (string | Markup)[]): Markup =>
  html`<thead><tr>${labels.map((label) => html`<th scope="col">${label}</th>`)}</tr></thead>`;

export function table(writer: PageWriter, { title, columns, rows, note }: Table): Markup {
  const isFigures = columns.map((_, column) => {
    const cells = rows.map((row) => row[column] ?? []);
    return cells.some((cell) => typeof cell === "number") || cells.flat().every((part) => part === "");
  });
  const align = (column: number): Markup | false => !!isFigures[column] && html` class="figure"`;
  const head = columns.map((label, column) =>
    label ? html`<th scope="col"${align(column)}><span>${label}</span></th>` : html`<td></td>`,
  );
  const body = rows.map((row) => {
    const cells = row.map((cell) => (typeof cell === "number" ? writer.number(cell) : words(writer, cell)));
    return html`<tr>${cells.map((cell, column) => html`<td${align(column)}>${cell}</td>`)}</tr>`;
  });
  const grid = html`<table><caption>${title}</caption><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>`;
  return html`<div class="tabled">${scrolling(grid)}${note && html`<p class="aside">${words(writer, note)}</p>`}</div>`;
}
