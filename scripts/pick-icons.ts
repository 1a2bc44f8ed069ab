import gameIcons from "@iconify-json/game-icons/icons.json" with { type: "json" };
import { optimize } from "svgo";
import type { Emblem, Icon } from "../src/core/chronicle/vocabulary.ts";

type Name = keyof typeof gameIcons.icons;

// biome-ignore format: a table of words reads best as prose
const ICONS: Record<Icon, Name> = {
  capital: "crenel-crown", castle: "medieval-gate", city: "village", mine: "mine-wagon", brewery: "beer-stein",
  tower: "evil-tower", idol: "totem-head", landmark: "ionic-column", spaceport: "rocket", "power-station": "nuclear",
  "shield-generator": "bolt-shield", factory: "factory", bunker: "military-fort", camp: "barracks-tent", relic: "holy-grail",
  globe: "crystal-ball", "home-globe": "dragon-orb",
  army: "knight-banner", wizard: "pointy-hat", imp: "imp-laugh", beast: "wolf-howl", giant: "ogre", golem: "rock-golem",
  serpent: "sea-serpent", flyer: "feathered-wing", spirit: "ghost",
  battle: "crossed-swords", ruin: "castle-ruins", vortex: "vortex", "broken-walls": "broken-wall", tornado: "tornado",
  dragon: "sea-dragon", pirates: "pirate-skull", revolt: "torch", spell: "sparkles", fizzle: "smoke-bomb",
  slain: "tombstone", captured: "flying-flag", repulsed: "shield-reflect", treaty: "scroll-unfurled",
};

// biome-ignore format: a table of words reads best as prose
const EMBLEMS: Record<Emblem, Name> = {
  lion: "lion", eagle: "eagle-emblem", wolf: "wolf-head", skull: "death-skull", tree: "oak", hammer: "thor-hammer",
  dragon: "spiked-dragon-head", sun: "sun", moon: "moon", star: "round-star", crown: "crown", tower: "white-tower",
  sword: "broadsword", axe: "battle-axe", rose: "rose", stag: "deer-head", boar: "boar", rat: "rat", raven: "raven",
  serpent: "snake", spider: "spider-alt", bat: "bat", anchor: "anchor", flame: "flame", eye: "beast-eye",
  fist: "fist", gear: "big-gear", lightning: "power-lightning", chalice: "jeweled-chalice", horse: "horse-head",
  bear: "bear-face", kraken: "giant-squid",
};

/** Whole units of a 512-unit square are finer than any screen shows, and halve the bytes. */
function outlineOf(name: Name): string {
  const { data } = optimize(`<svg>${gameIcons.icons[name].body}</svg>`, {
    plugins: [{ name: "convertPathData", params: { floatPrecision: 0, makeArcs: { threshold: 0, tolerance: 0 } } }],
  });
  return Array.from(data.matchAll(/ d="([^"]+)"/g), ([, outline]) => outline).join("");
}

const outlinesOf = (names: Record<string, Name>): Record<string, string> =>
  Object.fromEntries(Object.entries(names).map(([word, name]) => [word, outlineOf(name)]));

/** The few of game-icons.net's four thousand drawings that we use, so that the rest are never loaded. */
export const pickIcons = (): object => ({
  credit: "game-icons.net, CC BY 3.0. Written by `npm run icons`.",
  icons: outlinesOf(ICONS),
  emblems: outlinesOf(EMBLEMS),
});
