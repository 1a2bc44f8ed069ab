import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { messageOf } from "../../core/slip/message.ts";
import { sessionAt } from "../../node/campaigns/open.ts";
import { Keyring } from "../../node/campaigns/players/keyring.ts";
import { phoneOf, tap } from "../../testing/composing.ts";
import { deskAt } from "../../testing/desk.ts";
import { REALMS, realms } from "../../testing/realms.ts";
import { reporting } from "../../testing/slips.ts";
import { main } from "../main.ts";

const FILE = "turns/1.md";
const FOUGHT = `---
status: open
events: { elves: pass, orcs: pass }
battles: [{ attacker: elves, defender: orcs, winner: orcs, result: minor }]
---
`;
const raid = (composer) => tap(composer, /Raid|Pill/i);

async function slipOf(site, player, compose, more = {}) {
  const { inPlay, campaign } = await sessionAt(site.path(""));
  const key = new Keyring(campaign.folder).keyOf(player);
  const { slip } = compose(phoneOf(inPlay, player));
  return messageOf(inPlay, {
    campaign: { slug: "realms", title: "Realms" },
    player,
    ...slip,
    key,
    now: Date.now(),
    ...more,
  });
}

function receive(site, chat, ...flags) {
  writeFileSync(join(site.root, "chat"), chat);
  return site.run("receive", "--from", "chat", ...flags);
}

test("says whose slips it found, what it wrote, and what to answer", async () => {
  const site = realms({ [FILE]: FOUGHT });
  const chat = `${await slipOf(site, "elves", raid)}\nWell fought!\n${await slipOf(site, "orcs", raid)}`;
  const printed = [];
  const [print, stdin] = [(text) => printed.push(text), async () => Buffer.from(chat)];
  const code = await main(["receive"], { cwd: site.root, language: "en", stdin, stdout: print, stderr: print });
  expect([code, printed.join("").replaceAll("\\", "/")]).toMatchInlineSnapshot(`
    [
      0,
      "Wood Elves: slip received.
      Conquest · Raid, for 2D6×10 gold
    Red Fangs: slip received.
      Conquest · Raid, for 2D6×10 gold [kept for later]

    Written in content/realms/turns/1.md.
    Next, run \`chronicle roll realms\`.

    To paste in the chat:
    Realms, turn 1
    Wood Elves: slip received.
    Red Fangs: slip received.
    ",
    ]
  `);
  expect((await site.run("roll")).stdout).toMatch(/From kept slips:\n {2}Red Fangs: .*Raid/);
  expect(site.read(FILE)).toMatch(/elves:\n +- { raid: \[\d, \d\] }\n +orcs:\n +- { raid: \[\d, \d\] }/);
});

const iPhone = (slip) => `\u200e[02/01/2027 20:15:03] Maud: Voilà\r\n[02/01/2027 20:15:09] Zoé 🧝: ${slip}\r\n`;

