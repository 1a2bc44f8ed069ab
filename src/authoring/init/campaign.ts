import { comment, fileOf, idOf, numbering, section, yamlText } from "../../core/edit/writing.ts";
import { standardRules } from "../../core/engine/keys/house-rules.ts";
import type { Founding, Passage, Starter } from "../../core/engine/starter.ts";
import type { System } from "../../core/engine/system.ts";
import { mapKeys } from "../../core/input/map/map.ts";
import { Guide } from "../../core/input/words/guide.ts";
import { inLanguage } from "../../core/input/words/respell.ts";
import { slug } from "../../core/language/fold.ts";
import type { Language, Value } from "../../core/language/phrase.ts";
import { say } from "../../core/language/say.ts";
import { schemaLine } from "../../core/session/schemas.ts";
import { seededChance } from "../maps/chance.ts";
import { generateMap } from "../maps/generate.ts";
import { says as mapSays } from "../maps/messages.ts";
import { Namer } from "../maps/names.ts";
import { writeMap } from "../maps/write.ts";
import { type Casting, cast, NO_CASTING } from "./casting.ts";
import { says } from "./messages.ts";

export const SIZES = { small: 0.8, medium: 1, large: 1.5 } as const;
const FEWEST_PLAYERS = 2;
/** Beyond this a fair map is slow to find. More can join in campaign.yaml. */
const MOST_PLAYERS = 16;

/** A rule system in which a campaign can be started. */
export interface Rules {
  readonly id: string;
  readonly system: System;
  readonly starter: Starter;
}

/** What has been chosen for a player besides a name, by its English key. */
type Wishes = Readonly<Partial<Record<"people" | "played-by" | "colour" | "emblem", string | undefined>>>;

const LIVERY = { "played-by": "Maud", colour: "red", emblem: "lion" } as const;

export interface CampaignPlan {
  readonly rules: Rules;
  readonly language: Language;
  /** Invented if it is not given. */
  readonly title: string | undefined;
  /** A name for each, or nothing where one is to be invented. */
  readonly players: readonly (string | undefined)[];
  /** In the order of the players. */
  readonly wishes?: readonly Wishes[];
  /** Those that the wishes name as emblems, by file. */
  readonly pictures?: Readonly<Record<string, Uint8Array>>;
  readonly size: keyof typeof SIZES;
  readonly seed: number;
}

export interface NewCampaign {
  readonly title: string;
  readonly files: Readonly<Record<string, string>>;
  readonly notices: Casting["notices"];
}

export const starterOf = (system: System): Promise<Starter> | undefined =>
  system.starter?.(standardRules(system).tables);

export const fewestPlayers = ({ starter }: Rules): number => starter.fewestPlayers ?? FEWEST_PLAYERS;
export const mostPlayers = ({ starter }: Rules): number => starter.mostPlayers ?? MOST_PLAYERS;

