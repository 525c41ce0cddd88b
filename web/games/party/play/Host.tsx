import { useRef } from "preact/hooks";
import { lazy } from "../../../loading/lazy.tsx";
import { Part } from "../../../loading/part.ts";
import { Button } from "../../../ui/Button.tsx";
import { classes } from "../../../ui/classes.ts";
import { Prose } from "../../../ui/Prose.tsx";
import { Cell } from "./Board.tsx";
import { Boards } from "./Boards.tsx";
import { CoverButton, useCovered, withoutWords } from "./cover.tsx";
import { WallOfBoards } from "./crowd.ts";
import { rich, t, unseen } from "./messages.ts";
import { type GameProps, isCrowd, wrongedSide } from "./sides.tsx";
import { RoundButton } from "./Standings.tsx";
import { TimerButton } from "./TimerButton.tsx";
import { challengeText } from "./wording.ts";

const ReviewDesk = lazy(new Part("games/party/desk", () => import("../desk/index.tsx")), (part) => part.ReviewDesk);

/** The Host, while the others guess. */
export function Host(game: GameProps) {
  const { view, play } = game;
  const crowd = isCrowd(play);
  const AllBoards = crowd ? WallOfBoards : Boards;
  const wronged = wrongedSide(play);
  const covered = useCovered();
  const reviews = play.options.review === "host";
  // The figures are worked out after each move, and are missing until they are.
  const wordsLeft = useRef<(number | null)[]>([]);
  if (view.assist?.game === "party") wordsLeft.current = view.assist.words_left;

  function below(index: number) {
    const { rows, solved, verdict } = play.sides[index];
    const left = rows.some((each) => each.tiles) ? wordsLeft.current[index] ?? null : null;
    if (solved) return null;
    return (
      <>
        {rows.some((row) => row.wrong)
          ? <CorrectButton game={game} side={index} />
          : <p class="party-left">{left !== null && t("host.words_left", { count: left })}</p>}
        {verdict && (
          <p class="party-verdict">
            <Prose>{covered.value ? withoutWords(challengeText(verdict)) : challengeText(verdict)}</Prose>
          </p>
        )}
      </>
    );
  }

  return (
    <div class={classes("party-host", reviews && "reviews", covered.value && "party-covered")}>
      <div class="party-host-bar">
        {crowd && (
          <div class="party-wall-head">
            <RoundButton {...game} />
          </div>
        )}
        <span
          class="party-word party-secret"
          role="img"
          aria-label={t("secret.own", { covered: covered.value, word: play.secret! })}
        >
          {[...play.secret!].map((letter, place) => <Cell key={place} letter={letter} />)}
        </span>
        <CoverButton />
        <TimerButton {...game} />
      </div>
      {reviews && <ReviewDesk {...game} />}
      {crowd && wronged >= 0 && (
        <div class="cluster centred">
          <CorrectButton key={wronged} game={game} side={wronged} />
        </div>
      )}
      <AllBoards game={game} below={below} covered={covered.value} />
    </div>
  );
}

function CorrectButton({ game: { room, play, lineups }, side }: { game: GameProps; side: number }) {
  const row = play.sides[side].rows.findIndex((each) => each.wrong);
  return (
    <Button small kind="danger" onClick={() => room.send({ type: "correct", side, row, round: play.round })}>
      {rich("host.correct", { row: row + 1, who: lineups[side], unseen })}
    </Button>
  );
}
