/** What an import accepts, besides the limits of any map. docs/limits.md lists them. */
export const IMPORT_LIMITS = {
  /** Of a file, of the roster in a zip, and of a map's tilesets together. */
  bytes: 5_000_000,
  nesting: 64,
  /** Elements of XML, objects of JSON, or lines of Text Mapper. */
  elements: 100_000,
  line: 10_000,
  /** In all of a map's layers, empty or not. */
  cells: 1_000_000,
  tilesets: 100,
  /** Different ones in use, or different sets of types in Text Mapper. */
  tiles: 10_000,
  coordinate: 100_000,
  /** Along all of a map's rivers. */
  riverSteps: 20_000,
  units: 1_000,
} as const;