function campaignFile(
  { rules: chosen, wishes }: CampaignPlan,
  title: string,
  founding: Founding,
  casting: Casting,
): string {
  const { id, system, starter } = chosen;
  const { language, founders } = founding;
  const top = Guide.to(system.keys.setup, system.glossary, standardRules(system).names);
  const spelt = (lines: readonly string[], guide = top): string[] =>
    lines.length > 0 ? inLanguage(lines.join("\n"), guide, language).split("\n") : [];
  const under = (key: string, lines: readonly string[]): string[] =>
    section(system.glossary.written(key)[language], lines);
  const note = (text: Value | undefined): string[] => (text ? comment(say(text, { language })) : []);
  const off = (line: string): string => `# ${line}`;

  const ofPlayer = (lines: readonly string[]): string[] => spelt(lines, top.step("players").guide.step("").guide);
  const players = founders.flatMap((founder, seat) => {
    const keys = Object.entries(LIVERY).map(([key, example]) => {
      const wish = wishes?.[seat]?.[key as keyof typeof LIVERY];
      return { isWished: Boolean(wish), line: `${key}: ${yamlText(wish || example)}` };
    });
    const linesOf = (wanted: boolean): string[] =>
      keys.flatMap(({ isWished, line }) => (isWished === wanted ? line : []));
    const livery = linesOf(false).length > 0 ? [...note(says.livery()), ...ofPlayer(linesOf(false)).map(off)] : [];
    const passages: Passage[] = [
      { lines: [`name: ${yamlText(founder.name)}`, ...linesOf(true)] },
      ...(starter.player?.(founder, founding) ?? []),
    ];
    const lines = passages.flatMap((passage) => [
      ...(seat === 0 ? note(passage.note) : []),
      ...ofPlayer(passage.lines),
    ]);
    return section(yamlText(founder.id), seat === 0 ? [...lines, ...livery] : lines);
  });

  const ofTables = (lines: readonly string[]): string[] => spelt(lines, top.step("house-rules").guide);
  const examples = ofTables(["turns: 8", ...(starter.houseRules ?? [])]);
  const houseRules =
    casting.houseRules.length > 0
      ? under("house-rules", [...ofTables(casting.houseRules), ...examples.map(off)])
      : under("house-rules", examples).map(off);

  const ownRules = starter.ownRules && under("house-rules", ofTables(starter.ownRules(founding)));

  const rules = id === "none" && language === "fr" ? "aucune" : id;
  const head = spelt([`title: ${yamlText(title)}`, `rules: ${rules}`, `language: ${language}`]);
  return fileOf(
    [schemaLine("campaign"), ...note(says.heading()), ...head],
    [...note(says.subfolders()), ...spelt(["subfolders: true"])],
    [...note(says.players()), ...under("players", players)],
    ...(starter.setup?.(founding) ?? []).map((passage) => [...note(passage.note), ...spelt(passage.lines)]),
    ownRules ? [...note(says.ownRules()), ...ownRules] : [...note(says.houseRules()), ...houseRules],
  );
}

/** The files of a campaign's folder. The same plan gives the same bytes. */
export function newCampaign(plan: CampaignPlan): NewCampaign {
  const { rules, language, title: wished, players, wishes = [], size, seed } = plan;
  const { system, starter } = rules;
  // Names draw from a stream of their own, so that a seed gives one map in every language.
  const namer = new Namer(starter.look ?? system.view.look, language, seededChance(seed + 1));
  const invented = namer.title();
  const title = wished ?? invented;
  const roots = players.map(() => namer.root());
  const terrains = Object.keys(system.terrains);
  const { country } = starter;
  const towns = roots.map((root) => namer.town(root));
  const generated =
    country &&
    generateMap(
      { country, terrains, players: players.length, scale: SIZES[size] },
      towns,
      namer,
      seededChance(seed),
      language,
    );
  const chart = starter.chart?.({ players: players.length, language, newName: () => namer.root() });
  const unique = numbering("-");
  const given = players.map((name, seat) => name ?? starter.playerNames?.(language)[seat]);
  const names = roots.map((root, seat) => given[seat] ?? namer.realm(root));
  const chosen = wishes.map(({ people }) => people);
  const casting = starter.peoples ? cast(system, starter.peoples, names, language, chosen) : NO_CASTING;
  const founders = roots.map((root, seat) => ({
    id: unique(idOf(given[seat] ?? "") || slug(root)),
    name: names[seat] as string,
    people: casting.seated[seat],
    hexes: (generated ?? chart)?.homes[seat] ?? [],
  }));
  const heading = mapSays.generated({ seed: `${seed}` });
  const map = chart
    ? inLanguage(fileOf(chart.lines), Guide.to(mapKeys, system.glossary), language)
    : generated && writeMap({ ...generated.map, heading }, language);
  const files = {
    "campaign.yaml": campaignFile(plan, title, { language, founders, crossroads: generated?.crossroads }, casting),
    ...(map && { "map.yaml": `${schemaLine("map")}\n${map}` }),
    // Git keeps no empty folder.
    "turns/.gitkeep": "",
    "reports/.gitkeep": "",
  };
  return { title, files, notices: casting.notices };
}
