import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { deskOn } from "../../../testing/desk.ts";

const SETUP = `règles: mighty-empires
langue: fr
joueurs:
  nains:
    nom: Karak   # provisoire
    race: nains
    couleur: #aa0000
    capitale: A1
`;
const FILES = { "content/a/campaign.yaml": SETUP, "content/a/map.yaml": "grid: plains plains plains plains\n" };
const subject = { player: "nains" };

test("a player is read in the rules' own words, and only what changes is written", async () => {
  const desk = await deskOn(FILES);
  const { keys } = await desk.call("players.read", { subject });
  expect(keys).toEqual({ name: "Karak", race: "dwarfs", colour: "#aa0000", capital: "A1" });
  const changed = { name: "Karak Azul", race: "wood-elves", colour: "teal", capital: "A1" };
  await desk.call("players.save", { subject, keys: changed });
  const wanted = SETUP.replace("Karak", "Karak Azul").replace("race: nains", "race: elfes sylvains");
  expect(desk.read("content/a/campaign.yaml")).toBe(wanted.replace("#aa0000", "turquoise #aa0000"));
  expect((await desk.call("shell.campaign")).overview?.players[0]?.colour).toBe("#16898f");
});

test("a player is added with their own arms, told what they lack, and removed", async () => {
  const desk = await deskOn(FILES);
  const { remarks } = await desk.call("players.judge", { subject: "new", keys: { name: "Les Nains" } });
  expect(remarks).toMatchObject([{ path: [], text: expect.stringContaining("capitale") }]);
  const emblem = await desk.call("players.arms", {
    picture: new File([readFileSync("content/the-lantern-isle/bell.png")], "bell.png"),
  });
  expect(await desk.call("players.save", { subject: "new", keys: { name: "Les Nains", capital: "D1", emblem } })).toBe(
    "nains-2",
  );
  expect((await desk.call("shell.campaign")).overview?.players[1]?.blazon).toBeDefined();
  await desk.call("players.move", { player: "nains-2", to: 0 });
  expect((await desk.call("players.all")).players.map(({ id }) => id)).toEqual(["nains-2", "nains"]);
  await desk.call("players.remove", { player: "nains-2" });
  expect(desk.read("content/a/campaign.yaml")).toBe(SETUP);
});

test("one who joined later is changed in the turn that they joined", async () => {
  const turn = "statut: en cours\narrivées:\n  orcs: { nom: Waaagh, capitale: D1 }\n";
  const desk = await deskOn({ ...FILES, "content/a/turns/1.yaml": turn });
  const joiner = { subject: { player: "orcs" } };
  expect((await desk.call("players.read", joiner)).keys).toEqual({ name: "Waaagh", capital: "D1" });
  await desk.call("players.save", { ...joiner, keys: { name: "Crocs", capital: "D1" } }, { agreed: "yes" });
  expect(desk.read("content/a/turns/1.yaml")).toBe(turn.replace("Waaagh", "Crocs"));
});

test("a GM who plays may rename a rival, and neither sees nor loses their armies", async () => {
  const desk = await deskOn();
  const players = [{ name: "Mine" }, { name: "Theirs" }];
  await desk.call("start.begin", { game: "supply-lines", language: "en", title: "A", players, size: "small", seed: 1 });
  await desk.call("shell.chooseRole", { role: { plays: "mine" } });
  const before = desk.read("content/a/campaign.yaml");
  expect((await desk.call("players.read", { subject: { player: "mine" } })).keys).toHaveProperty("armies");
  expect((await desk.call("players.read", { subject: { player: "theirs" } })).keys).toEqual({ name: "Theirs" });
  await desk.call("players.save", { subject: { player: "theirs" }, keys: { name: "Others" } });
  expect(desk.read("content/a/campaign.yaml")).toBe(before.replace("name: Theirs", "name: Others"));
});
