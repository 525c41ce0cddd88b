/** Games over days: which of them wait for the player, and what the player has missed in each. */

export { CatchUp } from "./CatchUp.tsx";
export { NextGame } from "./NextGame.tsx";
export { YourTurn } from "./YourTurn.tsx";
