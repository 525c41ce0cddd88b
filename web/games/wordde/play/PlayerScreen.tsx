/** A player's screen. A wide one shows everything; a phone shows one folder, over the keyboard or the clue board. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { useDenseScreen } from "../../../dossier/dense.ts";
import { Button } from "../../../ui/Button.tsx";
import { classes } from "../../../ui/classes.ts";
import { useDraft } from "../../../ui/draft.ts";
import { useHandsOff } from "../../../ui/hands-off.ts";
import { Prompt } from "../../../ui/Prompt.tsx";
import { ShortName } from "../../../ui/ShortName.tsx";
import { ROGUE_ROW } from "../../../dossier/board/cells.ts";
import { ClueBoard } from "../../../dossier/board/ClueBoard.tsx";
import { ClueEntry } from "../../../dossier/board/ClueEntry.tsx";
import { MarkableClues } from "../../../dossier/board/MarkableClues.tsx";
import { showsFacts } from "../../../dossier/board/notes.ts";
import { Scroller } from "../../../dossier/board/Scroller.tsx";
import { Tabs } from "../../../dossier/board/Tabs.tsx";
import { useTutor } from "../../../dossier/board/tutor.ts";
import { Slip } from "../../../dossier/slip.ts";
import { AnswerForm } from "./AnswerForm.tsx";
import { ownClues, useClueEntry } from "./clue-entry.ts";
import { LessonsOffer } from "./LessonsOffer.tsx";
import { t } from "./messages.ts";
import { LatestClue } from "./News.tsx";
import { useOwnNotes } from "./own-notes.ts";
import { ROUNDS } from "./rounds.ts";
import type { Screen } from "./screen.ts";
import { Status, WaitingFor } from "./Status.tsx";
import { TeamIdeas, useSealNews } from "./team.tsx";

export type Shape = "small" | "tall" | "sideways" | "wide";

const ALL = "all";

/** What the awaited player is to do. It speaks of typing and naming only while there are keys for it. */
function instruction({ play }: Screen, keysInSight: boolean): string {
  if (play.phase === "opening") return t("prompt.open");
  if (play.phase === "asking") return t(keysInSight ? "prompt.type" : "prompt.ask");
  if (!keysInSight) return t("prompt.answer");
  return t(play.stakes?.agent ? "prompt.name_all" : "prompt.name_rogues");
}

function hasAskedAll({ play, own }: Screen): boolean {
  return play.clues.filter(({ by, target }) => by === own && target !== by).length === ROUNDS.length;
}

function NoMoreQuestions({ play }: Screen) {
  const sealed = play.phase === "answering";
  return (
    <div class="wordde-done dossier-paper">
      <span class="dossier-stamp">{t(sealed ? "done.sealed" : "done.asking")}</span>
      <p>{t(sealed ? "done.sealed_hint" : "done.asking_hint")}</p>
    </div>
  );
}

