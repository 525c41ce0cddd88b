/** The kinds of case, in the order that they are learnt, and this device's way through them. */

import { introduced } from "../../../dossier/introduced.ts";
import type { Room } from "../../../net/room.ts";
import type { CaseOptions } from "../../../protocol.ts";
import { remember } from "../../../ui/stored.ts";
import { PROGRESS, readProgress } from "../card/progress.ts";
import { t } from "./messages.ts";

export const LESSONS = [1, 2, 3, 4, 5] as const;
export const LEVELS = [1, 2, 3] as const;
export const FULL_CASE: CaseOptions = { lesson: null, level: null };

export function keyOf({ lesson, level }: CaseOptions): string {
  return lesson ? `lesson${lesson}` : level ? `level${level}` : "case";
}

export function nameOf({ lesson, level }: CaseOptions): string {
  if (lesson) return t("kind.lesson", { lesson, lessons: LESSONS.length });
  return level ? t("kind.level", { level }) : t("kind.case");
}

/** A lesson leads to the next, and the last to training. Any other case leads to another like it. */
export function following(options: CaseOptions): CaseOptions {
  if (!options.lesson) return options;
  const lesson = LESSONS.at(options.lesson) ?? null;
  return { lesson, level: lesson ? null : LEVELS[0] };
}

export function timesSolved(options: CaseOptions): number {
  return readProgress().solved[keyOf(options)] ?? 0;
}

export function noteSolved(game: string, options: CaseOptions): void {
  const { solved, counted } = readProgress();
  if (counted === game) return;
  const more = { ...solved, [keyOf(options)]: timesSolved(options) + 1 };
  remember(PROGRESS, { next: following(options), solved: more, counted: game });
  introduced.value = true;
}

/** The moves are queued together, so that a reload half-way still ends in the new case. */
export function begin(room: Room, options: CaseOptions): Promise<unknown> {
  remember(PROGRESS, { ...readProgress(), next: options });
  return Promise.all([
    room.view.value!.status === "playing" && room.send({ type: "abandon" }),
    room.send({ type: "configure", options: { ...options } }),
    room.send({ type: "start" }),
  ]);
}
