/** Every lesson and kind of case, with how far this device has got. One tap starts one. */

import type { Room } from "../../../net/room.ts";
import type { CaseOptions } from "../../../protocol.ts";
import { Button } from "../../../ui/Button.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import { begin, FULL_CASE, LESSONS, LEVELS, nameOf, timesSolved } from "./course.ts";
import { t } from "./messages.ts";

export function CaseFiles({ room }: { room: Room }) {
  function file(options: CaseOptions, about: string) {
    const count = timesSolved(options);
    return (
      <Button key={about} class="case-file" onClick={() => begin(room, options)}>
        <span>
          {nameOf(options)} <small>{about}</small>
        </span>
        {count > 0 && <small>{t("files.solved", { count })}</small>}
      </Button>
    );
  }
  return (
    <div class="case-files">
      <h3 class="dossier-label">{t("files.lessons")}</h3>
      <div class="case-lessons">
        {LESSONS.map((lesson) => {
          const done = timesSolved({ lesson, level: null }) > 0;
          return (
            <Button
              key={lesson}
              icon={done ? "check" : undefined}
              aria-label={t("files.lesson", { lesson, done })}
              onClick={() => begin(room, { lesson, level: null })}
            >
              {lesson}
            </Button>
          );
        })}
      </div>
      <h3 class="dossier-label">{t("files.training")}</h3>
      {LEVELS.map((level) => file({ lesson: null, level }, t(`about.level${level}`)))}
      <h3 class="dossier-label">{t("files.full")}</h3>
      {file(FULL_CASE, t("about.case"))}
    </div>
  );
}

export function CaseFilesSheet({ room, onClose }: { room: Room; onClose(): void }) {
  return (
    <Sheet title={t("files.title")} onClose={onClose}>
      {room.view.value!.status === "playing" && <p class="hint">{t("files.drops")}</p>}
      <CaseFiles room={room} />
    </Sheet>
  );
}
