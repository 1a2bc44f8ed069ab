/** Far above real use, and low enough that nothing past them is slow to refuse. docs/limits.md lists them. */
export const LIMITS = {
  fileBytes: 1_000_000,
  /** A Word file, or a page or report with its pictures written into it. */
  illustratedBytes: 100_000_000,
  nesting: 32,
  /** In one YAML file, once its aliases are expanded. A text counts once for each `valueLength` characters. */
  values: 200_000,
  valueLength: 10,
  /** In one list or mapping. */
  entries: 10_000,
  /** Lines and signs of Markdown in one story: some take a parser a time that grows with the square of their number. */
  marks: 20_000,
  /** Maps and standings in one story. */
  insets: 50,
  hexes: 10_000,
  /** No map is so long and thin; the bound keeps a row of dots from drawing a picture a mile wide. */
  side: 500,
  places: 1_000,
  /** Of a point in a map's picture. */
  pixels: 100_000,
  turns: 1_000,
  players: 64,
  idLength: 64,
  /** Written in one turn. Each has a page and a card. */
  battles: 200,
  number: 1_000_000_000,
  /** In one roll. */
  dice: 100,
} as const;
