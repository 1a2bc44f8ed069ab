import * as z from "zod";
import { keysOf, tidied, under } from "../../../core/edit/differences.ts";
import { numbering, oneLine } from "../../../core/edit/writing.ts";
import type { Campaign } from "../../../core/engine/campaign.ts";
import { isPicture, partsOf } from "../../../core/input/files/names.ts";
import { LIMITS } from "../../../core/input/limits.ts";
import { says as ofPictures } from "../../../core/input/messages/pictures.ts";
import { Unreadable } from "../../../core/input/problem.ts";
import { wordMeant } from "../../../core/input/words/spelling.ts";
import type { Plain } from "../../../core/input/yaml/node.ts";
import type { Value } from "../../../core/language/phrase.ts";
import { Refusal } from "../../../core/language/refusal.ts";
import { cellOf, isAddress } from "../../../core/map/address.ts";
import { LAYOUTS } from "../../../core/map/layout.ts";
import type { KeyedFile } from "../../../core/session/forms/keyed-file.ts";
import { action, question } from "../call.ts";
import type { Change } from "../changes/change.ts";
import type { Desk } from "../desk.ts";
import { asAddress, originalOf } from "../founding/arms.ts";
import { checkSight, draughtOf } from "../founding/draught.ts";
import { plain, rewritten } from "../founding/keyed-files.ts";
import {
  described,
  linked,
  mapFile,
  mapName,
  newPlaceId,
  paintedWith,
  pinned,
  withoutPlace,
  withRiver,
} from "../founding/map-file.ts";
import { blankHexes, blankPlaces, imported } from "../founding/new-map.ts";
import { Positions } from "../founding/positions.ts";
import { tracingOf } from "../founding/tracing.ts";
import { says } from "../messages/founding.ts";
import type { WritingDesk } from "../writing-desk.ts";

const place = z.string().max(200);
const name = z.string().max(1000).transform(oneLine);
const hex = z.string().refine((at) => isAddress(at) && Math.max(...Object.values(cellOf(at))) < LIMITS.side);
const hexes = z.array(hex).max(LIMITS.hexes);
const pixel = z.tuple([z.number(), z.number()]).transform((xy) => xy.map(String));
const side = z.int().min(1).max(LIMITS.side);

async function campaignOn(desk: Desk): Promise<Campaign> {
  await checkSight(desk);
  return (await desk.session()).campaign;
}

/** A map that could not be read is refused. What campaign.yaml put on places that are gone goes with them. */
async function write(desk: WritingDesk, what: Value, after: string, pictures: readonly Change[] = []): Promise<void> {
  const { campaign } = await desk.session();
  const before = campaign.hasOwnMap ? mapFile(campaign).source.text : undefined;
  const changes = [...pictures, { file: mapName(campaign), before, after }];
  const redrawn = await desk.trying(changes).catch((thrown) => {
    throw thrown instanceof Unreadable && thrown.problems[0] ? new Refusal(thrown.problems[0].message) : thrown;
  });
  const positions = new Positions(redrawn.campaign);
  const hasLost = campaign.map.grid.ids.some((at) => !redrawn.campaign.map.addresses.find(at));
  await desk.change(what, hasLost ? [...changes, rewritten(campaign, positions.file, positions.pruned())] : changes);
}

const edit = async (desk: WritingDesk, what: Value, change: (campaign: Campaign) => KeyedFile): Promise<void> =>
  write(desk, what, change(await campaignOn(desk)).source.text);

const placeIn = ({ map }: Campaign, typed: string): string => wordMeant(map.addresses, typed);

/** Under a name that no file of the campaign has. */
async function pictureBeside({ folder }: Campaign, picture: File): Promise<Change> {
  if (!isPicture(picture.name)) throw new Refusal(ofPictures.notAPicture({ name: picture.name }));
  const original = await originalOf(picture);
  await tracingOf(original);
  const unique = numbering("-");
  for (const file of folder.list().filter(isPicture)) unique(partsOf(file).name);
  return { file: unique("map") + partsOf(picture.name).ext.toLowerCase(), before: undefined, after: original.bytes };
}

