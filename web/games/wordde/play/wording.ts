/** The game's state, in words. */

import type { Clue, RoomView, WordDeView } from "../../../protocol.ts";
import { type Person, personAt } from "../../../ui/Name.tsx";
import { isolate, listed, plural } from "../../../ui/text.ts";
import type { Doubt } from "./answer.ts";
import { ALPHABET, type Cell, contradicts, type Implied, ROGUE_ROW, ROGUES } from "../board/cells.ts";
import type { Screen } from "../board/notes.ts";

export const ROUNDS = [1, 2, 3, 4, 5, 6];
export const ANSWER_ROUNDS = [4, 5, 6];
const GIVEN = { own: "your own agent", spare: "a spare" };
const GIVEN_PLURAL = { own: "your own agents", spare: "spares" };

export function nameAt(view: RoomView, seat: string): string {
  return isolate(personAt(view, seat).name);
}

export function peopleOf({ view, play }: Screen): Person[] {
  return play.seats.map((seat) => personAt(view, seat));
}

function whose(view: RoomView, row: string): string {
  return row === ROGUE_ROW ? "rogue" : `${nameAt(view, row)}’s`;
}

export function rowName(view: RoomView, row: string): string {
  return row === ROGUE_ROW ? "Rogues" : nameAt(view, row);
}

export function spareCount({ seats, hand_size }: WordDeView): number {
  return ALPHABET.length - ROGUES - seats.length * hand_size;
}

/** The spare that was revealed as this round began. */
export function newSpare(play: WordDeView): string | undefined {
  return play.reveals[play.round - 2];
}

export function whatLiesAhead(play: WordDeView): string {
  if (play.phase === "opening") return "Ahead: six rounds to find the three rogues";
  if (play.round === ROUNDS.length) return "Last round: name the rogues and everyone’s agents";
  if (play.phase === "answering") return "Answers stay sealed until the game ends";
  const next = play.reveals.length < spareCount(play)
    ? "Another comes next round"
    : `Answers follow round ${Math.max(play.round, ANSWER_ROUNDS[0])}`;
  if (newSpare(play)) return `${newSpare(play)} is a spare, not a rogue. ${next}`;
  return play.round === 1 ? "Ahead: a spare letter is revealed in round 2" : "Name the rogues when this round ends";
}

/** "Ben asked you", or "Ben opened". */
export function whoAsked(view: RoomView, { by, target }: Clue): string {
  const asker = by === view.you ? "You" : nameAt(view, by);
  return by === target ? `${asker} opened` : `${asker} asked ${target === view.you ? "you" : nameAt(view, target)}`;
}

/** "2 of 4 found". Marks are free, so there may be more of them than places. */
export function tally(found: number, places: number): string {
  return found > places ? `${found} marked yes: ${found - places} too many` : `${found} of ${places} found`;
}

/** "Ben holds 2". */
export function whoHolds(view: RoomView, { target, count }: Clue): string {
  return `${target === view.you ? "You hold" : `${nameAt(view, target)} holds`} ${count || "none"}`;
}

/** A cell that is not settled is never rounded to 0 or 100. */
export function percent(chance: number): number {
  return chance === 0 ? 0 : Math.min(99, Math.max(1, Math.round(chance * 100)));
}

/** A cell's state, for a screen reader. */
export function cellState(cell: Cell): string {
  const { given, mark, fact, chance } = cell;
  if (given) return GIVEN[given];
  return [
    mark ? `marked ${mark}` : "not marked",
    fact ? `proven ${fact.holds ? "yes" : "no"}` : chance !== undefined && `${percent(chance)}% chance`,
    contradicts(cell) && "your mark contradicts the clues",
  ].filter(Boolean).join(", ");
}

/** What the other rows say of a cell, for a screen reader. */
export function impliedState(view: RoomView, { row, chance }: Cell, inferred: Implied): string {
  const crossedOut = row === ROGUE_ROW ? "crossed out for every rival" : "crossed out in every other row";
  const state = inferred.holds ? crossedOut : `marked as ${whose(view, inferred.holder)}`;
  return chance === undefined ? state : `${state}, ${percent(chance)}% chance`;
}

export function warning(view: RoomView, doubt: Doubt): string {
  if (doubt.kind === "unfilled") {
    const rivals = listed(doubt.rows.map((row) => nameAt(view, row)));
    return `You have left ${plural(doubt.places, "place")} empty for ${rivals}. Guessing costs nothing.`;
  }
  const { kind, row, letters } = doubt;
  const what = letters.length > 1 ? `are ${GIVEN_PLURAL[kind]}, so they` : `is ${GIVEN[kind]}, so it`;
  return `${listed(letters)} ${what} cannot be ${whose(view, row)}.`;
}

/** What is known of a cell besides its mark, and how. */
export function explain({ view, play }: Screen, cell: Cell): string | undefined {
  const { row, letter, given, fact, chance } = cell;
  const theirs = whose(view, row);
  if (given) return `${letter} is ${GIVEN[given]}, so it cannot be ${theirs}.`;
  if (!fact) return chance === undefined ? undefined : `The chance that ${letter} is ${theirs} is ${percent(chance)}%.`;
  const verdict = `${contradicts(cell) ? "Check your mark. " : ""}${letter} is ${fact.holds ? "" : "not "}${theirs}`;
  if (fact.clue === null) return `${verdict}: the clues prove it together.`;
  const clue = play.clues[fact.clue];
  return `${verdict}: ${whoHolds(view, clue)} of ${clue.word}.`;
}
