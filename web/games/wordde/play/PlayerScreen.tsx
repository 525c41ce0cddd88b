/** A player's screen. A wide one shows everything; a phone shows one folder, over the keyboard or the clue board. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../../../ui/Button.tsx";
import { classes } from "../../../ui/classes.ts";
import { useDraft } from "../../../ui/draft.ts";
import { useHandsOff } from "../../../ui/hands-off.ts";
import { hueOf, personAt } from "../../../ui/Name.tsx";
import { Prompt } from "../../../ui/Prompt.tsx";
import { useWordEntry } from "../../../ui/word-entry.ts";
import { AnswerForm } from "./AnswerForm.tsx";
import { Briefing, BriefingOffer } from "../rules/Briefing.tsx";
import { ROGUE_ROW } from "../board/cells.ts";
import { ClueBoard } from "../board/ClueBoard.tsx";
import { ClueEntry } from "../board/ClueEntry.tsx";
import { Files } from "../board/MarkableClues.tsx";
import { type Screen, useNotes } from "../board/notes.ts";
import { Scroller } from "../board/Scroller.tsx";
import { ShortName } from "../board/ShortName.tsx";
import { Latest, Status, Waiting } from "./Status.tsx";
import { Tabs } from "../board/Tabs.tsx";
import { peopleOf, ROUNDS } from "./wording.ts";

export type Shape = "small" | "tall" | "sideways" | "wide";

const ALL = "all";

/** What the awaited player is to do. It speaks of typing and naming only while there are keys for it. */
function instruction({ play }: Screen, keysInSight: boolean): string {
  if (play.phase === "opening") return "Open with any word that holds one of your letters";
  if (play.phase === "asking") return keysInSight ? "Your turn: pick a rival, type a word" : "Your turn to ask";
  if (!keysInSight) return "Time to give your answer";
  return play.stakes?.agent ? "Name the rogues and rivals’ agents" : "Name the three letters you think are rogue";
}

function hasAskedAll({ view, play }: Screen): boolean {
  return play.clues.filter(({ by, target }) => by === view.you && target !== by).length === ROUNDS.length;
}

function NoMoreQuestions({ play }: Screen) {
  const sealed = play.phase === "answering";
  return (
    <div class="wordde-done wordde-paper">
      <span class="wordde-stamp">{sealed ? "Sealed" : "No more questions"}</span>
      <p>
        {sealed
          ? "The rogues are unmasked once everyone has answered."
          : "Your last answer comes next. It will start from your marks."}
      </p>
    </div>
  );
}

export function Seated({ shape, ...screen }: Screen & { shape: Shape }) {
  const { room, view, play } = screen;
  const desk = { ...screen, notes: useNotes(screen) };
  const { opponents } = desk.notes;
  const target = useDraft("wordde.target", opponents[0]);
  const overview = useSignal(false);
  // Someone who is busy with the clue board keeps it when their turn comes, until they ask for the keyboard.
  const noting = useSignal(false);
  const briefing = useSignal(false);

  const wide = shape === "wide";
  const awaited = play.waiting.includes(view.you!);
  const opening = awaited && play.phase === "opening";
  const answering = awaited && play.phase === "answering";
  const acting = awaited && (opening || !(noting.value || overview.value));

  const entry = useWordEntry({
    draft: "wordde.clue",
    async submit(word) {
      const { round } = play;
      await room.send(opening ? { type: "open", word, round } : { type: "ask", target: target.value, word, round });
    },
  });

  const justMoved = useHandsOff(play.clues.filter((clue) => clue.by === view.you).length + play.answers.length);
  const justAsked = useHandsOff(answering && play.round);

  // A refusal for being early is stale once the turn comes.
  useLayoutEffect(() => {
    if (awaited) entry.refusal.value = null;
  }, [awaited]);

  function switchSides() {
    noting.value = acting;
    overview.value = acting && answering;
  }

  function startNoting() {
    if (!acting) noting.value = true;
  }

  const prompt = (
    <Prompt
      act={awaited}
      aside={!wide && awaited && !opening && (
        <Button small kind={acting ? undefined : "primary"} meaning="switch" onClick={switchSides}>
          {acting ? "Clue board" : answering ? "Answer" : "Ask"}
        </Button>
      )}
    >
      {awaited ? instruction(screen, wide || acting) : <Waiting {...screen} />}
    </Prompt>
  );
  const tabs = (
    <Tabs
      label={wide || (acting && !answering) ? "Whom to ask" : "Whose clues to show"}
      tabs={[
        ...opponents.map((seat) => ({
          value: seat,
          class: hueOf(seat),
          label: <ShortName of={personAt(view, seat)} among={peopleOf(screen)} />,
        })),
        ...wide ? [] : [{ value: ALL, label: "All" }],
      ]}
      value={overview.value && !wide ? ALL : target.value}
      onChange={(value) => {
        overview.value = value === ALL;
        if (value !== ALL) target.value = value;
      }}
    />
  );
  const move = answering
    ? <AnswerForm key={play.round} desk={desk} handsOff={justAsked} />
    : hasAskedAll(screen)
    ? <NoMoreQuestions {...screen} />
    : (
      <ClueEntry
        desk={desk}
        entry={entry}
        target={opening ? undefined : target.value}
        onTarget={(seat) => target.value = seat}
      />
    );
  const offer = opening && <BriefingOffer onAccept={() => briefing.value = true} />;
  const wholeBoard = <ClueBoard desk={desk} rows={wide ? [...opponents, ROGUE_ROW] : [ROGUE_ROW, ...opponents]} />;

  function onAPhone() {
    if (opening) {
      return (
        <>
          <Files desk={desk}>{offer}</Files>
          {move}
        </>
      );
    }
    // On its side, a phone has room for a folder beside the form.
    if (acting && answering && shape !== "sideways") return move;
    return (
      <>
        {tabs}
        <div
          class={classes("wordde-drawer", overview.value && "overview", justMoved && !acting && "hands-off")}
          onClick={startNoting}
          onFocusIn={startNoting}
        >
          {overview.value
            ? shape === "sideways"
              ? (
                <>
                  <Files desk={desk} />
                  {wholeBoard}
                </>
              )
              : (
                <Scroller>
                  {wholeBoard}
                  <Files desk={desk} />
                </Scroller>
              )
            : (
              <>
                <Files desk={desk} only={target.value} />
                {acting ? move : <ClueBoard desk={desk} rows={[target.value, ROGUE_ROW]} />}
              </>
            )}
        </div>
      </>
    );
  }

  return (
    <>
      <Status {...screen}>
        <button type="button" class="wordde-guide" onClick={() => briefing.value = true}>Guide</button>
      </Status>
      {(wide || !opening) && <Latest {...screen} />}
      {wide
        ? (
          <>
            <Files desk={desk}>{offer}</Files>
            {wholeBoard}
            <div class="wordde-move">
              {prompt}
              {!opening && !answering && !hasAskedAll(screen) && tabs}
              {move}
            </div>
          </>
        )
        : <>{prompt}{onAPhone()}</>}
      {briefing.value && <Briefing hand={play.hand!} onClose={() => briefing.value = false} />}
    </>
  );
}
