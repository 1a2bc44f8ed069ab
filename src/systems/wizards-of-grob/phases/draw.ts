import { type Addend, EVERYONE, NEWS, type PlayerId, sum, totalOf, words } from "../../../kit.ts";
import { PARTS, type Turn, wizardOf } from "../game.ts";
import { says } from "../messages/turn.ts";
import { type Globe, globesOf } from "../territory.ts";

/** Rule 7. */
function draw(turn: Turn, player: PlayerId, held: readonly Globe[]): void {
  const wizard = wizardOf(turn, player);
  const granted = wizard.granted.income;
  const working: Addend[] = [
    { text: says.homeGlobe(), amount: turn.tables["home-flux"] },
    ...held.map(({ at, flux }) => ({ text: says.globe({ hex: at }), amount: flux })),
    ...(granted === 0 ? [] : [{ text: words.ruling, amount: granted }]),
  ];
  const income = Math.max(totalOf(working), 0);
  const gained = held.length - wizard.held;
  const changes = turn.measure([player], () => {
    Object.assign(wizard, { income, flux: wizard.flux + income, held: held.length });
  });
  const values = { player, income, held: held.length, flux: wizard.flux };
  const headline = gained > 0 ? { weight: NEWS.notable, text: says.holdsHeadline(values) } : undefined;
  turn.tell(EVERYONE, says.drew(values), { changes, headline, working: working.length > 1 ? working : undefined });
}

/** Rule 8, reckoned after every turn. */
function score(turn: Turn, player: PlayerId, contested: readonly Globe[]): void {
  const wizard = wizardOf(turn, player);
  const shares = [
    { text: says.theDraw(), parts: wizard.income * PARTS },
    ...contested.map(({ at, flux, holders }) => ({
      text: says.share({ hex: at, flux, wizards: holders.length }),
      parts: (flux * PARTS) / holders.length,
    })),
    ...(wizard.granted.parts === 0 ? [] : [{ text: words.ruling, parts: wizard.granted.parts }]),
  ];
  const changes = turn.measure([player], () => {
    wizard.parts = Math.max(sum(shares.map(({ parts }) => parts)), 0);
  });
  const working = shares.length > 1 ? shares.map(({ text, parts }) => ({ text, amount: parts / PARTS })) : undefined;
  turn.tell(EVERYONE, says.scored({ player, score: wizard.parts / PARTS }), { changes, working });
}

export function drawFlux(turn: Turn): void {
  const globes = globesOf(turn);
  const contested = globes.filter(({ holders }) => holders.length > 1);
  if (contested.length > 0) turn.tell(EVERYONE, says.contested({ hex: contested.map(({ at }) => at) }));
  for (const player of turn.world.order) {
    const isTheirs = ({ holders }: Globe): boolean => holders.includes(player);
    const alone = globes.filter((globe) => isTheirs(globe) && globe.holders.length === 1);
    draw(turn, player, alone);
    score(turn, player, contested.filter(isTheirs));
  }
}