test.each([
  ["UTF-8 with a mark", (text) => `\ufeff${text}`],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["big-endian UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ["Windows-1252", (text) => Buffer.from(text, "latin1")],
  ["a zip, with its photos", (text) => zipSync({ "1-PHOTO.jpg": new Uint8Array(9), "_chat.txt": Buffer.from(text) })],
])("reads an export saved as %s", async (_, saved) => {
  const site = realms({ [FILE]: FOUGHT });
  expect((await receive(site, saved(iPhone(await slipOf(site, "elves", raid))))).code).toBe(0);
  expect(site.read(FILE)).toContain("raid");
});

test.each([
  ["chatter", "See you Thursday", "No slip was found"],
  ["a zip of photos", zipSync({ "1.jpg": new Uint8Array(9) }), "holds no chat"],
  ["half a zip", zipSync({ "_chat.txt": new Uint8Array(99) }).slice(0, 60), "is damaged"],
  ["too many slips", "CCSLIP1".repeat(5001), "Give only its latest messages"],
  ["a stump", "Hello\nCCSLIP1AB", "The slip on line 2, whose author cannot be told, is refused"],
])("%s writes nothing, and says why", async (_, chat, message) => {
  const site = realms();
  const { code, stdout, stderr } = await receive(site, chat);
  expect([code, stdout + stderr]).toEqual([1, expect.stringContaining(message)]);
  expect([readdirSync(site.path("turns")), existsSync(site.path("slips"))]).toEqual([["1.md"], false]);
});

test("where there are keys, an unsigned slip is accepted or declined by its player's name", async () => {
  const site = realms({ [FILE]: FOUGHT });
  await site.run("keys");
  const unsigned = (player) => slipOf(site, player, raid, { key: undefined });
  const { stdout } = await receive(site, `${await unsigned("elves")}\n${await unsigned("orcs")}`);
  expect([stdout, site.read(FILE)]).toEqual([
    expect.stringContaining("`chronicle receive realms --accept elves`"),
    FOUGHT,
  ]);
  const ruled = await site.run("receive", "--accept", "elves", "--decline", "orcs");
  expect(ruled.stdout).toContain("Red Fangs: slip declined by the GM.");
  expect(site.read(FILE)).toMatch(/elves:\n +- { raid/);
  expect((await site.run("receive", "--accept", "orcs")).stderr).toContain("no slip or account is waiting");
});

test("a dispute is told and settled in French", async () => {
  const site = realms({ "campaign.yaml": `language: fr\n${REALMS}`, [FILE]: FOUGHT.replace(/, winner.*minor/, "") });
  const boast = (player) => slipOf(site, player, (composer) => reporting(composer, { vainqueur: player }));
  const { stdout } = await receive(site, `${await boast("elves")}\n${await boast("orcs")}`);
  expect(stdout.replaceAll("\\", "/")).toMatchInlineSnapshot(`
    "Wood Elves : billet reçu.
      Wood Elves contre Red Fangs (vainqueur : Wood Elves) [contesté]
    Red Fangs : billet reçu.
      Wood Elves contre Red Fangs (vainqueur : Red Fangs) [contesté]
    Wood Elves contre Red Fangs : les comptes rendus divergent. Retenez-en un, ou inscrivez vous-même le résultat.
      Wood Elves : Wood Elves contre Red Fangs (vainqueur : Wood Elves)
        Pour le retenir : \`chronicle receive realms --accept elves\`
      Red Fangs : Wood Elves contre Red Fangs (vainqueur : Red Fangs)
        Pour le retenir : \`chronicle receive realms --accept orcs\`

    Rien n'a changé dans content/realms/turns/1.md.

    À coller dans la discussion :
    Realms, tour 1
    Wood Elves : billet reçu.
    Red Fangs : billet reçu.
    Wood Elves contre Red Fangs : les comptes rendus divergent, le MJ tranchera.
    On attend encore : Red Fangs.
    "
  `);
  await site.run("receive", "--accept", "orcs");
  expect(site.read(FILE)).toContain("orcs, vainqueur: orcs }");
});

test("a slip cannot make the reply mention or link", async () => {
  const site = realms({ [FILE]: FOUGHT });
  const { stdout } = await receive(
    site,
    await slipOf(site, "elves", raid, { campaign: { slug: "@everyone www.example.org", title: "" } }),
  );
  expect(stdout.split("To paste in the chat:")[1]).toMatch(/@\u200beveryone www\u200b/);
});

test("closing a turn on orders that still wait is warned of", async () => {
  const site = realms({ [FILE]: FOUGHT });
  await receive(site, await slipOf(site, "orcs", raid));
  site.write(FILE, FOUGHT.replace("status: open\n", ""));
  const desk = await deskAt(site.root);
  const warningsTo = async (role) => {
    await desk.call("shell.chooseRole", { role });
    return (await desk.call("publish.outlook")).stranded;
  };
  expect(await warningsTo("referee")).toEqual([expect.stringContaining("(Red Fangs). To play them, reopen the turn.")]);
  expect(await warningsTo({ plays: "elves" })).toEqual([expect.stringContaining("in it. To play them")]);
  for (const command of ["check", "build", "turn"]) {
    const { stdout, stderr } = await site.run(command);
    expect(stdout + stderr).toContain("results kept from slips were never written in it (Red Fangs)");
  }
});

test("kept slips go into a backup, and never to the site", async () => {
  const site = realms({ [FILE]: FOUGHT });
  const built = async () => {
    expect((await site.run("build")).code).toBe(0);
    const files = readdirSync(join(site.root, "dist"), { recursive: true, withFileTypes: true }).filter((one) =>
      one.isFile(),
    );
    return files.map(({ parentPath, name }) => [name, readFileSync(join(parentPath, name), "latin1")]);
  };
  const before = await built();
  await receive(site, await slipOf(site, "orcs", raid));
  expect(await built()).toEqual(before);
  await site.run("export", "--format", "backup", "--out", "all.zip");
  const names = Object.keys(unzipSync(readFileSync(join(site.root, "all.zip"))));
  expect(names).toContainEqual(expect.stringMatching(/realms\/slips\/1\.json$/));
}, 60_000);