export const map = {
  draught: question(z.object({}), async (_, desk) => {
    await checkSight(desk);
    return desk.once("draught", () => draughtOf(desk));
  }),

  /** With no terrain, the hexes are rubbed out. */
  paint: action(z.object({ hexes, terrain: place.optional() }), ({ hexes: all, terrain }, desk) =>
    edit(desk, says.painted({ count: all.length }), (campaign) =>
      paintedWith(campaign, all, terrain === undefined ? undefined : wordMeant(campaign.terrains, terrain)),
    ),
  ),

  river: action(z.object({ was: place.optional(), name, hexes }), (input, desk) =>
    edit(desk, says.changedRivers(), (campaign) => withRiver(campaign, input.was, input.name, input.hexes)),
  ),

  /** The name, the tags and the numbers of a hex or a place. */
  describe: action(z.object({ at: place, keys: plain }), ({ at, keys }, desk) => {
    const given = (key: string): [string, Plain] => {
      const value = under(tidied(keys), key);
      return [key, typeof value === "string" || Object.keys(value ?? {}).length > 0 ? (value ?? null) : null];
    };
    const all = Object.fromEntries(["name", "tags", "numbers"].map(given));
    return edit(desk, says.changedPlaces(), (campaign) => described(campaign, placeIn(campaign, at), all));
  }),

  /** Gives the new place's id. */
  addPlace: action(z.object({ name, xy: pixel }), async (input, desk) => {
    const at = newPlaceId(await campaignOn(desk), input.name);
    await edit(desk, says.changedPlaces(), (campaign) => {
      // Where no place touches another they are cards, and one more is dealt with them.
      const isCard = campaign.map.places?.every(({ xy, outline, touches }) => !xy && !outline && touches.length === 0);
      if (isCard && !campaign.picture) return described(campaign, at, { name: input.name });
      return described(campaign, at, input, pinned(campaign));
    });
    return at;
  }),

  /** Where a place lies, or its outline, which `null` takes away. */
  shape: action(
    z.object({ at: place, xy: pixel.optional(), outline: z.array(pixel).max(1000).nullish() }),
    ({ at, xy, outline }, desk) => {
      const keys = { ...(xy && { xy }), ...(outline !== undefined && { outline }) };
      return edit(desk, says.changedPlaces(), (campaign) =>
        described(campaign, placeIn(campaign, at), keys, pinned(campaign)),
      );
    },
  ),

  link: action(z.object({ from: place, to: place }), ({ from, to }, desk) =>
    edit(desk, says.changedPlaces(), (campaign) => linked(campaign, placeIn(campaign, from), placeIn(campaign, to))),
  ),

  removePlace: action(z.object({ at: place }), ({ at }, desk) =>
    edit(desk, says.changedPlaces(), (campaign) => withoutPlace(campaign, placeIn(campaign, at))),
  ),

  /** It may leave a position that the rules refuse, since several such steps may be needed to reach a sound one. */
  give: action(z.object({ player: place, key: place, at: place }), async ({ player, key, at }, desk) => {
    const campaign = await campaignOn(desk);
    const positions = new Positions(campaign);
    if (!positions.players.includes(player)) throw new Refusal(says.noSuchPlayer());
    const after = positions.given(player, key, placeIn(campaign, at));
    await desk.change(says.changedPositions(), [rewritten(campaign, positions.file, after)]);
  }),

  /** A picture that is not kept yet, as the page can show it. */
  trace: question(z.object({ picture: z.file() }), async ({ picture }) => {
    const { size, draw } = await tracingOf(await originalOf(picture));
    return { ...size, href: asAddress(await draw()) };
  }),

  /** With no picture, the one that is there is aligned again. */
  lay: action(z.object({ picture: z.file().optional(), centres: z.record(hex, pixel) }), async (input, desk) => {
    const campaign = await campaignOn(desk);
    const added = input.picture && (await pictureBeside(campaign, input.picture));
    const file = added?.file ?? campaign.picture?.file ?? "";
    const keys = keysOf(input.centres).length > 0 ? { file, centres: input.centres } : file;
    await write(desk, says.laidPicture(), mapFile(campaign).with(["picture"], keys).source.text, added && [added]);
  }),

  /** Its file stays, since a story may show it. */
  removePicture: action(z.object({}), (_, desk) =>
    edit(desk, says.removedPicture(), (campaign) => mapFile(campaign).with(["picture"], undefined)),
  ),

  /** With no grid, a map of places. */
  begin: action(
    z.object({ grid: z.object({ columns: side, rows: side, layout: z.enum(LAYOUTS) }).optional() }),
    async ({ grid }, desk) => {
      const campaign = await campaignOn(desk);
      const text = grid ? blankHexes(campaign, grid.columns, grid.rows, grid.layout) : blankPlaces(campaign);
      await write(desk, says.newMap(), text);
    },
  ),

  /** Gives what the GM should know of it. */
  import: action(z.object({ files: z.array(z.file()).min(1).max(50) }), async ({ files }, desk) => {
    const { name: file, text, warnings } = await imported(await campaignOn(desk), desk.root, files);
    await write(desk, says.imported({ file }), text);
    return warnings;
  }),
};
