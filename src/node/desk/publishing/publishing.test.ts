import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { deskOn } from "../../../testing/desk.ts";
import { localHost } from "../../../testing/desk-publish.ts";
import { SMALL_SITE } from "../../../testing/small-site.ts";

const NOTHING = { new: [], corrected: [], changed: [], gone: [] };
const TURN_1 = "content/realms/turns/1.md";

afterEach(() => vi.unstubAllEnvs());

const filesIn = async (zip) => unzipSync(new Uint8Array(await zip.arrayBuffer()));
const write = (desk, file, text) => writeFileSync(join(desk.root, file), text);
const newsAt = async (desk) => (await desk.call("publish.outlook")).news;

async function hostThat(answer: RequestListener) {
  const server = createServer(answer).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, "listening");
  vi.stubEnv("no_proxy", "127.0.0.1");
  return { server, remote: `http://127.0.0.1:${server.address().port}/club.git` };
}

test("says what will change in readers' words, and a zip counts as a publication", async () => {
  const desk = await deskOn({ ...SMALL_SITE, "content/realms/pages/mill.md": "# The Mill\n" });
  expect((await newsAt(desk)).new).toEqual([
    "The campaign Realms",
    "The starting positions",
    "Turns 1 and 2",
    "The stories of turns 1 and 2",
    "A battle’s result: Orcs against Elves",
    "A page of lore: The Mill",
  ]);
  const first = await filesIn(await desk.call("publish.zip"));
  expect(Object.keys(first)).toContain("index.html");
  expect(Object.values(first).some((bytes) => /NOTEBOOK|HARVEST|WHISPER/.test(`${Buffer.from(bytes)}`))).toBe(false);
  expect(await newsAt(desk)).toEqual(NOTHING);
  expect(await desk.call("publish.outlet")).toMatchObject({ way: "upload" });

  write(desk, TURN_1, desk.read(TURN_1).replace("winner: orcs", "winner: elves").replace("rained", "snowed"));
  write(desk, "content/realms/turns/3.md", "---\nstatus: open\n---\n");
  write(desk, "content/realms/pages/mill.md", "---\ndraft: true\n---\n# The Mill\n");
  const { news, drafts } = await desk.call("publish.outlook");
  expect(news).toMatchObject({
    new: ["Turn 3, as it stands so far"],
    corrected: ["Turn 1", "A battle’s result: Orcs against Elves"],
    gone: ["A page of lore: The Mill"],
  });
  expect(news.changed).toContain("The story of turn 1");
  expect(drafts).toEqual(["pages/mill.md"]);
  const page = (files) => `${Buffer.from(files["realms/turns/1/index.html"])}`;
  expect(page(first)).not.toMatch(/corrected/i);
  expect(page(await filesIn(await desk.call("publish.zip")))).toMatch(/corrected/i);
});

test("an older copy erases nothing until the GM has seen what would vanish", async () => {
  const [desk, host] = [await deskOn(SMALL_SITE), localHost()];
  expect(await desk.call("publish.send", { remote: host.remote })).toEqual({ outcome: "published" });
  rmSync(join(desk.root, "content/realms/turns/2.md"));
  expect((await newsAt(desk)).gone).toEqual(["Turn 2", "The story of turn 2"]);
  expect(await desk.call("publish.send")).toEqual({ outcome: "wouldErase", losses: ["Turn 2 of realms"] });
  expect(host.files()).toContain("realms/turns/2/index.html");
  await desk.call("publish.send", { mayErase: true });
  expect(host.files()).not.toContain("realms/turns/2/index.html");
});

test("a host that wants a password is answered at once, with no question in the terminal", async () => {
  const { remote } = await hostThat((_, response) => response.writeHead(401, { "www-authenticate": "Basic" }).end());
  const desk = await deskOn(SMALL_SITE);
  expect(await desk.call("publish.send", { remote })).toMatchObject({
    trouble: "signIn",
    detail: expect.stringContaining("terminal prompts disabled"),
  });
  const refused = await desk.call("publish.send", { remote, token: "TOKEN" });
  expect(refused).toMatchObject({ trouble: "signIn" });
  expect(JSON.stringify(refused)).not.toContain("TOKEN");
});

test("a host that never answers can be given up on", async () => {
  const { server, remote } = await hostThat(() => {});
  const desk = await deskOn(SMALL_SITE);
  const sending = desk.call("publish.send", { remote }).catch((failure) => failure.message);
  await once(server, "request");
  await desk.call("publish.stop");
  expect(await sending).toContain("was stopped");
  await desk.call("settings.save", { title: "Still working" });
});

test("a token serves again, and is in no source, backup or answer", async () => {
  const [desk, host, { remote }] = [
    await deskOn(SMALL_SITE),
    localHost(),
    await hostThat((_, response) => response.writeHead(401).end()),
  ];
  vi.stubEnv("GIT_CONFIG_COUNT", "1");
  vi.stubEnv("GIT_CONFIG_KEY_0", `url.${host.remote}.insteadOf`);
  vi.stubEnv("GIT_CONFIG_VALUE_0", remote.replace("//", "//token:TOKEN@"));
  expect(await desk.call("publish.send", { remote, token: "TOKEN" })).toEqual({ outcome: "published" });
  expect(await desk.call("publish.outlet")).toMatchObject({ way: "git", remote });
  expect(await desk.call("publish.send", { remote })).toEqual({ outcome: "published" });
  const backup = await filesIn(await desk.call("keeping.backup"));
  expect(Object.keys(backup)).toContain("realms/content/publish.yaml");
  expect(Object.values(backup).some((bytes) => Buffer.from(bytes).includes("TOKEN"))).toBe(false);
});

test("without git, it says how to get it or do without", async () => {
  const desk = await deskOn(SMALL_SITE);
  vi.stubEnv("PATH", "");
  expect(await desk.call("publish.hasGit")).toBe(false);
  await expect(desk.call("publish.send", { remote: "elsewhere" })).rejects.toMatchObject({
    message: expect.stringContaining("or download the site as a zip"),
  });
});

test("a link is given only once it works, and a GM who plays gets the others' on asking", async () => {
  const desk = await deskOn(SMALL_SITE);
  const links = async (circumstances) => (await desk.call("links.all", {}, circumstances)).links;
  await desk.call("links.make");
  expect(await links()).toMatchObject([{ state: "unpublished" }, { state: "unpublished" }]);
  await desk.call("publish.zip");
  await desk.call("shell.chooseRole", { role: { plays: "orcs" } });
  expect((await links()).map(({ link }) => link?.split("#")[0])).toEqual([
    "https://example.org/club/realms/dispatch/",
    undefined,
  ]);
  const [orcs, elves] = await links({ peeking: "yes" });
  expect(desk.read("content/realms/keys.yaml")).toContain(elves.link.split("#")[1]);

  await desk.call("links.replace", { player: "elves" });
  expect(await links({ peeking: "yes" })).toEqual([orcs, { player: "elves", state: "unpublished" }]);
  expect((await newsAt(desk)).changed).toEqual(["Personal link: Elves"]);
});

test("the announcement for a chat has no markup, and ends where orders are given", async () => {
  const { chat, discord } = await (await deskOn(SMALL_SITE)).call("publish.announcement");
  expect(chat).not.toMatch(/[#*[]/);
  expect(chat).toMatch(
    /\nhttps:\/\/example.org\/club\/realms\/turns\/2\/\n\nTo give your orders\nhttps:.*\/realms\/orders\/$/,
  );
  expect(discord).toMatch(/^# Realms/);
});
