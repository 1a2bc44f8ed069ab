import { describe, expect, test } from "vitest";
import { under, withKey } from "../../../core/edit/differences.ts";
import type { Plain } from "../../../core/input/yaml/node.ts";
import { deskOn } from "../../../testing/desk.ts";

const SETUP = `règles: club
langue: fr
joueurs: { rouge: { départ: { sous: 9 } }, bleu: {} }
règles-maison:
  # Ce que nous comptons
  compteurs:
    sous: { nom: Trésor,  départ: 5 }
  actions:
    prier: { ajouter: { sous: 1 }, si: sous > 1 }
  fin-de-tour:
    - { nom: Rente, ajouter: { sous: 2 } }   # chaque tour
`;

const set = (value: Plain | undefined, [key = "", ...rest]: string[], to: Plain | undefined): Plain =>
  withKey(value, key, rest.length > 0 ? set(under(value, key), rest, to) : to);

async function club(turns: Record<string, string> = {}) {
  const files = Object.entries(turns).map(([number, text]) => [`content/a/turns/${number}.yaml`, text]);
  const desk = await deskOn({ "content/a/campaign.yaml": SETUP, ...Object.fromEntries(files) });
  const changed = async (path: string[], to: Plain | undefined) => set((await desk.call("rules.read")).rules, path, to);
  return {
    ...desk,
    setup: () => desk.read("content/a/campaign.yaml"),
    judge: async (path: string[], to: Plain | undefined) =>
      desk.call("rules.judge", { rules: await changed(path, to), isFromStart: false }),
    save: async (path: string[], to: Plain | undefined, isFromStart = true) =>
      desk.call("rules.save", { rules: await changed(path, to), isFromStart }, { agreed: "yes" }),
  };
}

test("a change is written where it belongs, in French, and a default is not written at all", async () => {
  const desk = await club();
  await desk.save(["figures", "sous", "start"], "7");
  await desk.save(["end-of-turn"], [{ name: "Rente", add: { sous: "3" } }]);
  await desk.save(["secret-orders"], "true");
  await desk.save(["ranking"], ["wins", "sous"]);
  const wanted = SETUP.replace("départ: 5", "départ: 7").replace("sous: 2", "sous: 3");
  expect(desk.setup()).toBe(`${wanted}  ordres-secrets: oui\n  classement-par: [victoires, sous]\n`);
  await desk.save(["secret-orders"], "false");
  await desk.save(["ranking"], []);
  expect(desk.setup()).toBe(wanted);
});

test("a formula has its value or its fault beside it, and a fault is not saved", async () => {
  const desk = await club();
  const { reading } = await desk.judge(["victory"], "sous * 2 + tour");
  const valueAt = (key: string) => reading?.values.find(({ path }) => path.at(-1) === key)?.text;
  expect(valueAt("victory")).toMatch(/^Au tour 1\s: 19 pour Rouge, 11 pour Bleu\.$/);
  const { remarks } = await desk.judge(["actions", "prier", "if"], "souss > 1");
  expect(remarks).toEqual([
    { path: ["house-rules", "actions", "prier", "if"], text: expect.stringMatching(/^souss .*sous/), isFault: true },
  ]);
  await expect(desk.save(["victory"], "sous >")).rejects.toMatchObject({ kind: "refused" });
  expect(desk.setup()).toBe(SETUP);
});

test("a formula that depends on a battle is worked out for an example, which is stated", async () => {
  const desk = await club();
  const { reading } = await desk.judge(["after-battle"], [{ add: { sous: "sous + score - rival.score + won" } }]);
  expect(reading.values.find(({ path }) => path[1] === "after-battle").text.replace(/\s/g, " ")).toBe(
    "Un exemple : le score de son camp vaut 3, le score de son adversaire vaut 2 et son camp a gagné. Au tour 1 : 11 pour Rouge, 7 pour Bleu.",
  );
});

describe("once turns have been played", () => {
  const TURNS = { 1: "titre: Un\n", 2: "règles-maison:\n  tours: 9\n  victoire: sous > 99\n" };

  test("a change from this turn on goes into the turn in play, and takes an entry away with `none`", async () => {
    const desk = await club(TURNS);
    expect((await desk.call("rules.read")).from).toBe(3);
    await desk.save(["actions", "prier"], undefined, false);
    await desk.save(["turns"], "12", false);
    expect(desk.setup()).toBe(SETUP);
    const { rules } = await desk.call("rules.read");
    expect([under(rules, "actions"), under(rules, "turns")]).toEqual([{}, "12"]);
    const file = (await desk.call("files.list")).find((name) => /turns\/0*3/.test(name)) ?? "";
    expect(desk.read(file)).toMatch(/^règles-maison:\n {2}actions:\s+\{?\s*prier: aucun/m);
  });

  test("what can only go from the start is refused in plain words", async () => {
    const desk = await club(TURNS);
    const refusal = { message: expect.stringContaining("depuis le début") };
    await expect(desk.save(["actions", "prier", "if"], undefined, false)).rejects.toMatchObject(refusal);
  });

  test("a change from the start is not undone by a later turn's", async () => {
    const desk = await club(TURNS);
    await desk.save(["turns"], "12");
    expect(desk.setup()).toBe(`${SETUP}  tours: 12\n`);
    expect(desk.read("content/a/turns/2.yaml")).toBe("règles-maison:\n  victoire: sous > 99\n");
  });
});

test.each(["en", "fr"] as const)(
  "every game's forms, sent back as they came, change no byte (%s)",
  async (language) => {
    const desk = await deskOn();
    for (const { id: game } of await desk.call("start.games", { language })) {
      const campaign = await desk.call("start.begin", {
        game,
        language,
        players: [{}, {}, {}],
        size: "small",
        seed: 2,
      });
      const before = desk.read(`content/${campaign}/campaign.yaml`);
      const { rules } = await desk.call("rules.read", {}, { campaign });
      await desk.call("rules.save", { rules, isFromStart: true }, { campaign });
      const [{ id: player = "" } = {}] = (await desk.call("players.all", {}, { campaign })).players;
      for (const subject of [{ player }, "setup" as const]) {
        const { keys } = await desk.call("players.read", { subject }, { campaign });
        await desk.call("players.save", { subject, keys }, { campaign });
      }
      expect(desk.read(`content/${campaign}/campaign.yaml`), game).toBe(before);
    }
  },
  120_000,
);

test("a standard entry is changed under the name that the GM gave it", async () => {
  const setup = "règles: mighty-empires\nlangue: fr\nrègles-maison:\n  bâtiments:\n    château: { coût: 2 } # cher\n";
  const desk = await deskOn({ "content/a/campaign.yaml": setup, "content/a/map.yaml": "grid: plains\n" });
  const { rules } = await desk.call("rules.read");
  await desk.call("rules.save", { rules: set(rules, ["buildings", "castle", "cost"], "3"), isFromStart: true });
  expect(desk.read("content/a/campaign.yaml")).toBe(setup.replace("2", "3"));
});
