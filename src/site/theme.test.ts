import { XMLParser, XMLValidator } from "fast-xml-parser";
import { describe, expect, test } from "vitest";
import type { Edition } from "../core/chronicle/theme.ts";
import { PlanMemory } from "../node/build/memory/memory.ts";
import {
  SAMPLE_SETTINGS,
  sampleChronicle,
  sampleDispatch,
  sampleEdition,
  withSuffix,
} from "../testing/sample-chronicle.ts";
import { loadTheme } from "../testing/theme.ts";

const theme = await loadTheme();
const ENDING = { winners: ["orcs"], text: ["It is over."], epilogue: ["The end."] };

async function siteOf(edition: Edition): Promise<Record<string, string>> {
  const pages = theme.pagesOf(edition, new PlanMemory());
  return Object.fromEntries(await Promise.all(pages.map(async (page) => [page.address, await theme.render(page)])));
}

const propsByAddress = (edition: Edition) =>
  new Map(
    theme
      .pagesOf(edition, new PlanMemory())
      .map(({ address, props, card }) => [address, JSON.stringify([props, card])]),
  );

describe("as a campaign grows", () => {
  test("its past turns do not change for a newcomer, a hero's death or the ending", () => {
    const early = sampleChronicle({ turns: 3 });
    const late = sampleChronicle({
      turns: 6,
      ending: ENDING,
      players: [...early.players, { ...early.players[0], id: "rats", slug: "rats", joined: 5 }],
      heroes: early.heroes.map((hero) => ({ ...hero, died: 6, scars: [] })),
    });
    const [before, after] = [early, late].map((chronicle) => propsByAddress(sampleEdition(chronicle)));
    const turns = [...before.keys()].filter((address) => /turns\/\d/.test(address));
    expect(turns.length).toBe(7);
    expect(turns.filter((address) => before.get(address) !== after.get(address))).toEqual([
      "marches/turns/3/index.html",
    ]);
  });

  test("a new turn changes no more pages after a hundred turns than after twenty", () => {
    const changedBy = (turns: number) => {
      const [before, after] = [turns - 1, turns].map((each) =>
        propsByAddress(sampleEdition(sampleChronicle({ turns: each }))),
      );
      return [...after].filter(([address, props]) => before.get(address) !== props).length;
    };
    expect(changedBy(105)).toBeLessThanOrEqual(changedBy(25));
  });

  test("long lists are split, and lose nothing", async () => {
    const site = await siteOf(sampleEdition(sampleChronicle({ turns: 100 })));
    const boards = ["marches/rumours/index.html", "marches/rumours/1/index.html"].map((address) => site[address]);
    expect(boards.map((board) => board.match(/they dig/g)?.length)).toEqual([60, 40]);
    expect(site["marches/rulings/1/index.html"]).toContain("Grukk held the ford");
    expect(site["marches/heroes/grukk/index.html"]).toContain('href="../../../marches/heroes/grukk/1/"');
  });
});

test("each page of a ledger ends on the figure in the standings", async () => {
  const chronicle = sampleChronicle({ turns: 23 });
  const site = await siteOf(sampleEdition(chronicle));
  for (const [span, turn] of [10, 20, 23].entries()) {
    const ledger = /id="figure-gold".*?<\/table>/s.exec(
      site[`marches/players/orcs/annals/${span + 1}/index.html`],
    )?.[0];
    const { gold } = chronicle.turns[turn].standings.find(({ player }) => player === "orcs")?.figures ?? {};
    expect(ledger?.endsWith(`<td>${gold}</td></tr></tbody></table>`)).toBe(true);
  }
});

