import { catalogue, type Starter } from "../../kit.ts";

const says = catalogue({
  pitch: {
    en: "your own rules: stories, a map and standings that you type in",
    fr: "vos propres règles : des récits, une carte et un classement que vous saisissez",
  },
  lands: {
    en: "Both are optional. A turn's `rulings` make hexes change hands.",
    fr: "Tous deux sont facultatifs. Les `arbitrages` d'un tour font changer un hexagone de mains.",
  },
});

export const starter: Starter = {
  pitch: says.pitch(),
  country: { room: 14, home: ["plains", "farmland", "forest"] },
  houseRules: [],
  player: ({ hexes: [capital, ...others] }) => [
    { note: says.lands(), lines: [`capital: ${capital}`, `hexes: [${others.join(", ")}]`] },
  ],
};
