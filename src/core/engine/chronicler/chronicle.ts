import type { Chronicle, Player } from "../../chronicle/chronicle.ts";
import type { Dispatch } from "../../chronicle/dispatch.ts";
import type { PublishedTurn } from "../../chronicle/turn.ts";
import { EPILOGUE } from "../../input/files/strays.ts";
import { hasErrors } from "../../input/problem.ts";
import { slug, takeAddress } from "../../language/fold.ts";
import { label, sentence, type Voice } from "../../language/say.ts";
import type { Campaign } from "../campaign.ts";
import { slugOf } from "../campaign.ts";
import { says } from "../messages/turns.ts";
import type { Bookmarks, Follower } from "../replay/bookmark.ts";
import { endingText } from "../replay/ending.ts";
import { playCampaign } from "../replay/play-campaign.ts";
import type { Replay } from "../replay/replay.ts";
import { costsAfter } from "../situation/costs.ts";
import type { Turn } from "../turn.ts";
import type { PlayerId } from "../world.ts";
import { battleOf } from "./battles.ts";
import { dispatchOf } from "./dispatches.ts";
import { withRelinks } from "./links.ts";
import { ownRulesOf } from "./own-rules.ts";
import { mapPictureOf } from "./pictures.ts";
import { ruleTablesOf } from "./rule-tables.ts";
import { rulebookOf } from "./rulebook.ts";
import { RumourKeeper, type UntoldTruth } from "./rumours.ts";
import { type ProseNotes, ProseReader } from "./stories.ts";
import { Surveyor } from "./surveyor.ts";
import { publishedTurn, type TurnBefore } from "./turn.ts";
import { voiceOf } from "./voice.ts";
import { heroOf } from "./wording.ts";

export interface ChronicleOptions {
  readonly withDrafts: boolean;
  /** The players whose dispatches are wanted. */
  readonly dispatchesFor?: ((player: PlayerId) => boolean) | undefined;
  /** For an archive: every truth is told, and the campaign is over whether or not it was won. */
  readonly sealing?: { readonly withPrivate: boolean };
  /** For a command that shows no prose: stories come back empty. */
  readonly withoutStories?: boolean;
}

export interface Chronicled extends Replay {
  /** Absent if there is an error. */
  readonly chronicle: Chronicle | undefined;
  /** For each player asked for, one a turn from the one in which they joined. */
  readonly dispatches: readonly Dispatch[];
}

type Records = { readonly turns: readonly PublishedTurn[]; readonly dispatches: readonly Dispatch[] };

/** All that one turn leaves with the chronicler for the next. */
interface Carried {
  readonly sightings: Surveyor["sightings"];
  readonly secrets: UntoldTruth[];
  readonly before: TurnBefore | undefined;
}

/** Gives each its own address. Those who come first keep theirs whoever comes later. */
function withSlugs<T extends { readonly id: string }>(all: readonly T[]): (T & { slug: string })[] {
  const taken = new Set<string>();
  return all.map((one) => ({ ...one, slug: takeAddress(slug(one.id) || "x", taken) }));
}

function playersOf({ world }: Turn, voice: Voice): Player[] {
  return withSlugs(
    Array.from(world.realms.values(), ({ id, name, people, playedBy, colour, emblem, arms, joined }) => ({
      id,
      name,
      people: people === undefined ? undefined : label(people, voice),
      playedBy: [...playedBy],
      colour,
      emblem,
      arms: arms?.file,
      joined,
    })),
  );
}

