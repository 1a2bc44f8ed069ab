import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { SYSTEMS } from "../../systems/index.ts";
import { run, scratch, writeFiles } from "../../testing/campaigns.ts";
import { snapshot } from "../../testing/snapshot.ts";

const textOf = (folder, file) => readFileSync(join(folder, file), "utf8");
const problemsIn = async (folder) => JSON.parse((await run(folder, "check", "--json")).stdout).problems;
const stateIn = async (folder) => JSON.parse((await run(folder, "state", "--json")).stdout);

async function started(...flags) {
  const folder = scratch();
  const { code, stderr } = await run(folder, "init", ...(flags.includes("--seed") ? [] : ["--seed", "1"]), ...flags);
  expect([code, stderr]).toEqual([0, ""]);
  return folder;
}

describe.each(Object.keys(SYSTEMS).filter((rules) => rules !== "club"))("under %s", (rules) => {
  test.each([
    ["en", "2", "small"],
    ["fr", "6", "large"],
  ])("a campaign in %s for %s has no warning, even with its comments taken up", async (language, players, size) => {
    const folder = await started(
      "--rules",
      rules,
      "--title",
      "A",
      "--language",
      language,
      "--players",
      players,
      "--size",
      size,
    );
    expect(await problemsIn(folder)).toEqual([]);
    expect((await stateIn(folder)).order).toHaveLength(Number(players));
    for (const file of ["content/a/campaign.yaml", "content/site.yaml"]) {
      const bare = textOf(folder, file).replace(/# (?!yaml-)( *[\p{Ll}'-]+:(?: |$))/gmu, "$1");
      expect(bare).not.toBe(textOf(folder, file));
      writeFiles(folder, { [file]: bare });
    }
    expect(await problemsIn(folder)).toEqual([]);
  });
});

test("the rules alone are enough, and nothing less is", async () => {
  const folder = scratch();
  expect((await run(folder, "init")).stderr).toContain("add --rules and mighty-empires,");
  expect((await run(folder, "init", "club", "--rules", "Mighty Empires")).stdout).toContain('cd "club"');
  expect((await stateIn(join(folder, "club"))).order).toHaveLength(4);
});

test("players' names give their ids and their races, and stay text", async () => {
  const folder = await started(
    "--rules",
    "mighty-empires",
    "--title",
    "#1: l'An mil",
    "--players",
    "Les Nains d'Azul, null; [Wood] Elves: #2, Elfes sylvains",
  );
  expect((await stateIn(folder)).order).toEqual(["nains-d-azul", "null", "wood-elves-2", "elfes-sylvains"]);
  expect(textOf(folder, "content/1-l-an-mil/campaign.yaml").match(/(?<=race: ).*/g)).toEqual([
    "dwarfs",
    "empire",
    "wood-elves",
    "wood-elves",
  ]);
  expect(await problemsIn(folder)).toEqual([]);
});

describe("a race or a faction", () => {
  async function cast(rules, players, language = "en") {
    const folder = scratch();
    const flags = ["--rules", rules, "--title", "A", "--seed", "1", "--language", language];
    const { stdout } = await run(folder, "init", ...flags, "--players", players);
    expect(await problemsIn(folder)).toEqual([]);
    const peoples = textOf(folder, "content/a/campaign.yaml").match(/(?<=^ +(?:race|faction): ).*/gm);
    return { stdout, peoples: peoples.join(" "), folder };
  }

  test.each([
    ["mighty-empires", "Orques, Bretonniens, Vampires", "orcs-and-goblins bretonnia vampire-counts"],
    ["mighty-empires", "Empire skaven, Les Naines, Haut Elfe, L'Empire", "skaven dwarfs high-elves empire"],
    ["mighty-empires", "Night Goblins, Bretonians, Beasts of Chaos", "orcs-and-goblins bretonnia beastmen"],
    ["mighty-empires", "HOMMES LEZARDS, Guerriers du Chaos, Darkelves", "lizardmen chaos dark-elves"],
    ["planetary-empires", "Astra Militarum, Raven Guard, Drukhari", "imperial-guard space-marines dark-eldar"],
    ["planetary-empires", "Démons du Chaos, Nécron, Eldars Noirs", "daemons necrons dark-eldar"],
  ])("of %s is recognised in %s", async (rules, players, expected) => {
    const { peoples, stdout } = await cast(rules, players);
    expect(peoples).toBe(expected);
    expect(stdout).not.toContain("TO CHECK");
  });

  test("that the rules lack is added as a house rule, on its own side", async () => {
    const { peoples, stdout, folder } = await cast("planetary-empires", "Orks, Imperial Guard, T'au, Death Guard");
    expect(peoples).toBe("orks imperial-guard tau chaos-marines");
    expect(stdout).toContain("another army's figures: Orks, Chaos Marines and Tau. See `house-rules.factions`");
    expect((await stateIn(folder)).players.orks.side).toBe("disorder");
    expect((await cast("mighty-empires", "Nains du Chaos, Nains", "fr")).peoples).toBe("nains-du-chaos nains");
  });

  test("that is missing or in doubt is named, with what stands in", async () => {
    expect((await cast("mighty-empires", "Elves, Ogres and Skaven, Dwarfs")).stdout).toContain(
      "the race was not recognised from the name, so one stands in for Elves (empire) and Ogres and Skaven (empire).",
    );
    expect((await cast("planetary-empires", "Maud, Garde", "fr")).stdout).toContain("pour Maud (nécrons).");
  });
});

test("a seed gives the same bytes again, and the same land in either language", async () => {
  const make = (...flags) => started("--rules", "supply-lines", "--title", "A", ...flags);
  const grid = async (folder) => (await stateIn(folder)).hexes;
  const land = async (folder) => Object.entries(await grid(folder)).map(([at, { terrain }]) => `${at} ${terrain}`);
  const [one, same, french, other] = [
    await make(),
    await make(),
    await make("--language", "fr"),
    await make("--seed", "2"),
  ];
  expect(snapshot(same)).toEqual(snapshot(one));
  expect(await land(french)).toEqual(await land(one));
  expect(await land(other)).not.toEqual(await land(one));
});

test("run again, it adds a campaign in the site's language and changes nothing else", async () => {
  const folder = await started("--rules", "none", "--title", "Orm", "--language", "fr", "--url", "club.example/orm");
  expect(textOf(folder, "content/site.yaml")).toContain('adresse: "https://club.example/orm/"');
  const before = snapshot(folder);
  const { stdout } = await run(
    join(folder, "content/orm"),
    "init",
    "--rules",
    "none",
    "--title",
    "ORM",
    "--url",
    "b.example",
  );
  expect(stdout).toContain("site.yaml n'a pas été modifié");
  expect(snapshot(folder)).toMatchObject(before);
  expect(readdirSync(join(folder, "content")).sort()).toEqual(["orm", "orm-2", "site.yaml"]);
});

test("it adds to a .gitignore only what is missing", async () => {
  const folder = scratch({ ".gitignore": "# mine\r\nnode_modules\r\n*.psd" });
  await run(folder, "init", "--rules", "wizards-of-grob");
  expect(textOf(folder, ".gitignore")).toBe(
    "# mine\r\nnode_modules\r\n*.psd\r\nkeys.yaml\r\n/*.zip\r\ndist/\r\n.chronicle/\r\n",
  );
});

test.each([
  ["--players", "7", "These rules start with 2 to 6 players."],
  ["--players", "Maud", "These rules start with 2 to 6 players."],
  ["--players", "Théo, theo", "Two players are called `theo`."],
  ["--url", "ftp://club", "ftp://club"],
  ["--size", "larg", "large"],
  ["--seed", "x", "--seed takes a whole number"],
  ["--language", "de", "`de`"],
])("%s %s is refused before anything is written", async (flag, value, message) => {
  const folder = scratch();
  const { code, stderr } = await run(folder, "init", "--rules", "wizards-of-grob", flag, value);
  expect([code, readdirSync(folder)]).toEqual([1, []]);
  expect(stderr).toContain(message);
});
