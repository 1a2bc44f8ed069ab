const PUBLISHED = ["core/language", "core/map", "core/chronicle"];
const ENGINE = [...PUBLISHED, "core/input", "core/edit", "core/engine"];
const CORE = [...ENGINE, "core/slip", "core/session"];

/** What each folder of src/ may import, besides itself and core/basics. docs/architecture.md says why; biome.json holds Astro files to it. */
const LAYERS = {
  "core/basics": [],
  "core/language": [],
  "core/map": [],
  "core/chronicle": ["core/language", "core/map"],
  "core/input": PUBLISHED,
  "core/edit": ["core/language", "core/input"],
  "core/engine": [...PUBLISHED, "core/input", "core/edit"],
  "core/slip": ENGINE,
  "core/compose": CORE,
  "core/session": CORE,
  kit: CORE,
  "systems/index": [...CORE, "kit", "systems"],
  authoring: [...CORE, "node/files"],
  drawing: PUBLISHED,
  site: [...PUBLISHED, "drawing"],
  "node/(?!campaigns|desk)": [...PUBLISHED, "core/input", "drawing"],
  orders: [...CORE, "core/compose", "drawing", "site/(map|messages|plan/orders|scripts)", "systems/index"],
  "node/campaigns": [...CORE, "node", "authoring", "drawing", "systems"],
  "node/desk": [...CORE, "node", "authoring", "drawing", "systems"],
  desk: [...CORE, "core/compose", "drawing", "site", "orders", "systems/index", "node/desk"],
  cli: [...CORE, "node", "authoring", "drawing", "systems"],
};

const under = (...folders) => `^src/(${folders.join("|")})`;
const rule = (name, from, to) => ({ name, severity: "error", from, to });

/** @type {import("dependency-cruiser").IConfiguration} */
module.exports = {
  forbidden: [
    ...Object.entries(LAYERS).map(([layer, below]) =>
      rule(`layer-${layer}`, { path: under(layer) }, { path: "^src/", pathNot: under(layer, "core/basics", ...below) }),
    ),
    rule("every-folder-has-a-layer", { pathNot: under(...Object.keys(LAYERS), "systems/[^/]+/", "testing") }, {}),
    rule("no-cycles", {}, { circular: true }),
    rule(
      "systems-import-only-the-kit",
      { path: "^src/systems/([^/]+)/" },
      { pathNot: ["^src/systems/$1/", "^src/kit\\.ts$", "^docs/rules/", "node_modules/jsep/"] },
    ),
    rule("one-list-of-systems", { pathNot: under("systems/", "testing") }, { path: under("systems/[^/]+/") }),
    rule(
      "the-desk-knows-its-server-by-types",
      { path: under("desk/") },
      { path: under("node/"), pathNot: under("node/desk/wire"), dependencyTypesNot: ["type-only"] },
    ),
    rule("no-node-in-the-core", { path: under("core", "kit") }, { dependencyTypes: ["core"] }),
    rule(
      "no-native-library-in-the-core",
      { path: under("core") },
      { path: "node_modules/(satteri|sharp)/", dependencyTypesNot: ["type-only", "type-import"] },
    ),
    rule(
      "hexes-stay-behind-the-geometry",
      {
        path: under("site", "drawing", "core/engine/chronicler"),
        pathNot: under("drawing/geometry", "drawing/layers/(addresses|land|waters)"),
      },
      { path: under("core/map/(address|grid|layout)", "drawing/geometry/hexes") },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: "^(?!src/)" },
    exclude: { path: "\\.test\\.ts$" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