function assemble(last: Turn, turns: PublishedTurn[], reader: ProseReader, isSealing: boolean): Chronicle {
  const { campaign, system, world } = last;
  const { language } = campaign;
  const voice = voiceOf(last);
  const pages = reader.pages(last);
  const ending = world.ending ?? (isSealing ? { winners: [], why: says.endedByArchive() } : undefined);
  const ownRules = system.view.ownRules?.(last);
  const rulebook = { source: { path: "rulebook.md", text: rulebookOf(system, last.houseRules, language) }, start: 0 };
  const relinks = reader.settleLinks(last, pages, ending !== undefined);
  const chronicle: Chronicle = {
    format: 1,
    slug: slugOf(campaign.folder.name),
    title: campaign.title,
    language,
    game: system.name[language],
    look: campaign.map.look ?? system.view.look,
    follows: campaign.predecessor?.slug,
    picture: campaign.picture && mapPictureOf(campaign.picture),
    players: playersOf(last, voice),
    figures: Object.entries(system.view.figures(last)).map(([key, figure]) => ({
      key,
      label: label(figure.label, voice),
      ledger: figure.ledger ?? false,
    })),
    places: campaign.map.places,
    turns,
    costs: ending ? [] : costsAfter(last).map((cost) => ({ ...cost, text: label(cost.text, voice) })),
    heroes: withSlugs(system.view.heroes?.(last).map((hero) => heroOf(hero, voice)) ?? []),
    pages: pages.filter((page) => page.slug !== EPILOGUE),
    rulebook: {
      story: [...ownRulesOf(ownRules ?? [], voice), ...reader.story(last, rulebook, "rules")],
      tables: ownRules ? [] : ruleTablesOf(system, last.houseRules, language),
    },
    ending: ending && {
      winners: [...ending.winners],
      text: sentence(endingText(ending), voice),
      epilogue: pages.find((page) => page.slug === EPILOGUE)?.story ?? [],
    },
  };
  return withRelinks(chronicle, relinks);
}

/** Replays a campaign and writes down what the public may know of it. */
export function chronicleOf(campaign: Campaign, options: ChronicleOptions, bookmarks?: Bookmarks): Chronicled {
  const { withDrafts, sealing, withoutStories = false } = options;
  const dispatchesFor = options.dispatchesFor ?? (sealing?.withPrivate ? () => true : undefined);
  const reader = new ProseReader(campaign, { withDrafts, isOnlyChecking: withoutStories });
  const surveyor = new Surveyor();
  const keeper = new RumourKeeper(sealing?.withPrivate ?? false);
  const turns: PublishedTurn[] = [];
  const everyDispatch: Dispatch[] = [];

  const each = (turn: Turn, isLast: boolean): void => {
    const voice = voiceOf(turn);
    const rumours = keeper.hear(turn, voice);
    const { revelations, whispers } = keeper.reveal(turn, isLast && sealing !== undefined);
    const story = reader.story(turn, turn.body, `turns/${turn.number}`);
    const battles = turn.battles.map((battle, index) =>
      battleOf(battle, index + 1, reader.reports(turn, index + 1, battle.keys?.report), voice),
    );
    turns.push(
      publishedTurn(turn, turns.at(-1), surveyor.survey(turn, voice), { story, battles, rumours, revelations }, voice),
    );
    // Everyone's, so that a bookmark serves whoever is asked for.
    const addressees = dispatchesFor ? turn.world.realms.keys() : [];
    for (const player of addressees) everyDispatch.push(dispatchOf(turn, player, whispers, voice));
  };

  const follower: Follower<ProseNotes, Records, Carried> = {
    purpose: `chronicle ${withDrafts} ${withoutStories} ${dispatchesFor !== undefined}`,
    takeNotes(first) {
      const [notes, last] = [reader.takeNotes(), turns.at(-1)];
      const records = { turns: turns.slice(first), dispatches: everyDispatch.filter(({ turn }) => turn >= first) };
      const before = last && { standings: last.standings, board: last.board, draft: last.draft };
      return notes && { notes, records, carried: { sightings: surveyor.sightings, secrets: keeper.secrets, before } };
    },
    skip({ notes, records }) {
      reader.skip(notes);
      turns.push(...records.turns);
      everyDispatch.push(...records.dispatches);
    },
    resume({ sightings, secrets }, turn) {
      surveyor.resume(sightings, turn);
      keeper.secrets = secrets;
    },
  };
  // An archive is always written from the very start.
  const { last, problems: faults } = playCampaign(
    campaign,
    { withDrafts, each, follower },
    sealing ? undefined : bookmarks,
  );
  const dispatches = everyDispatch.filter(({ player }) => dispatchesFor?.(player));
  const whole = last && !hasErrors(faults) ? assemble(last, turns, reader, sealing !== undefined) : undefined;
  const problems = [...faults, ...reader.problems];
  const chronicle =
    whole && sealing ? { ...whole, sealed: { dispatches: sealing.withPrivate ? dispatches : [] } } : whole;
  return { problems, last, dispatches, chronicle: hasErrors(problems) ? undefined : chronicle };
}