test("users' text stays text in every file", async () => {
  const HOSTILE = `</script></title>]]><zz x='"$&`;
  const sealed = { dispatches: [sampleDispatch("orcs", 1)] };
  const edition = sampleEdition(
    sampleChronicle({ open: true }),
    sampleChronicle({ slug: "old", ending: ENDING, sealed }),
  );
  const site = await siteOf(withSuffix(edition, HOSTILE));

  expect(site["marches/index.html"]).toContain("&lt;zz");
  for (const [address, text] of Object.entries(site)) {
    // Inside a quoted attribute a bracket is harmless, so long as the quote cannot be closed.
    if (address.endsWith(".html")) expect(text.replace(/="[^"]*"/g, ""), address).not.toMatch(/<zz|\$&[^a#]/);
    if (address.endsWith(".xml")) expect(XMLValidator.validate(text), address).toBe(true);
  }
  const [item] = new XMLParser().parse(site["marches/feed.xml"]).rss.channel.item;
  expect(item.title).toContain(HOSTILE);
  expect(item.description).toContain("&lt;zz");
  const scope = { findables: [] };
  new Function("self", site["marches/search/0.js"])(scope);
  expect(scope.findables[0][0].title).toBe(`Da Red Fangz${HOSTILE}`);
});

describe("sharing", () => {
  test("the front page, each turn and each battle name a card of their own", async () => {
    const pages = theme
      .pagesOf(sampleEdition(sampleChronicle({ turns: 1 })), new PlanMemory())
      .filter(({ card }) => card);
    expect(pages.map(({ card }) => card?.title)).toEqual([
      "The Slate Marches",
      "The setup",
      "The year of 1 crows",
      "The battle of the ford, 1",
    ]);
    for (const page of pages) {
      expect(await theme.render(page)).toContain(
        `property="og:image" content="${SAMPLE_SETTINGS.url}${page.card?.address}"`,
      );
    }
  });

  test("the sitemap lists every page but the 404", async () => {
    const site = await siteOf(sampleEdition(sampleChronicle()));
    const pages = Object.keys(site).filter((address) => address.endsWith(".html"));
    expect(site["sitemap.xml"].match(/<loc>/g)?.length).toBe(pages.length - 1);
    expect(site["sitemap.xml"]).toContain("<loc>https://example.org/club/marches/turns/2/</loc>");
  });

  test("without the site's address, only what needs one is left out", async () => {
    const site = await siteOf({
      ...sampleEdition(sampleChronicle()),
      settings: { ...SAMPLE_SETTINGS, url: undefined },
    });
    expect(Object.keys(site).filter((address) => address.endsWith(".xml"))).toEqual([]);
    expect(site["marches/turns/1/index.html"]).toContain("og:title");
    expect(Object.values(site).join()).not.toMatch(/og:image|og:url|canonical|feed\.xml/);
  });
});

test("a campaign of stories alone has pages, and no empty map or table", async () => {
  const { turns } = sampleChronicle();
  const bare = turns.map((turn) => ({
    ...turn,
    board: { ...turn.board, tiles: [], markers: [], rivers: [], changed: [] },
    standings: [],
    chapters: [],
    battles: [],
  }));
  const site = await siteOf(
    sampleEdition({ ...sampleChronicle({ players: [], figures: [], heroes: [], pages: [] }), turns: bare }),
  );
  expect(site["marches/turns/1/index.html"]).toContain("Snow lay late");
  expect(Object.values(site).join()).not.toMatch(/<figure|<table class|undefined|NaN/);
});

test("a French campaign is in French, on an English site", async () => {
  const site = await siteOf(sampleEdition(sampleChronicle({ language: "fr", open: true })));
  expect(site["marches/index.html"]).toMatch(/<html lang="fr".*Date limite\u00a0: 1er avril 2026/s);
  expect(site["marches/guide.html"]).toContain("Votre camp");
  expect(site["guide.html"]).toContain("Your realm");
});

test("a dispatch is a fragment", async () => {
  const fragment = await theme.render(theme.dispatchPage(sampleChronicle(), sampleDispatch("orcs", 1)));
  expect(fragment).toMatch(/^<article.*Secret of orcs in turn 1.*<\/article>$/s);
});

test("a page that cannot be rendered throws, with the cause", async () => {
  const [home] = theme.pagesOf(sampleEdition(), new PlanMemory());
  const broken = { ...home, props: { ...home.props, summaries: null } };
  await expect(theme.render(broken)).rejects.toMatchObject({ cause: expect.any(TypeError) });
});

test("a story is typeset, but for its code, and its links from the site's root become relative", async () => {
  const story = [
    "L'an mil : 'oui' ",
    { kind: "element", tag: "code", children: ["l'an : 1"] },
    { kind: "link", href: "/marches/rules/#claims", children: ["ici"] },
  ];
  const edition = sampleEdition(sampleChronicle({ language: "fr", pages: [{ slug: "an", title: "An", story }] }));
  const page = (await siteOf({ ...edition, offline: true }))["marches/pages/an/index.html"];
  expect(page).toContain("L’an mil\u00a0: &#39;oui&#39; <code>l&#39;an : 1</code>");
  expect(page).toContain('href="../../../marches/rules/index.html#claims"');
});

describe("a turn's log", () => {
  async function logOf(entries): Promise<string> {
    const chronicle = sampleChronicle({ turns: 1 });
    chronicle.turns[1].chapters = [{ ...chronicle.turns[1].chapters[0], entries }];
    const [first] = chronicle.turns[1].battles;
    chronicle.turns[1].battles = [first, { ...first, number: 2 }];
    return (await siteOf(sampleEdition(chronicle)))["marches/turns/1/index.html"];
  }

  test("does not repeat the word on a stamp", async () => {
    const page = await logOf([{ kind: "decree", departure: "ruling", text: ["Ruling: “By night”"] }]);
    expect(page).toContain('<span class="stamp">Ruling</span> “By night”');
  });

  test("heads a short battle as it does a long one beside it", async () => {
    const page = await logOf([1, 2, 2, 2].map((battle) => ({ kind: "blow", battle, text: ["A blow."] })));
    expect(page.match(/class="fray"/g)).toHaveLength(2);
  });
});
