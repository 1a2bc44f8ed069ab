import { describe, expect, test } from "vitest";
import { fold, slug } from "./fold.ts";
import { formatDate } from "./formats.ts";
import { catalogue } from "./phrase.ts";
import { label, say, sentence } from "./say.ts";

const names = { orcs: "The Orcs", nains: "Les Nains", duche: "Le Duché", avel: "Avelorn", odd: "{hex} <b>" };
const voice = (language) => ({ language, playerName: (id) => names[id], hexName: (at) => ({ C2: "Altdorf" })[at] });
const says = catalogue({
  took: {
    en: "{player} {player|takes|take} {hex} from {loser:player}: {cost|# point|# points}.",
    fr: "{player} {player|prend|prennent} {hex} {loser:player:à} : {cost|# point|# points}.",
  },
  army: { en: "the army of {player}", fr: "l'armée {player:de}" },
  camp: { en: "a camp on {hex}", fr: "un camp {hex:en}" },
});

test("verbs agree with a realm's name, and articles merge with prepositions", () => {
  const took = (player, loser, cost) => says.took({ player, loser, hex: "C2", cost });
  expect(say(took("orcs", "avel", 1), voice("en"))).toBe("The Orcs take Altdorf (C2) from Avelorn: 1 point.");
  expect(say(took("avel", "orcs", 0), voice("en"))).toBe("Avelorn takes Altdorf (C2) from the Orcs: 0 points.");
  expect(say(took("nains", "duche", 0), voice("fr"))).toBe("Les Nains prennent Altdorf (C2) au Duché : 0 point.");
  expect(say(says.army({ player: ["nains", "avel"] }), voice("fr"))).toBe("l'armée des Nains et d’Avelorn");
});

test("in French, a thing is in an address, but at a place", () => {
  const hexName = (at) => ({ C2: "Le Gué" })[at];
  expect(say(says.camp({ hex: ["A1", "C2"] }), { language: "fr", hexName })).toBe("un camp en A1 et au Gué (C2)");
});

test("a page gets typeset words, with players marked", () => {
  expect(sentence(says.army({ player: "duche" }), voice("fr"))).toEqual([
    "L’armée du ",
    { player: "duche", text: "Duché" },
  ]);
});

test("a name is never read as a template", () => {
  expect(label(says.army({ player: "odd" }), voice("en"))).toBe("The army of {hex} <b>");
});

test("spelling ignores case, accents, spaces and hyphens", () => {
  expect(fold("Filon  ÉPUISÉ")).toBe(fold("filon-epuise"));
  expect(["Ægir", "Søren", "Straße"].map(fold)).toEqual(["aegir", "soren", "strasse"]);
  expect(slug("Les Nains d'Azul")).toBe("les-nains-d-azul");
});

test("dates are written out", () => {
  expect(formatDate("2026-03-01", "fr")).toBe("1er mars 2026");
  expect(formatDate("2026-03-14", "en")).toBe("14 March 2026");
});

describe("French prose", () => {
  const phrases = catalogue({
    took: { en: "{player} {loser}", fr: "{player} {player|bat|battent} {loser:player}, près {loser:player:de}." },
    only: { en: "{player}", fr: "ne défier que {player}" },
    alone: { en: "{player}", fr: "{player}" },
    goes: { en: "{piece}", fr: "{piece} {piece|va|vont} {site:en}" },
    army: { en: "{army} {player}", fr: "{army} ({player}) marche" },
    tale: { en: "{name}", fr: "le récit {name:de}" },
    says: { en: "{text}", fr: "Les dés décident : {text}" },
  });
  const told = (phrase) => label(phrase, { language: "fr", playerName: (name) => name });

  test.each([
    ["Nains", "Orques", "Les Nains battent les Orques, près des Orques."],
    ["Empire", "Chaos", "L’Empire bat le Chaos, près du Chaos."],
    ["Chaos", "Garde impériale", "Le Chaos bat la Garde impériale, près de la Garde impériale."],
    ["Jean-Charles", "Élise", "Jean-Charles bat Élise, près d’Élise."],
    ["Valcreux", "Lames Rouges", "Valcreux bat les Lames Rouges, près des Lames Rouges."],
    ["Corbeaux", "Louis Dumas", "Les Corbeaux battent Louis Dumas, près de Louis Dumas."],
    ["Les Nains", "Arles", "Les Nains battent Arles, près d’Arles."],
  ])("gives %s and %s the articles and verbs that they need", (player, loser, words) => {
    expect(told(phrases.took({ player, loser }))).toBe(words);
  });

  test.each([
    [phrases.only({ player: "Anne" }), "Ne défier qu’Anne"],
    [phrases.only({ player: "Orques" }), "Ne défier que les Orques"],
    [phrases.alone({ player: "Nains" }), "Nains"],
    [phrases.goes({ piece: phrases.alone({ player: "Nains" }), site: "C1" }), "Les Nains vont en C1"],
    [phrases.goes({ piece: "Pip", site: "le Gué" }), "Pip va au Gué"],
    [phrases.army({ army: "L'Ost (Empire)", player: "Empire" }), "L'Ost (Empire) marche"],
    [phrases.army({ army: "L'Ost (Nord)", player: "Empire" }), "L'Ost (Nord) (Empire) marche"],
    [phrases.tale({ name: "Le Borgne" }), "Le récit du Borgne"],
    [phrases.says({ text: "scénario : Le col" }), "Les dés décident\u00a0— scénario : Le col"],
    [phrases.says({ text: "« Oui : demain »" }), "Les dés décident\u00a0: « Oui : demain »"],
  ])("elides, contracts and says nothing twice (%#)", (phrase, words) => {
    expect(told(phrase)).toBe(words);
  });
});
