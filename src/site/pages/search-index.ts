import type { APIRoute } from "astro";
import type { PublishedTurn } from "../../core/chronicle/turn.ts";
import { plainText } from "../../core/language/say.ts";
import { ADDRESS } from "../addresses.ts";
import { type Framed, propsOf } from "../frame.ts";
import { CAMPAIGN } from "../messages/campaign.ts";
import { FRAME } from "../messages/frame.ts";
import { turnName, turnTitle } from "../messages/turn.ts";
import type { PageWriter } from "../page-writer.ts";
import type { IndexProps } from "../plan/search.ts";
import { entriesOf } from "../records/entries.ts";
import { textOf } from "../records/stories.ts";
import type { Findable } from "../scripts/search.ts";

type Words = readonly (string | undefined)[];

/** The index lies beside the search page, so a link from one holds for the other. */
function findable(writer: PageWriter, address: string, title: string, words: Words): Findable {
  return { href: writer.to(address), title, text: [...new Set(words)].filter(Boolean).join(" · ") };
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

function beyondTurns(writer: PageWriter, props: IndexProps & Framed): Findable[] {
  const { players, heroes = [], pages = [], places = [], rulebook, ending } = props;
  if (!rulebook) return [];
  const rules = rulebook.tables.flatMap(({ title, rows }) => [title, ...rows.map(({ label }) => label)]);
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
      findable(writer, ADDRESS.front, name ?? at, [at, owner && writer.playerName(owner)]),
    ),
    ...pages.map(({ slug, title, story }) => findable(writer, ADDRESS.lore(slug), title, [textOf(story)])),
    findable(writer, ADDRESS.rules, writer.say(FRAME.rules()), [textOf(rulebook.story), ...rules]),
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
  const all = props.turns ? props.turns.flatMap((turn) => inTurn(writer, turn)) : beyondTurns(writer, props);
  return new Response(`(self.findables ??= []).push(${JSON.stringify(all).replaceAll("<", "\\u003c")});\n`);
};
