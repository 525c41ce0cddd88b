/** A player's screen. A wide one shows everything; a phone shows one folder, over the keyboard or the clue board. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Clue } from "../protocol.ts";
import { Button } from "../ui/Button.tsx";
import { classes } from "../ui/classes.ts";
import { useHandsOff } from "../ui/hands-off.ts";
import { hueOf, Name, personAt } from "../ui/Name.tsx";
import { Prompt } from "../ui/Prompt.tsx";
import { useWordEntry } from "../ui/word-entry.ts";
import { AnswerForm, type Draft } from "./AnswerForm.tsx";
import { Briefing, BriefingOffer } from "./Briefing.tsx";
import { ClueBoard, MarkableWord } from "./ClueBoard.tsx";
import { ClueEntry } from "./ClueEntry.tsx";
import { type Desk, ROGUE_ROW, type Screen, useNotes } from "./notes.ts";
import { ClueList, PlayerBoard } from "./PlayerBoard.tsx";
import { useRoving } from "./roving.ts";
import { Latest, Status, Waiting } from "./Status.tsx";
import { Tabs } from "./Tabs.tsx";

export type Shape = "small" | "tall" | "wide";

const ALL = "all";

function instruction({ play }: Screen): string {
  if (play.phase === "opening") return "Open with any word that holds one of your letters";
  if (play.phase === "asking") return "Your turn: pick a rival, type a word";
  return play.stakes?.agent ? "Name the rogues and rivals’ agents" : "Name the three letters you think are rogue";
}

/** The clues about one agency, or about all of them, with letters that can be marked. */
function Files({ desk, only, children }: { desk: Desk; only?: string; children?: ComponentChildren }) {
  const { view, play } = desk;
  const roving = useRoving();
  const clues = {
    clues: play.clues,
    person: (seat: string) => personAt(view, seat),
    word: (clue: Clue) => <MarkableWord desk={desk} clue={clue} />,
  };

  // A long folder scrolls, and its newest clue is at the foot.
  useLayoutEffect(() => {
    const files = roving.ref.current!;
    if (only) files.scrollTop = files.scrollHeight;
  }, [only, play.clues.filter((clue) => clue.target === only).length]);

  return (
    <div class={classes("wordde-files", only && `single wordde-paper ${hueOf(only)}`)} {...roving}>
      {children}
      {only
        ? <ClueList seat={only} {...clues} />
        : <PlayerBoard seats={play.seats} you={view.you} waiting={play.waiting} {...clues} />}
    </div>
  );
}

export function Seated({ shape, ...screen }: Screen & { shape: Shape }) {
  const { room, view, play } = screen;
  const desk = { ...screen, notes: useNotes(screen) };
  const { opponents } = desk.notes;
  const target = useSignal(opponents[0]);
  const overview = useSignal(false);
  // Someone who is busy with the clue board keeps it when their turn comes, until they ask for the keyboard.
  const noting = useSignal(false);
  const briefing = useSignal(false);
  const draft: Draft = useSignal({});

  const wide = shape === "wide";
  const awaited = play.waiting.includes(view.you!);
  const opening = awaited && play.phase === "opening";
  const answering = awaited && play.phase === "answering";
  const acting = awaited && (opening || !(noting.value || overview.value));

  const entry = useWordEntry({
    async submit(word) {
      const { round } = play;
      await room.send(opening ? { type: "open", word, round } : { type: "ask", target: target.value, word, round });
    },
  });

  const justMoved = useHandsOff(play.clues.filter((clue) => clue.by === view.you).length + play.answers.length);
  const justAsked = useHandsOff(answering && play.round);

  // A refusal for being early is stale once the turn comes, and so is a draft once its round is over.
  useLayoutEffect(() => {
    if (awaited) entry.refusal.value = null;
  }, [awaited]);
  useLayoutEffect(() => {
    draft.value = {};
  }, [play.round]);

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
        <Button small kind={acting ? undefined : "primary"} onClick={switchSides}>
          {acting ? "Clue board" : answering ? "Answer" : "Ask"}
        </Button>
      )}
    >
      {awaited ? instruction(screen) : <Waiting {...screen} />}
    </Prompt>
  );
  const tabs = (
    <Tabs
      label={wide || acting ? "Whom to ask" : "Whose clues to show"}
      tabs={[
        ...opponents.map((seat) => ({
          value: seat,
          class: hueOf(seat),
          label: <Name of={personAt(view, seat)} plain />,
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
  const move = answering ? <AnswerForm desk={desk} draft={draft} handsOff={justAsked} /> : (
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
    if (acting && answering) return move;
    const rows = shape === "tall" ? [target.value, ROGUE_ROW] : [target.value];
    return (
      <>
        {tabs}
        <div
          class={classes("wordde-drawer", overview.value && "overview", justMoved && !acting && "hands-off")}
          onClick={startNoting}
          onFocusIn={startNoting}
        >
          {overview.value
            ? (
              <>
                {wholeBoard}
                <Files desk={desk} />
              </>
            )
            : (
              <>
                <Files desk={desk} only={target.value} />
                {acting ? move : <ClueBoard desk={desk} rows={rows} large />}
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
      {(wide || !(acting && answering && shape === "small") && !opening) && <Latest {...screen} />}
      {wide
        ? (
          <>
            <Files desk={desk}>{offer}</Files>
            {wholeBoard}
            <div class="wordde-move">
              {prompt}
              {!opening && !answering && tabs}
              {move}
            </div>
          </>
        )
        : <>{prompt}{onAPhone()}</>}
      {briefing.value && <Briefing onClose={() => briefing.value = false} />}
    </>
  );
}
