/** The steps of `turn.roll`, for a rule that shares the dice of one slot among several rolls. */

export { diceAt as written } from "../input/dice.ts";
export { badDice as reject, lacksDice as lack, numbersFor as askFor, rollFrom as roll } from "./dice.ts";
