/** Sites that are large in some other way than their turns. */
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { dump } from "js-yaml";
import sharp from "sharp";
import { jittered } from "../../src/drawing/geometry/plane.ts";
import { Chance } from "../../src/testing/chance.ts";
import { prose } from "../../src/testing/prose.ts";
import { type Files, longWar, type Player, playersOf, SETTINGS, siteOf, WAR, write } from "./sites.ts";

const filesOf = (count: number, fileAt: (index: number) => [string, string]): Files =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => fileAt(index)));

/** A short war beside an Obsidian vault, in which each note links to five others. */
export function vaultSite(notes: number): string {
  const chance = new Chance(10);
  const paragraph = (): string => `${prose(chance, 80)} [[Note ${chance.die(notes) - 1}]]`;
  const vault = filesOf(notes, (index) => [
    `${WAR}/pages/Shelf ${index % 20}/Note ${index}.md`,
    `---\npublish: true\n---\n\n${Array.from({ length: 5 }, paragraph).join("\n\n")}\n`,
  ]);
  const root = siteOf("vault", [...longWar(10), vault]);
  appendFileSync(join(root, WAR, "campaign.yaml"), "subfolders: true\n");
  return root;
}

const PICTURE = { width: 8000, height: 6400 };

/** As grainy as a scan. */
async function paint(file: string): Promise<void> {
  const noise = { type: "gaussian", mean: 160, sigma: 40 } as const;
  const grain = await sharp({ create: { width: 250, height: 200, channels: 3, background: "tan", noise } })
    .png()
    .toBuffer();
  await sharp(grain).resize(PICTURE).jpeg().toFile(file);
}

const [COLUMNS, ROWS] = [20, 15];
const PLACES = COLUMNS * ROWS;

/** One of an uneven grid of places, linked to those before it. */
function placeAt(index: number, hasOutline: boolean): object {
  const [column, row] = [index % COLUMNS, Math.floor(index / COLUMNS)];
  const corner = (across: number, down: number): number[] => {
    const { x, y } = jittered({ x: 200 + 380 * (column + across), y: 200 + 400 * (row + down) }, 90);
    return [Math.round(x), Math.round(y)];
  };
  const before = [...(column > 0 ? [index - 1] : []), ...(row > 0 && index % 3 < 2 ? [index - COLUMNS] : [])];
  return {
    name: `Town ${index}`,
    touches: before.map((other) => `p${other}`),
    ...(hasOutline && { outline: [corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)] }),
  };
}

/** Ten turns of three battles, each for one of 300 places. Outlines lie on a picture of fifty million pixels. */
export async function placesSite(kind: "links" | "outlines"): Promise<string> {
  const chance = new Chance(10);
  const places = Array.from({ length: PLACES }, (_, index) => [`p${index}`, placeAt(index, kind === "outlines")]);
  const players = ["red", "blue", "green", "gold"];
  const battle = (): object => {
    const [attacker, defender] = chance.shuffled(players);
    return { attacker, defender, winner: attacker, at: `p${chance.die(PLACES) - 1}` };
  };
  const campaign = {
    rules: "club",
    players: Object.fromEntries(players.map((id) => [id, {}])),
    "house-rules": { "after-battle": [{ name: "Conquest", who: "winners", take: true }] },
  };
  const map = { ...(kind === "outlines" && { picture: "map.jpg" }), places: Object.fromEntries(places) };
  const turns = filesOf(10, (index) => [
    `${WAR}/turns/${index + 1}.md`,
    `---\n${dump({ battles: [battle(), battle(), battle()] })}---\n\n${prose(chance, 200)}\n`,
  ]);
  const setup = { [`${WAR}/campaign.yaml`]: dump(campaign), [`${WAR}/map.yaml`]: dump(map, { flowLevel: 2 }) };
  const root = siteOf(`places-${kind}`, [SETTINGS, setup, turns]);
  if (map.picture) await paint(join(root, WAR, map.picture));
  return root;
}

type Played = Record<string, string>;
type Phones = { weekAfter(played: Played, number: number): Promise<{ files: Played; chat: string }> };

/** Mighty Empires with its third turn open, and a slip from each player in chat.txt. */
export async function slipsSite(players: number): Promise<string> {
  const { playCampaign } = await playersOf<Player>("mighty-empires");
  const { weekAfter } = await playersOf<Phones>("phones");
  const { files, chat } = await weekAfter(
    await playCampaign({ seed: 10, turns: 2, players, columns: 16, rows: 12 }),
    3,
  );
  const root = siteOf(`slips-${players}`, [SETTINGS, { "chat.txt": chat }]);
  write(join(root, "content/campaign"), files);
  return root;
}
