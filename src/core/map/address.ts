/** A column letter and a row number: `A1` is top left, and `AA` follows `Z`. */
export type Address = string;

/** Both count from 0. */
export interface Cell {
  readonly column: number;
  readonly row: number;
}

const LETTERS = 26;
const CODE_OF_A = 65;

export function addressOf({ column, row }: Cell): Address {
  let letters = "";
  for (let rest = column; rest >= 0; rest = Math.floor(rest / LETTERS) - 1) {
    letters = String.fromCharCode(CODE_OF_A + (rest % LETTERS)) + letters;
  }
  return `${letters}${row + 1}`;
}

export function cellOf(address: Address): Cell {
  let column = 0;
  let index = 0;
  for (; address.charCodeAt(index) >= CODE_OF_A; index++) {
    column = column * LETTERS + address.charCodeAt(index) - CODE_OF_A + 1;
  }
  return { column: column - 1, row: Number(address.slice(index)) - 1 };
}

export const isAddress = (text: string): boolean => /^[A-Z]{1,3}[1-9]\d{0,4}$/.test(text);

/** Map order: by column, then row. */
export function inMapOrder(addresses: Iterable<Address>): Address[] {
  return Array.from(addresses, (address) => ({ address, cell: cellOf(address) }))
    .sort((a, b) => a.cell.column - b.cell.column || a.cell.row - b.cell.row)
    .map(({ address }) => address);
}
