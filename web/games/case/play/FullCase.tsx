import { useEffect, useRef } from "preact/hooks";
import { agencyAt } from "../../../dossier/board/agency.ts";
import { ROGUE_ROW } from "../../../dossier/board/cells.ts";
import { ClueBoard } from "../../../dossier/board/ClueBoard.tsx";
import { ClueEntry } from "../../../dossier/board/ClueEntry.tsx";
import { MarkableClues } from "../../../dossier/board/MarkableClues.tsx";
import { Tabs } from "../../../dossier/board/Tabs.tsx";
import { announce } from "../../../ui/announce.tsx";
import { classes } from "../../../ui/classes.ts";
import { useDraft } from "../../../ui/draft.ts";
import { useHandsOff } from "../../../ui/hands-off.ts";
import { useWordEntry } from "../../../ui/word-entry.ts";
import { Accuse } from "./Accuse.tsx";
import { t } from "./messages.ts";
import { Status } from "./Status.tsx";
import { type Screen, useCaseNotes } from "./table.ts";

const BOARD = "board";

/** A phone shows the keys or the clue board, by the tab. A wide screen shows both. */
export function FullCase(screen: Screen) {
  const { room, play } = screen;
  const notes = useCaseNotes(screen);
  const tab = useDraft("case.tab", play.rivals[0]);
  const mayAsk = play.used < play.limit;
  const asking = mayAsk && tab.value !== BOARD;
  const justRanOut = useHandsOff(mayAsk);
  const entry = useWordEntry({
    draft: "case.word",
    disabled: !asking,
    submit: (word) => room.send({ type: "ask", target: tab.value, word, round: play.round }),
  });

  const heard = useRef(play.clues.length);
  useEffect(() => {
    for (const { target, word, count } of play.clues.slice(heard.current)) {
      announce(t("answered", { who: agencyAt(notes.agencies, target), word, count }));
    }
    heard.current = play.clues.length;
  }, [play.clues.length]);

  const rivals = notes.agencies.map((who) => ({ value: who.seat, class: who.hue, label: t("tabs.ask", { who }) }));
  return (
    <div class={classes("case-play", asking && "asking", justRanOut && "hands-off")}>
      <Status {...screen} />
      <MarkableClues notes={notes} />
      <div class="case-desk">
        <div class="case-actions">
          {mayAsk
            ? (
              <Tabs
                label={t("tabs.label")}
                tabs={[...rivals, { value: BOARD, class: "case-board-tab", label: t("tabs.board") }]}
                value={tab.value}
                onChange={(value) => tab.value = value}
              />
            )
            : <p role="status">{t("prompt.no_questions")}</p>}
          <Accuse screen={screen} notes={notes} />
        </div>
        {asking && <ClueEntry notes={notes} entry={entry} target={tab.value} />}
      </div>
      <ClueBoard notes={notes} rows={[...play.rivals, ROGUE_ROW]} />
    </div>
  );
}
