import { catalogue, type Starter } from "../../kit.ts";

const says = catalogue({
  pitch: {
    en: "your own rules, worked out for you: points, territories, a ladder, banners",
    fr: "vos propres règles, calculées pour vous : points, territoires, échelle, bannières",
  },
  lands: { en: "Both are optional.", fr: "Tous deux sont facultatifs." },
});

export const starter: Starter = {
  pitch: says.pitch(),
  country: { room: 14, home: ["plains", "farmland", "forest"] },
  houseRules: [
    "figures: { points: { name: Points } }",
    "after-battle: [{ who: winners, add: { points: 3 }, take: true }]",
    "attack: touching",
  ],
  player: ({ hexes: [capital, ...others] }) => [
    { note: says.lands(), lines: [`capital: ${capital}`, `places: [${others.join(", ")}]`] },
  ],
};
