import { read, refuse } from "../input/fields/field.ts";
import { positive, text, word } from "../input/fields/values.ts";
import type { Folder } from "../input/files/folder.ts";
import type { NamedPicture } from "../input/files/pictures.ts";
import { type CampaignMap, mapOf, readMap } from "../input/map/map.ts";
import { readMapPicture } from "../input/map/picture.ts";
import { things } from "../input/messages/values.ts";
import { error, type Source, Unreadable } from "../input/problem.ts";
import { Slot } from "../input/slot.ts";
import type { StoryHost } from "../input/story/host.ts";
import type { StoryParser } from "../input/story/parse.ts";
import { Spelling, spellingOf } from "../input/words/spelling.ts";
import type { Node } from "../input/yaml/node.ts";
import { parseYaml } from "../input/yaml/parse.ts";
import { slug, unreserved } from "../language/fold.ts";
import type { Language } from "../language/phrase.ts";
import { Grid } from "../map/grid.ts";
import { says } from "./messages/turns.ts";
import { words } from "./messages/words.ts";
import type { System, Systems } from "./system.ts";
import type { Predecessor } from "./world.ts";

/** The newest format of the GM's files that this release reads. */
const FORMAT = 1;

/** A campaign's address on the site, from its folder's name. */
export const slugOf = (name: string): string => unreserved(slug(name)) || "campaign";

/** A campaign's folder, read as far as it can be without playing. */
export interface Campaign {
  readonly folder: Folder;
  /** Set by `chronicle roll --absent`: an absent player's dice are asked for like anyone's. */
  readonly rollsForAbsent?: boolean;
  readonly title: string;
  readonly language: Language;
  /** As `rules:` names it. */
  readonly rules: string;
  readonly system: System;
  readonly terrains: Spelling;
  readonly map: CampaignMap;
  readonly hasOwnMap: boolean;
  readonly picture?: NamedPicture | undefined;
  /** The files that all this was read from. */
  readonly definition: readonly Source[];
  /** campaign.yaml. */
  readonly setup: Node;
  readonly predecessor: Predecessor | undefined;
  readonly storyParser: StoryParser;
  readonly host: StoryHost;
}

interface Surroundings {
  readonly systems: Systems;
  readonly language: Language;
  readonly storyParser: StoryParser;
  readonly host: StoryHost;
  /** Finds the campaign that `follows` names, or refuses its slot. */
  predecessorAt(slot: Slot): Promise<Predecessor>;
}

/** A game keeps its name in every language, but having none is a word. */
export const ruleSystems = (systems: Systems): Spelling =>
  new Spelling(words.ruleSystem, Object.keys(systems), (id) => (id === "none" ? ["aucune", "aucunes", "aucun"] : []));

function mapFor(folder: Folder, own: Node | undefined, system: System, terrains: Spelling): CampaignMap {
  if (own) return readMap(own, terrains, system.hasPlaces);
  if (system.defaultMap === undefined) throw new Unreadable(error(folder.topOf("map.yaml"), says.noMap()));
  if (system.defaultMap === "") return mapOf(new Grid("flat-even", []));
  return readMap(parseYaml({ path: "map.yaml", text: system.defaultMap }), terrains);
}

export async function openCampaign(
  folder: Folder,
  { systems, language, storyParser, host, predecessorAt }: Surroundings,
): Promise<Campaign> {
  const setupSource = folder.read(folder.findYaml("campaign") ?? "campaign.yaml");
  const setup = parseYaml(setupSource);
  const root = Slot.root(setup, language);
  const [format, title, follows] = [root.at("format"), root.at("title"), root.at("follows")];
  if (format.isWritten && read(positive, format) > FORMAT) refuse(format, says.newerFormat({ format: FORMAT }));
  const rules = read(word(ruleSystems(systems)), root.at("rules"));
  const system = await (systems[rules] as Systems[string])();
  const terrains = spellingOf(things.terrain, system.terrains);
  const mapFile = folder.findYaml("map");
  const mapSource = mapFile === undefined ? undefined : folder.read(mapFile);
  const ownMap = mapSource && parseYaml(mapSource);
  const map = mapFor(folder, ownMap, system, terrains);
  return {
    folder,
    title: title.isWritten ? read(text, title) : folder.name.normalize("NFC"),
    language,
    rules,
    system,
    terrains,
    map,
    picture: ownMap && readMapPicture(ownMap, map, folder, language),
    hasOwnMap: mapFile !== undefined,
    definition: mapSource ? [setupSource, mapSource] : [setupSource],
    setup,
    storyParser,
    host,
    predecessor: follows.isWritten ? await predecessorAt(follows) : undefined,
  };
}
