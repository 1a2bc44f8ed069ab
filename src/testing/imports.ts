import { deflateSync, gzipSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";

/** Files as other programs write them. */

export const TEXT_MAPPER = `# The Vale of Orm
include gnomeyland.txt
0101 white mountain "Old Horn"
0102 light-green bushes
0103 water
0201 dark-green forest tower "Tour d'Émeraude" 20
0202 light-green forest-hill
0203 dark-grey swamp
0301 sand name="Dry: #1, [east]"
0302 gizmo
0303 soil village
0101-0203-0103 river "Orm"
0101-0303 road
river path attributes stroke="blue" stroke-width="8"
<g id="gizmo"><script>alert(1)</script></g>
`;

export const TILESET = `<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="lands" tilewidth="32" tileheight="28" tilecount="4" columns="0">
 <tile id="0"><image source="art/grass_01.png"/></tile>
 <tile id="1" type="DeepWoods"/>
 <tile id="2"><properties><property name="biome" value="Montagnes"/></properties></tile>
 <tile id="3"><properties><property name="water" type="bool" value="true"/></properties></tile>
</tileset>
`;

export const ENCODINGS = ["csv", "base64", "zlib", "gzip"];

function base64(numbers, encoding) {
  const bytes = Buffer.from(Uint32Array.from(numbers).buffer);
  return ({ zlib: deflateSync, gzip: gzipSync }[encoding]?.(bytes) ?? bytes).toString("base64");
}

const formatOf = (encoding) =>
  encoding === "csv" ? { encoding } : { encoding: "base64", ...(encoding !== "base64" && { compression: encoding }) };

const attributes = (object) =>
  Object.entries(object)
    .map(([key, value]) => `${key}="${value}"`)
    .join(" ");

const frameOf = ({ axis = "x", index = "odd" }) => ({
  orientation: "hexagonal",
  tilewidth: axis === "x" ? 32 : 28,
  tileheight: axis === "x" ? 28 : 32,
  hexsidelength: 16,
  staggeraxis: axis,
  staggerindex: index,
});

const sizeOf = (rows) => ({ width: rows[0].length, height: rows.length });

/** With a `corner`, the map is infinite and each row is a chunk. */
export function tmx(rows, options = {}) {
  const { encoding = "csv", corner, tileset = "../tiles/lands.tsx", more = "" } = options as Record<string, never>;
  const cells = (numbers) => (encoding === "csv" ? numbers.join(",") : base64(numbers, encoding));
  const chunk = (row, y) =>
    `<chunk ${attributes({ x: corner[0], y: corner[1] + y, ...sizeOf([row]) })}>${cells(row)}</chunk>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<map ${attributes({ ...frameOf(options), ...sizeOf(rows) })}>
 <tileset firstgid="1" source="${tileset}"/>
 <layer name="Ground" ${attributes(sizeOf(rows))}>
  <data ${attributes(formatOf(encoding))}>
${corner ? rows.map(chunk).join("\n") : cells(rows.flat())}
  </data>
 </layer>
${more}</map>
`;
}

export function tmj(rows, options = {}) {
  const { encoding = "csv", corner, objects = [] } = options as Record<string, never>;
  const cells = (numbers) => (encoding === "csv" ? numbers : base64(numbers, encoding));
  const chunk = (row, y) => ({ x: corner[0], y: corner[1] + y, ...sizeOf([row]), data: cells(row) });
  const content = corner ? { chunks: rows.map(chunk) } : { data: cells(rows.flat()) };
  const tiles = [
    { id: 0, image: "art/grass_01.png" },
    { id: 1, type: "DeepWoods" },
    { id: 2, properties: [{ name: "biome", type: "class", value: { kind: "Montagnes" } }] },
    { id: 3, properties: [{ name: "water", type: "bool", value: true }] },
  ];
  const layers = [
    { type: "tilelayer", name: "Ground", visible: true, ...sizeOf(rows), ...formatOf(encoding), ...content },
    { type: "objectgroup", name: "Notes", objects },
  ];
  const tilesets = [{ firstgid: 1, name: "lands", tiles }];
  return JSON.stringify({ type: "map", ...frameOf(options), ...sizeOf(rows), tilesets, layers }, undefined, 1);
}

const costs = (value) => [
  { name: "Power Dice", value: 2 },
  { name: " pts", value },
];

export const unit = (name, slot, points, ...selections) => ({
  name,
  type: "unit",
  costs: costs(points),
  categories: [
    { name: "Infantry", primary: false },
    { name: slot, primary: true },
  ],
  selections,
});

export const option = (name, points, group = "") => ({
  name,
  type: "upgrade",
  number: 20,
  group,
  costs: costs(points),
});

export const UNITS = [
  unit("Reeve", "Heroes", 80, option("Kit", 0), {
    ...option("Arms", 0),
    selections: [option("Tide Blade", 30, "Magic Weapons")],
  }),
  unit("Eel Catchers", "Core", 0, option("Catcher", 120)),
  unit("Eel Catchers", "Core", 0, option("Catcher", 100), option("Drummer", 5)),
  unit("Punt Gun", "Rare", 90),
];

const rosterOf = (selections) => ({ name: "Fen Levy", forces: [{ name: "Standard", selections }] });

function xmlOf(tag, object) {
  const entries = Object.entries(object);
  const item = (list) => (list === "categories" ? "category" : list.slice(0, -1));
  const lists = entries.flatMap(([key, items]) =>
    Array.isArray(items) ? `<${key}>\n${items.map((child) => xmlOf(item(key), child)).join("")}</${key}>` : [],
  );
  const own = Object.fromEntries(entries.filter(([, value]) => !Array.isArray(value)));
  return `<${tag} ${attributes(own)}>${lists.join("")}</${tag}>\n`;
}

export const ros = (units = UNITS) => `<?xml version="1.0" encoding="UTF-8"?>\n${xmlOf("roster", rosterOf(units))}`;
export const rosterJson = (units = UNITS) => JSON.stringify({ roster: rosterOf(units) });
export const rosz = (text = ros()) => zipSync({ "Fen Levy.ros": strToU8(text) }, { mtime: "2020-01-01" });
