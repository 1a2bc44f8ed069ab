import { expect, test } from "vitest";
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
  expect(slug("Les Nains d'Azul")).toBe("les-nains-d-azul");
});

test("dates are written out", () => {
  expect(formatDate("2026-03-01", "fr")).toBe("1er mars 2026");
  expect(formatDate("2026-03-14", "en")).toBe("14 March 2026");
});
