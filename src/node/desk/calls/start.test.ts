import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { deskOn } from "../../../testing/desk.ts";

const FOUR = [{}, {}, {}, {}];

test.each(["en", "fr"] as const)(
  "every game starts as its preview showed it, with no fault (%s)",
  async (language) => {
    const desk = await deskOn();
    const games = await desk.call("start.games", { language });
    expect(games).toHaveLength(11);
    for (const { id: game } of games) {
      const choices = { game, language, players: FOUR, size: "small", seed: 5 } as const;
      const preview = await desk.call("start.preview", choices);
      const campaign = await desk.call("start.begin", choices);
      const { overview, faults } = await desk.call("shell.campaign", {}, { campaign });
      expect(faults, game).toEqual([]);
      expect([overview?.title, overview?.players, overview?.board.tiles], game).toEqual([
        preview.title,
        preview.players,
        preview.board.tiles,
      ]);
    }
  },
  120_000,
);

test("what is chosen for a player is written in the campaign's language, with their picture", async () => {
  const desk = await deskOn();
  const picture = new File([readFileSync("content/the-lantern-isle/bell.png")], "bell.png");
  const emblem = await desk.call("players.arms", { picture });
  const players = [
    { name: "Karak : le retour", "played-by": "Maud", people: "dwarfs", colour: "teal", emblem: "hammer" },
    { name: "Les Nains", people: "wood-elves", colour: "#123456", emblem },
  ];
  await desk.call("start.begin", { game: "mighty-empires", language: "fr", title: "Essai", players });
  expect(desk.read("content/essai/campaign.yaml")).toContain("couleur: turquoise\n    emblème: marteau\n");
  const { overview, faults } = await desk.call("shell.campaign");
  expect(faults).toEqual([]);
  expect(overview?.players).toMatchObject([
    { name: "Karak : le retour", playedBy: ["Maud"], people: "Nains", emblem: "hammer" },
    { people: "Elfes sylvains", colour: "#123456", blazon: { href: expect.stringContaining(".webp") } },
  ]);
});

test.each([
  [[{ name: "Orcs" }, { name: "ORCS" }], /ORCS/],
  [[{ colour: "plaid" }, {}], /plaid/],
  [[{}], /2/],
])("choices that could not be played write nothing: %j", async (players, reason) => {
  const desk = await deskOn();
  const failure = await desk.call("start.begin", { game: "none", language: "en", players }).catch((thrown) => thrown);
  expect(JSON.stringify(failure)).toMatch(reason);
  expect((await desk.call("shell.site")).campaigns).toEqual([]);
});

test("the land under fog is shown only on asking", async () => {
  const desk = await deskOn();
  const hidden = async (isUnveiled: boolean) => {
    const choices = { game: "supply-lines", language: "en", players: FOUR, seed: 1, isUnveiled } as const;
    return (await desk.call("start.preview", choices)).board.tiles.some(({ terrain }) => terrain === "fog");
  };
  expect([await hidden(false), await hidden(true)]).toEqual([true, false]);
});
