import type { APIRoute } from "astro";
import type { RuleTable } from "../../core/chronicle/chronicle.ts";
import type { Story } from "../../core/chronicle/story.ts";
import type { PublishedTurn } from "../../core/chronicle/turn.ts";
import { plainText } from "../../core/language/say.ts";
import { ADDRESS } from "../addresses.ts";
import { type Framed, propsOf } from "../frame.ts";
import { CAMPAIGN, RULES } from "../messages/campaign.ts";
import { FRAME } from "../messages/frame.ts";
import { turnName, turnTitle } from "../messages/turn.ts";
import type { PageWriter } from "../page-writer.ts";
import { headingId } from "../pieces/story.ts";
import type { IndexProps } from "../plan/search.ts";
import { entriesOf } from "../records/entries.ts";
import { shownTables } from "../records/rule-tables.ts";
import { headedPartsOf, textOf } from "../records/stories.ts";
import type { Findable } from "../scripts/search.ts";

type Words = readonly (string | undefined)[];

/** The index lies beside the search page, so a link from one holds for the other. */
function findable(writer: PageWriter, address: string, title: string, words: Words): Findable {
  return { href: writer.to(address), title, text: [...new Set(words)].filter(Boolean).join(" · ") };
}

const anchored = (page: Findable, anchor: string): Findable => ({ ...page, href: `${page.href}#${anchor}` });

/** What stands before a story's first heading, then each heading's part, so that a result leads to its own place. */
function inParts(writer: PageWriter, address: string, title: string, story: Story): Findable[] {
  return headedPartsOf(story).map(({ heading, nodes }) => {
    if (!heading) return findable(writer, address, title, [textOf(nodes)]);
    const part = findable(writer, address, `${title} › ${textOf([heading])}`, [textOf(nodes)]);
    return anchored(part, encodeURIComponent(headingId(heading)));
  });
}

function inTables(writer: PageWriter, tables: readonly RuleTable[]): Findable[] {
  return shownTables(tables, writer.say(RULES.settings())).map(({ id, title, rows }) => {
    const words = rows.map(({ label, value }) => `${label} ${value}`);
    return anchored(findable(writer, ADDRESS.rules, `${writer.say(RULES.tables())} › ${title}`, words), id);
  });
}

function inTurn(writer: PageWriter, turn: PublishedTurn): Findable[] {
  const { number, headlines, story, rumours, revelations, battles } = turn;
  const truths = revelations.map(({ truth }) => (typeof truth === "string" ? truth : undefined));
  return [
    findable(writer, ADDRESS.turn(number), writer.say(turnTitle(turn)), [
      ...headlines.map(plainText),
      textOf(story),
      ...rumours.flatMap(({ text, source }) => [text, source]),
      ...truths,
      ...entriesOf(turn).map(({ text }) => plainText(text)),
    ]),
    ...battles.map((battle) =>
      findable(writer, ADDRESS.battle(number, battle.number), battle.title, [
        writer.say(turnName(number)),
        plainText(battle.verdict),
        ...battle.reports.flatMap((report) => [
          report.title,
          report.author,
          textOf(report.story),
          ...report.photos.map(({ caption }) => caption),
        ]),
      ]),
    ),
  ];
}

function inRealms(writer: PageWriter, { players, heroes = [], places }: IndexProps & Framed): Findable[] {
  if (!places) return [];
  return [
    ...players.map(({ slug, name, people, playedBy }) =>
      findable(writer, ADDRESS.player(slug), name, [people, ...playedBy]),
    ),
    ...heroes.map(({ slug, name, player, traits, gifts }) =>
      findable(writer, ADDRESS.hero(slug), name, [
        writer.playerName(player),
        ...traits,
        ...gifts.map((gift) => gift.name),
      ]),
    ),
    ...places.map(({ at, name, owner }) =>
      anchored(
        findable(writer, ADDRESS.front, name ?? at, [at, owner && writer.playerName(owner)]),
        `place=${encodeURIComponent(at)}`,
      ),
    ),
  ];
}

function inLore(writer: PageWriter, { pages = [], rulebook, ending }: IndexProps): Findable[] {
  if (!rulebook) return [];
  return [
    ...pages.flatMap(({ slug, title, story }) => inParts(writer, ADDRESS.lore(slug), title, story)),
    ...inParts(writer, ADDRESS.rules, writer.say(FRAME.rules()), rulebook.story),
    ...inTables(writer, rulebook.tables),
    ...(ending
      ? [
          findable(writer, ADDRESS.epilogue, writer.say(CAMPAIGN.epilogue()), [
            plainText(ending.text),
            textOf(ending.epilogue),
          ]),
        ]
      : []),
  ];
}

/** A classic script, which loads from a folder on disk too, where nothing can be fetched. */
export const GET: APIRoute = (context) => {
  const { writer } = context.locals;
  const props = propsOf<IndexProps>(context);
  const all = [
    ...inRealms(writer, props),
    ...inLore(writer, props),
    ...(props.turns ?? []).flatMap((turn) => inTurn(writer, turn)),
  ];
  return new Response(`(self.findables ??= []).push(${JSON.stringify(all).replaceAll("<", "\\u003c")});\n`);
};