export function PlayerScreen({ shape, ...screen }: Screen & { shape: Shape }) {
  useDenseScreen();
  const { room, play, agencies, own } = screen;
  const tutor = useTutor(room, play.hint ?? null);
  const notes = useOwnNotes(screen, tutor);
  const { opponents } = notes;
  const target = useDraft("wordde.target", opponents[0]);
  const overview = useSignal(false);
  // Someone who is busy with the clue board keeps it when their turn comes, until they ask for the keyboard.
  const noting = useSignal(false);

  const wide = shape === "wide";
  const awaited = play.waiting.includes(own!);
  const opening = awaited && play.phase === "opening";
  const answering = awaited && play.phase === "answering";
  const acting = awaited && !tutor.open && (opening || !(noting.value || overview.value));
  const litRows = Object.keys(notes.lit?.cells ?? {});
  const folder = litRows.find((row) => row !== ROGUE_ROW) ?? target.value;
  const showingAll = overview.value && !tutor.open;

  // A hint or a proof opens the folder that it speaks of. That stays open afterwards, or taps would mark another's row.
  useLayoutEffect(() => {
    if (!wide) target.value = folder;
  }, [folder]);

  const entry = useClueEntry(screen, target);
  const justMoved = useHandsOff(ownClues(screen).length + play.answers.length);
  const justAsked = useHandsOff(answering && play.round);
  useSealNews(screen);

  async function suggest() {
    const suggestion = await room.suggest();
    if (!opening && suggestion.target) target.value = suggestion.target;
    entry.set(suggestion.word);
  }

  function askHint() {
    // Whoever has a hint wants the clue board until it is marked.
    noting.value = true;
    return tutor.askHint();
  }

  function togglePane() {
    tutor.close();
    noting.value = acting;
    overview.value = acting && answering;
  }

  function startNoting() {
    if (!acting) noting.value = true;
  }

  const prompt = (
    <Prompt
      act={awaited}
      aside={(!wide || tutor.open) && awaited && !opening && (
        <Button small kind={acting ? undefined : "primary"} meaning="switch" onClick={togglePane}>
          {t(acting ? "switch.board" : answering ? "switch.answer" : "switch.ask")}
        </Button>
      )}
    >
      {awaited ? instruction(screen, wide ? !tutor.open : acting) : <WaitingFor {...screen} />}
    </Prompt>
  );
  const tabs = (
    <Tabs
      label={t(wide || (acting && !answering) ? "tabs.ask" : "tabs.show")}
      tabs={[
        ...agencies.filter(({ seat }) => seat !== own).map((agency) => ({
          value: agency.seat,
          class: agency.hue,
          label: <ShortName of={agency} among={agencies} />,
        })),
        ...wide ? [] : [{ value: ALL, label: t("tabs.all") }],
      ]}
      value={wide ? target.value : showingAll ? ALL : folder}
      onChange={(value) => {
        tutor.close();
        overview.value = value === ALL;
        if (value !== ALL) target.value = value;
      }}
    />
  );
  const move = answering
    ? <AnswerForm key={play.round} screen={screen} notes={notes} handsOff={justAsked} />
    : hasAskedAll(screen)
    ? <NoMoreQuestions {...screen} />
    : (
      <ClueEntry
        notes={notes}
        entry={entry}
        target={opening ? undefined : target.value}
        early={!awaited}
        onSuggest={awaited && showsFacts(play.options.assist) ? suggest : undefined}
      >
        <TeamIdeas screen={screen} entry={entry} target={target} />
      </ClueEntry>
    );
  const slip = tutor.open && <Slip tutor={tutor} notes={notes} />;
  const offer = opening && <LessonsOffer />;
  const folders = <MarkableClues notes={notes} waiting={play.waiting}>{offer}</MarkableClues>;
  const wholeBoard = <ClueBoard notes={notes} rows={wide ? [...opponents, ROGUE_ROW] : [ROGUE_ROW, ...opponents]} />;

  function onAPhone() {
    if (opening) {
      return (
        <>
          {folders}
          {slip || move}
        </>
      );
    }
    // On its side, a phone has room for a folder beside the form.
    if (acting && answering && shape !== "sideways") return move;
    return (
      <>
        {tabs}
        <div
          class={classes(
            "wordde-drawer",
            showingAll && "overview",
            slip && "explaining",
            justMoved && !acting && "hands-off",
          )}
          onClick={startNoting}
          onFocusIn={startNoting}
        >
          {showingAll
            ? shape === "sideways"
              ? (
                <>
                  {folders}
                  {wholeBoard}
                </>
              )
              : (
                <Scroller>
                  {wholeBoard}
                  {folders}
                </Scroller>
              )
            : (
              <>
                <MarkableClues notes={notes} only={folder} />
                {slip}
                {acting ? move : <ClueBoard notes={notes} rows={[...new Set([folder, ...litRows, ROGUE_ROW])]} />}
              </>
            )}
        </div>
      </>
    );
  }

  return (
    <>
      <Status {...screen}>
        {play.options.assist === "hints" && play.phase !== "opening" && (
          <Button small kind="quiet" class="wordde-hint" icon="bulb" onClick={askHint}>{t("status.hint")}</Button>
        )}
      </Status>
      {(wide || (!opening && (!slip || shape === "tall"))) && <LatestClue {...screen} />}
      {wide
        ? (
          <>
            {folders}
            {wholeBoard}
            <div class="wordde-move">
              {prompt}
              {!slip && !opening && !answering && !hasAskedAll(screen) && tabs}
              {slip || move}
            </div>
          </>
        )
        : <>{prompt}{onAPhone()}</>}
    </>
  );
}
