import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { campaignOf, chronicleAt, entriesOf, messagesOf, run, stateOf } from "../../testing/campaigns.ts";
import { sessionOf } from "../../testing/in-memory.ts";

const PLAYERS = "joueurs:\n  elfes: { capitale: A1 }\n  orques: { capitale: C1, hexagones: [C2] }\n";
const SIMPLE = "règles-maison: { saisons: non, mer: non }\n";
const filesOf = (others, setup = SIMPLE + PLAYERS) => ({
  "campaign.yaml": `règles: mighty-empires\nlangue: français\n${setup}`,
  "map.yaml": "légende: { p: terres cultivées }\ngrille: |\n  p p p\n  p p p\n",
  ...others,
});
const QUIET = "absents: [elfes, orques]";

test.each([
  ["a turn", "turns/1.md", `---\nbrouillon: oui\ntitre: SECRET\n${QUIET}\n---\nSECRET`],
  ["a turn in capitals", "turns/1.yaml", `Brouillon : Oui\ntitre: SECRET\n${QUIET}`],
  ["a broken turn", "turns/1.md", "---\nbrouillon: oui\ntitre: [SECRET\n---\nSECRET"],
  ["a turn that also says it is not", "turns/1.yaml", "draft: false\nbrouillon: oui\ntitre: SECRET"],
  ["a page", "pages/lore.md", "---\nbrouillon: vrai\n---\nSECRET"],
  ["a page with its keys in braces", "pages/lore.md", "---\n{ brouillon: oui }\n---\nSECRET"],
])("%s marked `brouillon` is not published", async (_, file, text) => {
  const { chronicle } = await chronicleAt(campaignOf(filesOf({ [file]: text })));
  expect(JSON.stringify(chronicle)).not.toContain("SECRET");
});

test.each([
  ["titre: Un\ntitle: Deux", "2 `title` est écrit deux fois"],
  ["règles-maison:\n  coûts: { raid: 1 }\n  costs: { claim: 1 }", "3 `costs` est écrit deux fois"],
  ["règles-maison:\n  bâtiments: { castle: { coût: 2 }, château: { coût: 3 } }", "2 `château` est écrit deux fois"],
  [`arbitrages: [{ motif: Don, joueur: elfes, ajouter: { gold: 1, or: 2 } }]\n${QUIET}`, "1 `or` est écrit deux fois"],
  ["brouillon:", "1 C'est vide"],
  ["batailes: []", "Vouliez-vous dire `batailles` ?"],
  ["batailles: [{ attaquant: elfes }]", "Il manque `défenseur`"],
  ["conquête: { elfes: [{ lieu: A2 }] }", "annexer, conquérir, raid ou construire"],
  ["événements: { elfes: pique-nique }", "filon épuisé, construction, désastre"],
  [`printemps: passe\n${QUIET}`, "`printemps` est ignoré, car la règle maison `saisons`"],
])("%j is answered in French", async (text, message) => {
  expect((await messagesOf(filesOf({ "turns/1.yaml": text }))).join("\n")).toContain(message);
});

test("a French house rule changes the entry that an English one made", async () => {
  const setup = `house-rules: { seasons: false, sea: false, buildings: { city: { size: 3 } } }\n${PLAYERS}`;
  const turn = `règles-maison: { bâtiments: { cité: { taille: 5 } } }\n${QUIET}\nattendu: { joueurs: { elfes: { taille: 6 } } }`;
  const files = filesOf({ "turns/1.yaml": turn }, setup);
  expect((await stateOf(files, "--turn", "0")).players.elfes.size).toBe(4);
  expect((await stateOf(files)).players.elfes.size).toBe(6);
});

test("ids that are French keys, or English ones, stay ids", async () => {
  const setup = `${SIMPLE}joueurs:\n  or: { capitale: A1 }\n  gold: { capitale: C1 }\n`;
  const turn = "absents: [or, gold]\nordre: [gold, or]\narbitrages: [{ motif: Don, joueur: or, ajouter: { or: 5 } }]";
  const { players } = await stateOf(
    filesOf({ "turns/1.yaml": `${turn}\nattendu: { joueurs: { or: { or: 5 }, gold: { or: 0 } } }` }, setup),
  );
  expect([players.or.gold, players.gold.gold]).toEqual([5, 0]);
});

test("a faction that a club added under a French name stays its own", async () => {
  const factions = "démons: { like: necrons, side: order }, eldars noirs: { camp: ordre }";
  const setup = `rules: planetary-empires\nhouse-rules: { starting-hexes: 1, factions: { ${factions} } }
players: { a: { faction: démons, hexes: [A1] }, b: { faction: daemons, hexes: [B1] }, c: { faction: dark-eldar, hexes: [C1] } }`;
  const { players } = await stateOf({ "campaign.yaml": setup, "map.yaml": "grid: plains plains plains" });
  expect([players.a.side, players.b.side, players.c.side]).toEqual(["order", "disorder", "order"]);
});

test("a story may open with a season, but not with a turn's keys", async () => {
  const withStory = (story) => messagesOf(filesOf({ "turns/1.md": `---\n${QUIET}\n---\n${story}` }));
  expect(await withStory("Hiver : la neige tombe.")).toEqual([]);
  expect(await withStory("événements: { elfes: espion }")).toEqual([expect.stringContaining("serait publiée")]);
});

test("a story's components have French names", async () => {
  const story =
    '<Joueur id="elfes" /> à <Hexagone lieu="A1" /> : <Dés jet="3" faces="8" />\n\n<Carte tour="0" centre="A1" />';
  const { chronicle } = await chronicleAt(campaignOf(filesOf({ "turns/1.mdx": `---\n${QUIET}\n---\n${story}` })));
  expect(JSON.stringify(chronicle.turns[1].story)).toMatch(/"player".*"hex".*"dice".*"sides":8.*"map","turn":0/);
});

test("edits go under the keys that a file has, and are otherwise in French", async () => {
  const turn = "statut: en cours\nevents:\n  elfes: construction\n";
  const session = await sessionOf(filesOf({ "turns/1.yaml": turn }), "fr");
  const [{ after }] = await session.apply([
    { op: "set", path: ["events", "elfes", "build"], value: "castle" },
    { op: "set", path: ["events", "orques"], value: "pass" },
    { op: "append", path: ["conquest", "elfes"], value: { claim: "A2" } },
  ]);
  expect(after).toBe(`statut: en cours
events:
  elfes: { événement: construction, construire: château }
  orques: passe
conquête:
  elfes:
    - { annexer: A2 }
`);
});

test("dice are rolled under French keys, and owned up to under either", async () => {
  const setup = `${SIMPLE}joueurs:\n  elfes: { capitale: A1 }\n  orques: { capitale: C1 }\n`;
  const folder = campaignOf(filesOf({ "turns/1.yaml": "statut: en cours\n" }, setup));
  await run(folder, "roll");
  const text = readFileSync(`${folder}/turns/1.yaml`, "utf8");
  expect(text).toMatch(/^égalités:\n.*^dés-automatiques:\n {2}égalités\/elfes: /ms);
  const english = text.replace("dés-automatiques", "machine-rolled").replaceAll("égalités/", "ties/");
  const logs = [text, english, text.split("dés-automatiques")[0]].map(async (turn) => {
    const { chronicle } = await chronicleAt(campaignOf(filesOf({ "turns/1.yaml": turn }, setup)));
    return entriesOf(chronicle.turns[1]);
  });
  const [inFrench, inEnglish, byHand] = await Promise.all(logs);
  expect(inEnglish).toEqual(inFrench);
  expect(byHand).not.toEqual(inFrench);
});
