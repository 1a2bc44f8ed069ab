import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { run, scratch, writeFiles } from "../../testing/campaigns.ts";
import { SMALL_SITE } from "../../testing/small-site.ts";
import { phonePhoto } from "../../testing/toy-site.ts";
import { publicFiles } from "./public-folder.ts";

const KEY = "k".repeat(43);
const published = async (bytes, files = {}) =>
  Buffer.from(await publicFiles(scratch({ "public/file": bytes, ...files }))[0].make());

test("what programs leave behind stays home, and what hosts and readers need goes out", () => {
  const leftovers = `.env .env.local prod.env ~$notes.docx .~lock.a.odt# #a.md# a.md.bak a.BAK2 a.bak.md a.old a.tmp
    a.pdf.1 a.jpg_original .obsidian/a.json .htpasswd __MACOSX/a a.sync-conflict-1.md`.split(/\s+/);
  const wanted = `.domains .htaccess .nojekyll .well-known/a CNAME _headers _redirects army.ros old/map.tmx
    rules.v1.2 the.old.world.pdf conflict.pdf`.split(/\s+/);
  const root = scratch(Object.fromEntries([...leftovers, ...wanted].map((name) => [`public/${name}`, ""])));
  expect(
    publicFiles(root)
      .map(({ address }) => address)
      .sort(),
  ).toEqual(wanted.sort());
});

describe("a secret is known by its content", () => {
  const keyring = `# Keys\r\n"orcs": "${KEY}"\r\n`;
  const backup = zipSync({ "a/content/a/campaign.yaml": Buffer.from("rules: none") });
  test.each([
    ["keys", keyring, "players' keys"],
    ["keys in UTF-16", Buffer.from(`\ufeff${keyring}`, "utf16le"), "players' keys"],
    ["a link", `Orcs: https://example.org/a/dispatch/#${KEY}.`, "private link"],
    ["a document", zipSync({ "word/document.xml": Buffer.from(`<t>a/dispatch/#${KEY}</t>`) }), "private link"],
    ["a backup", backup, "a backup"],
    ["a turn", "---\r\ntitle: Snow\r\ngm: A trap\r\n---\r\n", "a copy of a campaign's sources"],
    [
      "a zip of drafts",
      zipSync({ "a.md": Buffer.from("---\nbrouillon : oui\n---\n") }),
      "a copy of a campaign's sources",
    ],
    ["half a backup", backup.subarray(0, 70), "a backup"],
    ["a packed backup", gzipSync(zipSync({ inner: backup })), "a backup"],
  ])("%s", (_, bytes, message) => expect(published(bytes)).rejects.toThrow(message));

  test("a key in use, in any text", () =>
    expect(published(`orcs,${KEY}`, { "content/a/keys.yaml": keyring })).rejects.toThrow("players' keys"));

  test.each([`${KEY}.${KEY}`, `google-site-verification=${KEY}`, zipSync({ "map.txt": Buffer.from("a") })])(
    "what only looks like one is copied (%#)",
    async (bytes) => expect(await published(bytes)).toEqual(Buffer.from(bytes)),
  );

  test("by check and by build, in our own backup", async () => {
    const root = scratch(SMALL_SITE);
    await run(root, "export", "--format", "backup");
    writeFiles(root, { "public/maps.dat": readFileSync(join(root, "backups/realms-1.zip")) });
    expect(await run(root, "check")).toMatchObject({ code: 1, stdout: expect.stringContaining("this is a backup") });
    expect(await run(root, "build")).toMatchObject({ code: 1, stderr: expect.stringContaining("maps.dat") });
    expect(existsSync(join(root, "dist"))).toBe(false);
  });
});

describe("a picture", () => {
  const plain = () => sharp({ create: { width: 40, height: 20, channels: 3, background: "#a33" } });
  const xmp = '<x:xmpmeta xmlns:x="adobe:ns:meta/">SECRETPLACE</x:xmpmeta>';
  const pixels = (bytes) => sharp(bytes).raw().toBuffer();

  test.each(["jpeg", "png", "webp", "avif", "tiff"])("in %s loses its metadata", async (format) => {
    const bytes = await plain()
      .withExif({ IFD0: { Make: "SECRETCAM" } })
      .withXmp(xmp)
      .toFormat(format)
      .toBuffer();
    expect(bytes.includes("SECRET")).toBe(true);
    const bare = await published(Buffer.concat([bytes, Buffer.from("SECRETFILM")]));
    expect(bare.includes("SECRET")).toBe(false);
    const { exif, xmp: left, width, format: kept } = await sharp(bare).metadata();
    expect([exif, left, width, kept]).toEqual([undefined, undefined, 40, (await sharp(bytes).metadata()).format]);
    if (format !== "avif") expect(await pixels(bare)).toEqual(await pixels(bytes));
  });

  test.each(["jpeg", "png", "webp", "gif"])("in %s that has none is unchanged", async (format) => {
    const bytes = await plain().toFormat(format, { progressive: true }).toBuffer();
    expect(await published(bytes)).toEqual(bytes);
  });

  test("in GIF loses its comments", async () => {
    const bytes = await plain().gif().toBuffer();
    expect(
      await published(Buffer.concat([bytes.subarray(0, -1), Buffer.from("!\xfe\x06SECRET\0;", "latin1")])),
    ).toEqual(bytes);
  });

  test("from a phone stays upright", async () => {
    const { width, height, exif } = await sharp(await published(await phonePhoto(40, 20))).metadata();
    expect([width, height, exif]).toEqual([20, 40, undefined]);
  });

  test("inside a drawing is stripped with it", async () => {
    const photo = await phonePhoto(40, 20);
    const svg = (notes, bytes) =>
      `<svg>${notes}<image href="data:image/jpeg;base64,${bytes.toString("base64")}"/></svg>`;
    const bare = await published(svg("<metadata>Home</metadata><!-- Me -->", photo));
    expect(bare.toString()).toBe(svg("", await published(photo)));
  });

  test("that cannot be stripped is refused", () =>
    expect(published("\0\0\0\x18ftypheic")).rejects.toThrow("cannot be read"));
});

test("an accent answers however it is stored, and a build names what it left out", async () => {
  const [stored, typed] = ["NFD", "NFC"].map((form) => "règles.pdf".normalize(form));
  const root = scratch({ ...SMALL_SITE, [`public/${stored}`]: "Rules", "public/a.bak": "" });
  expect((await run(root, "build")).stderr).toContain("an old copy: a.bak.");
  expect([stored, typed].map((name) => readFileSync(join(root, "dist", name), "utf8"))).toEqual(["Rules", "Rules"]);
});
