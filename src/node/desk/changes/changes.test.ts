import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { scratch, writeFiles } from "../../../testing/campaigns.ts";
import { deskAt, deskOn } from "../../../testing/desk.ts";
import { SMALL_SITE } from "../../../testing/small-site.ts";
import { snapshot } from "../../../testing/snapshot.ts";
import { OpenSite } from "../site.ts";
import { WritingDesk } from "../writing-desk.ts";

const [FIRST, SECOND, PAGE] = ["turns/1.md", "turns/2.md", "pages/lore.md"].map((file) => `content/realms/${file}`);
const saying = (words) => ({ kind: "refused", message: expect.stringContaining(words) });

const edit = (desk, file, from, to, circumstances) =>
  desk.call("files.save", { file, before: desk.read(file), after: desk.read(file).replace(from, to) }, circumstances);

async function press(desk, button) {
  const { id, isUndone } = (await desk.call("history.next"))[button];
  await desk.call("history.set", { id, isUndone: !isUndone });
}

const writingDeskAt = (root) => new WritingDesk(new OpenSite(root, "en"), {});

describe("undo", () => {
  test("and redo survive a restart, for a photo too, and are told in words", async () => {
    const [file, photo] = ["content/realms/reports/a.jpg", Buffer.from([0xff, 0xd8, 0, 0x80])];
    const first = await deskOn({ ...SMALL_SITE, [file]: photo });
    await edit(first, SECOND, "cleared", "snowed");
    await first.call("files.remove", { file });
    await first.close();

    const second = await deskAt(first.root);
    await press(second, "undo");
    await press(second, "undo");
    expect(readFileSync(join(first.root, file))).toEqual(photo);
    expect(second.read(SECOND)).toBe("It cleared.\n");
    await second.close();

    const third = await deskAt(first.root);
    await press(third, "redo");
    expect(third.read(SECOND)).toBe("It snowed.\n");
    expect(await third.call("history.steps")).toMatchObject([
      { what: "Removed reports/a.jpg", isUndone: true },
      { what: "Edited turns/2.md", isUndone: false },
    ]);
  });

  test("keeps what an editor has written since, or else refuses", async () => {
    const desk = await deskOn({ ...SMALL_SITE, [PAGE]: "One\r\n\r\nTwo\r\n" });
    await edit(desk, PAGE, "One", "1");
    writeFiles(desk.root, { [PAGE]: "1\r\n\r\n2\r\n" });
    await press(desk, "undo");
    expect(desk.read(PAGE)).toBe("One\r\n\r\n2\r\n");
    writeFiles(desk.root, { [PAGE]: "Un\r\n\r\n2\r\n" });
    await expect(press(desk, "redo")).rejects.toMatchObject(saying("without losing"));
    expect(desk.read(PAGE)).toBe("Un\r\n\r\n2\r\n");
  });

  test("asked by two tabs acts once, and a new change leaves nothing to redo", async () => {
    const desk = await deskOn(SMALL_SITE);
    await edit(desk, SECOND, "cleared", "snowed");
    const { id } = (await desk.call("history.next")).undo;
    await Promise.all([1, 2].map(() => desk.call("history.set", { id, isUndone: true })));
    expect(desk.read(SECOND)).toBe("It cleared.\n");
    await edit(desk, SECOND, "cleared", "hailed");
    expect((await desk.call("history.next")).redo).toBeUndefined();
  });

  test("goes back through any changes to every byte, and redo comes forward again", async () => {
    const change = fc.record({
      file: fc.constantFrom("content/a/x.md", "content/a/deep/y.png", "public/z.css"),
      after: fc.option(fc.oneof(fc.string({ unit: "grapheme" }), fc.uint8Array()), { nil: undefined }),
    });
    const property = fc.asyncProperty(fc.array(change, { maxLength: 6 }), async (changes) => {
      const desk = writingDeskAt(scratch({ "content/a/x.md": "\ufeffA\r\nb" }));
      const { sources, history } = desk.site;
      const look = () => [...sources.stamps().keys()].map((file) => [file, sources.read(file).toString("hex")]);
      const start = look();
      for (const one of changes) await desk.changeSite("", [{ ...one, before: sources.read(one.file) }]);
      const end = look();
      while (history.next().undo) await desk.reverse(history.next().undo);
      expect(look()).toEqual(start);
      while (history.next().redo) await desk.reverse(history.next().redo);
      expect(look()).toEqual(end);
    });
    await fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test("takes back work that wrote for itself, and redo keeps a private file private", async () => {
    const desk = writingDeskAt(scratch({ "content/site.yaml": "old" }));
    const keys = join(desk.root, "content/new/keys.yaml");
    async function work() {
      writeFiles(desk.root, { "content/site.yaml": "new", "content/new/turns/1.md": "" });
      writeFileSync(keys, "k", { mode: 0o600 });
    }
    await desk.track("Started", work, ["content/site.yaml"]);
    await desk.reverse(desk.site.history.next().undo);
    expect(snapshot(join(desk.root, "content"))).toEqual(snapshot(scratch({ "site.yaml": "old" })));
    expect(existsSync(join(desk.root, "content/new"))).toBe(false);
    await desk.reverse(desk.site.history.next().redo);
    expect(statSync(keys).mode & 0o777).toBe(0o600);
  });

  test("of a campaign's start leaves no campaign, and redo brings it back", async () => {
    const desk = await deskOn();
    const start = () => desk.call("start.begin", { game: "none", language: "en", players: [{}, {}], seed: 1 });
    const name = await start();
    const files = snapshot(join(desk.root, "content"));
    expect(await desk.call("files.list")).not.toContainEqual(expect.stringContaining(".gitkeep"));
    await press(desk, "undo");
    expect((await desk.call("shell.site")).campaigns).toEqual([]);
    await press(desk, "redo");
    expect((await desk.call("shell.site")).campaigns).toMatchObject([{ name }]);
    expect(snapshot(join(desk.root, "content"))).toEqual(files);
    await press(desk, "undo");
    expect(await start()).toBe(name);
  });

  test("says so when its copy is gone", async () => {
    const desk = await deskOn(SMALL_SITE);
    await edit(desk, SECOND, "cleared", "snowed");
    const folder = join(desk.root, ".chronicle/desk-history");
    rmSync(join(folder, JSON.parse(readFileSync(join(folder, "steps.json")))[0].files[0].before));
    await expect(press(desk, "undo")).rejects.toMatchObject(saying("no longer in the .chronicle folder"));
  });
});

describe("nothing is written", () => {
  test("over a file that has been changed or made meanwhile", async () => {
    const desk = await deskOn(SMALL_SITE);
    for (const before of ["It was read so.\n", undefined]) {
      await expect(desk.call("files.save", { file: SECOND, before, after: "x" })).rejects.toMatchObject(
        saying("changed somewhere else"),
      );
    }
    expect(desk.read(SECOND)).toBe("It cleared.\n");
    expect(await desk.call("history.steps")).toEqual([]);
  });

  test("by renaming a file to another's name", async () => {
    const desk = await deskOn({ ...SMALL_SITE, "content/realms/turns/notes.md": "Later." });
    const rename = (name) => desk.call("files.rename", { file: "content/realms/turns/notes.md", name });
    await expect(rename("2.md")).rejects.toMatchObject(saying("already a file named 2.md"));
    expect(desk.read(await rename("3.md"))).toBe("Later.");
    expect(await desk.call("shell.campaign")).toMatchObject({ overview: { turn: { number: 3 } }, faults: [] });
  });

  test("from a page that shows older files", async () => {
    const desk = await deskOn(SMALL_SITE);
    const seen = new OpenSite(desk.root, "en").look();
    await edit(desk, SECOND, "cleared", "snowed", { seen });
    await expect(desk.call("files.remove", { file: SECOND }, { seen })).rejects.toMatchObject(
      saying("look, then try again"),
    );
    expect(desk.read(SECOND)).toBe("It snowed.\n");
  });

  test("of several files, if one cannot be", async () => {
    const desk = writingDeskAt(scratch({ "content/a.md": "a", "content/b": "Not a folder" }));
    const changes = [
      { file: "content/a.md", before: "a", after: "A" },
      { file: "content/b/c.md", before: undefined, after: "C" },
    ];
    await expect(desk.changeSite("", changes)).rejects.toThrow();
    expect(readFileSync(join(desk.root, "content/a.md"), "utf8")).toBe("a");
    expect(desk.site.history.steps()).toEqual([]);
  });
});

describe("mending an old turn", () => {
  const handedToElves = (desk, circumstances) => edit(desk, FIRST, "owner: orcs", "owner: elves", circumstances);
  const showsChange = {
    kind: "rewrites",
    consequences: {
      turns: [
        { number: 1, removed: expect.arrayContaining(["B1 → Orcs"]), added: expect.arrayContaining(["B1 → Elves"]) },
      ],
      errors: [],
    },
  };

  test("shows what it changes, and waits for the GM to agree", async () => {
    const desk = await deskOn(SMALL_SITE);
    await expect(handedToElves(desk)).rejects.toMatchObject(showsChange);
    expect(desk.read(FIRST)).toBe(SMALL_SITE[FIRST]);
    await handedToElves(desk, { agreed: "yes" });
    expect(desk.read(FIRST)).toContain("owner: elves");
  });

  test("does so while a later turn has an error, and the map is still on show", async () => {
    const desk = await deskOn({ ...SMALL_SITE, [SECOND]: "---\ntitel: x\n---\n" });
    await expect(handedToElves(desk)).rejects.toMatchObject(showsChange);
    expect(await desk.call("shell.campaign")).toMatchObject({
      overview: { turn: { number: 1 } },
      faults: [{ file: SECOND }],
    });
  });

  test("shows the errors that it would cause", async () => {
    const desk = await deskOn(SMALL_SITE);
    await expect(edit(desk, "content/realms/campaign.yaml", "elves:", "dwarfs:")).rejects.toMatchObject({
      consequences: { errors: [{ file: FIRST, line: 3 }] },
    });
  });

  test("asks nothing for its story, its notes, or a turn that is still open", async () => {
    const desk = await deskOn({ ...SMALL_SITE, [SECOND]: "---\nstatus: open\n---\n" });
    await edit(desk, FIRST, "rained", "poured");
    await edit(desk, FIRST, "NOTEBOOK", "Notes");
    await edit(desk, SECOND, "status", "rulings: [{ why: Luck, hex: B2, set: { owner: orcs } }]\nstatus");
    expect(await desk.call("history.steps")).toHaveLength(3);
  });
});
