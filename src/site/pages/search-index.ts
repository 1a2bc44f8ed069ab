import type { APIRoute } from "astro";
import type { Turn } from "../../chronicle/turn.ts";
import { plainText } from "../../language/say.ts";
import { ADDRESS } from "../addresses.ts";
import { type Framed, propsOf } from "../frame.ts";
import { CAMPAIGN } from "../messages/campaign.ts";
import { FRAME } from "../messages/frame.ts";
import { turnName, turnTitle } from "../messages/turn.ts";
import type { Pen } from "../pen.ts";
import type { IndexProps } from "../plan/search.ts";
import { entriesOf } from "../records/entries.ts";
import { textOf } from "../records/stories.ts";
import type { Findable } from "../scripts/search.ts";

type Words = readonly (string | undefined)[];

/** The index lies beside the search page, so a link from one holds for the other. */
function findable(pen: Pen, address: string, title: string, words: Words): Findable {
  return { href: pen.to(address), title, text: [...new Set(words)].filter(Boolean).join(" · ") };
}

function inTurn(pen: Pen, turn: Turn): Findable[] {
  const { number, headlines, story, rumours, revelations, battles } = turn;
  const truths = revelations.map(({ truth }) => (typeof truth === "string" ? truth : undefined));
  return [
    findable(pen, ADDRESS.turn(number), pen.say(turnTitle(turn)), [
      ...headlines.map(plainText),
      textOf(story),
      ...rumours.flatMap(({ text, source }) => [text, source]),
      ...truths,
      ...entriesOf(turn).map(({ text }) => plainText(text)),
    ]),
    ...battles.map((battle) =>
      findable(pen, ADDRESS.battle(number, battle.number), battle.title, [
        pen.say(turnName(number)),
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

function beyondTurns(pen: Pen, props: IndexProps & Framed): Findable[] {
  const { players, heroes = [], pages = [], places = [], rulebook, ending } = props;
  if (!rulebook) return [];
  const rules = rulebook.tables.flatMap(({ title, rows }) => [title, ...rows.map(({ label }) => label)]);
  return [
    ...players.map(({ slug, name, people, playedBy }) =>
      findable(pen, ADDRESS.player(slug), name, [people, ...playedBy]),
    ),
    ...heroes.map(({ slug, name, player, traits, gifts }) =>
      findable(pen, ADDRESS.hero(slug), name, [pen.playerName(player), ...traits, ...gifts.map((gift) => gift.name)]),
    ),
    ...places.map(({ at, name, owner }) =>
      findable(pen, ADDRESS.front, name ?? at, [at, owner && pen.playerName(owner)]),
    ),
    ...pages.map(({ slug, title, story }) => findable(pen, ADDRESS.lore(slug), title, [textOf(story)])),
    findable(pen, ADDRESS.rules, pen.say(FRAME.rules()), [textOf(rulebook.story), ...rules]),
    ...(ending
      ? [
          findable(pen, ADDRESS.epilogue, pen.say(CAMPAIGN.epilogue()), [
            plainText(ending.text),
            textOf(ending.epilogue),
          ]),
        ]
      : []),
  ];
}

/** A classic script, which loads from a folder on disk too, where nothing can be fetched. */
export const GET: APIRoute = (context) => {
  const { pen } = context.locals;
  const props = propsOf<IndexProps>(context);
  const all = props.turns ? props.turns.flatMap((turn) => inTurn(pen, turn)) : beyondTurns(pen, props);
  return new Response(`(self.findables ??= []).push(${JSON.stringify(all).replaceAll("<", "\\u003c")});\n`);
};
