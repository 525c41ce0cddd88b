import { Board, Cell } from "../play/Board.tsx";
import { ScoreTable } from "../play/ScoreTable.tsx";
import { hasPeople, lineupsOf } from "../play/sides.tsx";
import type { PartyView } from "../../../protocol.ts";
import { classes } from "../../../ui/classes.ts";
import { SideName } from "../../../ui/ShortName.tsx";
import { playerAt, type Step } from "../../../review/recap.ts";
import { t } from "./messages.ts";
import { sidesOf } from "./sides.tsx";

export function Secret({ word, length }: { word: string | null; length: number }) {
  return (
    <span class="party-word after-secret" role="img" aria-label={word ?? t("scene.hidden")}>
      {word
        ? [...word].map((letter, place) => <Cell key={place} letter={letter} />)
        : Array(length).fill("?").join(" ")}
    </span>
  );
}

export function Scene({ record, language, event, play, assist }: Step<PartyView>) {
  const lineups = lineupsOf(play, (seat) => playerAt(record, seat));
  const moved = "side" in event ? event.side : null;
  const wordsLeft = assist?.game === "party" ? assist.words_left : [];
  const winners = play.winners && sidesOf(record).flatMap(({ won }, side) => won ? side : []);
  return (
    <div class="after-table" style={{ "--boards": play.sides.length - 1 }}>
      <p class="after-host">
        <span class="eyebrow">{t("host")}</span>
        <SideName of={lineups[play.host]} />
        <Secret word={play.secret} length={language.word_length} />
      </p>
      <div class="after-boards">
        {play.sides.map((side, index) =>
          index !== play.host && (
            <div key={index} class={classes(index === moved && "moved")}>
              <SideName of={lineups[index]} among={lineups} />
              <div class="party-slate">
                <Board
                  rows={side.rows}
                  label={t("scene.board", { who: lineups[index] })}
                  marksBots={hasPeople(lineups[index])}
                />
              </div>
              {!side.solved && wordsLeft[index] != null && (
                <p class="hint">{t("scene.wordsLeft", { count: wordsLeft[index] })}</p>
              )}
            </div>
          )
        )}
      </div>
      <ScoreTable play={{ ...play, side: null, winners }} lineups={lineups} />
    </div>
  );
}
