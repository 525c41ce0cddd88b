/** What the page of a finished game asks of each game. */

import type { ComponentChildren, ComponentType } from "preact";
import { isolate } from "../locales/formats.ts";
import type { Assist, GameRecord, LanguageView, PlayEvent, PlayView, RecordedPlayer, Report } from "../protocol.ts";
import { t } from "./messages.ts";

const MOST_WINNERS_NAMED = 4;

/** A player, or a team with its shared score. */
export interface Side {
  /** Safe inside a sentence. */
  name: string;
  /** The name, with its avatar. */
  badge: ComponentChildren;
  players: RecordedPlayer[];
  team: boolean;
  score: number;
  /** The score in words, where it is not points. */
  scoreText?: string;
  won: boolean;
  /** Its people all left before the end, so it has no place, whatever it scored. */
  gone: boolean;
  /** How the game went for them, in a few symbols that give no word or letter away. */
  trail: string;
}

/** One event of the record, as one viewer saw it. */
export interface Step<Play extends PlayView> {
  record: GameRecord;
  language: LanguageView;
  /** Whose eyes; null to see everything. */
  seat: string | null;
  /** The seat of whoever is reading, if that is known. */
  reader: string | null;
  /** The event's place in the record. */
  index: number;
  /** Holds secrets. Whatever the viewer might not know has to come from the views. */
  event: PlayEvent;
  before: Play;
  play: Play;
  /** The help that this seat had then. */
  assist: Assist | null;
}

/** Show an event in the replay, with a way back to the button that asked. */
export type JumpTo = (event: number, from: HTMLElement) => void;

export interface ReviewProps<Findings extends Report> {
  record: GameRecord;
  language: LanguageView;
  report: Findings;
  /** The seat of whoever is reading, if that is known. */
  reader: string | null;
  /** The report has only the reader's own moves so far. */
  partial: boolean;
  jump: JumpTo;
}

export interface WordedMoment {
  title: string;
  text: ComponentChildren;
}

export interface Recap<Play extends PlayView = PlayView, Findings extends Report = Report> {
  /** Those that have a score. */
  sides(record: GameRecord): Side[];
  /** For a game in which to name the winner would say nothing. */
  headline?(record: GameRecord): string | undefined;
  /** Lines for the shared summary that picture one side's game, and give no word or letter away. */
  picture?(side: Side, record: GameRecord, views: Play[]): string[];
  lowestWins(record: GameRecord): boolean;
  /** How the game was won and with which options, in a few words each. */
  terms(record: GameRecord): string[];
  /** Such as "Round 2". */
  chapter(play: Play): string;
  /** What happened; null if the viewer saw nothing, and the step is skipped. */
  caption(step: Step<Play>): string | null;
  Scene: ComponentType<Step<Play>>;
  /** Undefined for a kind that is newer than the page, which then shows the server's English. */
  moment(moment: Findings["moments"][number], record: GameRecord): WordedMoment | undefined;
  /** The figures, in sections with an `h2` each. */
  Review: ComponentType<ReviewProps<Findings>>;
  /** Each figure's name, and how it is worked out. */
  method(record: GameRecord): [figure: string, how: string][];
}

export function playerAt(record: GameRecord, seat: string): RecordedPlayer {
  return record.players.find((player) => player.seat === seat)!;
}

export function hasSeat({ players }: Side, seat: string | null): boolean {
  return players.some((player) => player.seat === seat);
}

export function nameAt(record: GameRecord, seat: string): string {
  return isolate(playerAt(record, seat).name);
}

/** How the game ended for the side of these players. */
export function resultOf(record: GameRecord, players: RecordedPlayer[]): Pick<Side, "score" | "won" | "gone"> {
  const won = players.some(({ seat }) => record.winners.includes(seat));
  const gone = !won && players.some(({ left }) => left) && players.every(({ left, bot }) => left || bot);
  return { score: record.scores[players[0].seat], won, gone };
}

/** "Ana wins", but "Owls win". With `theGame`, "Ana wins the game". */
export function winning(winners: Pick<Side, "name" | "team">[], theGame = false): string {
  if (winners.length === 0) return t("win.nobody", { theGame });
  if (winners.length > MOST_WINNERS_NAMED) return t("win.many", { count: winners.length });
  const who = winners.map(({ name }) => name);
  if (winners.length > 1) return t("win.shared", { who });
  return t(winners[0].team ? "win.team" : "win.player", { who, theGame });
}

/** The moment, in any game, for a best score that could not win because its people had gone. */
export function leaderLeft(gone: string[], winners: string[]): WordedMoment {
  const text = t("moments.leaderLeft", { gone, winners, anyWinner: winners.length > 0 });
  return { title: t("moments.leaderLeft.title"), text };
}

export function eventsOf<Type extends PlayEvent["type"]>(record: GameRecord, type: Type) {
  return record.events.map(({ event }) => event).filter((event): event is Extract<PlayEvent, { type: Type }> =>
    event.type === type
  );
}
