import type { PartyView } from "../../../protocol.ts";
import { isCrowd, ownFirst } from "../../../review/crowd.ts";
import { playerAt, type Step } from "../../../review/recap.ts";
import { classes } from "../../../ui/classes.ts";
import { Name } from "../../../ui/Name.tsx";
import { SideName } from "../../../ui/ShortName.tsx";
import { Tally } from "../crowd/Tally.tsx";
import { Board, Cell } from "../play/Board.tsx";
import { ScoreTable } from "../play/ScoreTable.tsx";
import { contenders, finders, guessers, hasPeople, lineupsOf } from "../play/sides.tsx";
import { t } from "./messages.ts";
import { sideAt, sidesOf } from "./sides.tsx";

export function Secret({ word, length }: { word: string | null; length: number }) {
  return (
    <span class="party-word after-secret" role="img" aria-label={word ?? t("scene.hidden")}>
      {word
        ? [...word].map((letter, place) => <Cell key={place} letter={letter} />)
        : Array(length).fill("?").join(" ")}
    </span>
  );
}

export function Computer() {
  return <Name of={{ seat: "s0", name: t("computer.badge"), bot: true }} />;
}

/** Of a crowd, the viewer's board and the one that has just moved, or else that of whoever found the word soonest. */
function boardsShown(play: PartyView, own: number, moved: number | null): number[] {
  const all = ownFirst(guessers(play), (side) => side === own);
  if (!isCrowd(contenders(play))) return all;
  const [soonest] = finders(play).sort((a, b) => play.sides[a].rows.length - play.sides[b].rows.length);
  return all.filter((side) => side === own || side === (moved ?? soonest));
}

export function Scene({ record, language, reader, event, play, assist }: Step<PartyView>) {
  const lineups = lineupsOf(play, (seat) => playerAt(record, seat));
  const crowd = isCrowd(contenders(play));
  const moved = "side" in event ? event.side : null;
  const shown = boardsShown(play, play.side ?? sideAt(record, reader), moved);
  const wordsLeft = assist?.game === "party" ? assist.words_left : [];
  const winners = play.winners && sidesOf(record).flatMap(({ won }, side) => won ? side : []);
  return (
    <div class={classes("after-table", crowd && "crowd")} style={{ "--boards": crowd ? 2 : shown.length }}>
      <p class="after-host">
        <span class="eyebrow">{t("host")}</span>
        {play.host === null ? <Computer /> : <SideName of={lineups[play.host]} />}
        <Secret word={play.secret} length={language.word_length} />
      </p>
      <div class="after-boards">
        {shown.map((index) => {
          const { rows, solved } = play.sides[index];
          const lineup = lineups[index];
          return (
            <div key={index} class={classes(index === moved && "moved")}>
              <SideName of={lineup} among={lineups} />
              <div class="party-slate">
                <Board
                  rows={rows}
                  solved={solved}
                  label={t("scene.board", { who: lineup })}
                  marksBots={hasPeople(lineup)}
                />
              </div>
              {!solved && wordsLeft[index] != null && (
                <p class="hint">{t("scene.wordsLeft", { count: wordsLeft[index] })}</p>
              )}
            </div>
          );
        })}
      </div>
      {crowd
        ? (
          <div class="after-tally">
            <p class="hint">{t("scene.found", { found: finders(play).length, count: guessers(play).length })}</p>
            <Tally play={play} />
          </div>
        )
        : <ScoreTable play={{ ...play, side: null, winners }} lineups={lineups} />}
    </div>
  );
}
