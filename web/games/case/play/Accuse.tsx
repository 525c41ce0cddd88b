import { useSignal } from "@preact/signals";
import { alphabetical, ROGUE_ROW, ROGUES } from "../../../dossier/board/cells.ts";
import { Letters } from "../../../dossier/board/Letters.tsx";
import type { Notes } from "../../../dossier/board/notes.ts";
import { Picker } from "../../../dossier/board/Picker.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Prose } from "../../../ui/Prose.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import { lettersOf } from "../../../ui/spelling.ts";
import { t } from "./messages.ts";
import { type Screen, suspectsIn } from "./table.ts";

const WRONG_ACCUSATION_COST = 2;

interface AccuseProps {
  screen: Screen;
  notes: Notes;
}

function GiveUp({ screen: { room, play }, onCancel }: { screen: Screen; onCancel(): void }) {
  return (
    <Sheet title={t("give_up.ask")} onClose={onCancel}>
      <div class="stack">
        <Button kind="danger" onClick={() => room.send({ type: "give_up", round: play.round })}>{t("give_up")}</Button>
        <Button autofocus onClick={onCancel}>{t("give_up.no")}</Button>
      </div>
    </Sheet>
  );
}

/** It starts from the player's marks, and stays open after a wrong accusation to say so. */
function Accusation({ screen, notes, onClose }: AccuseProps & { onClose(): void }) {
  const { room, play } = screen;
  const picked = useSignal(suspectsIn(notes).slice(0, ROGUES).join(""));
  const problem = useSignal("");
  const givingUp = useSignal(false);
  const tried = play.accusations.find(({ rogues }) => alphabetical(rogues) === picked.value);
  const stakes = !play.limit ? "free" : play.limit - play.used < WRONG_ACCUSATION_COST ? "last" : "costs";

  function toggle(letter: string) {
    if (room.pendingOf("accuse").length || !notes.alphabet.includes(letter)) return;
    const now = picked.value;
    const changed = now.includes(letter) ? now.replace(letter, "") : alphabetical(now + letter);
    problem.value = changed.length > ROGUES ? t("accuse.too_many") : "";
    if (!problem.value) picked.value = changed;
  }

  function accuse() {
    if (picked.value.length < ROGUES) problem.value = t("accuse.too_few");
    else if (!tried) return room.send({ type: "accuse", rogues: picked.value, round: play.round });
  }

  function onKeyDown(event: KeyboardEvent) {
    if (givingUp.value || event.repeat || event.ctrlKey || event.metaKey) return;
    [...event.key === "Backspace" ? picked.value.slice(-1) : lettersOf(event)].forEach(toggle);
  }

  return (
    <div class="case-accusing" onKeyDown={onKeyDown}>
      <Sheet title={t("accuse.title")} onClose={onClose}>
        <div class="case-accusation">
          <p>{t(`accuse.${stakes}`)}</p>
          <Letters letters={picked.value} places={ROGUES} look="rogue" />
          <Picker notes={notes} row={ROGUE_ROW} picked={picked.value} onToggle={toggle} />
          <p class="problem" role="alert">
            <Prose>
              {problem.value || (tried && t("accuse.wrong", { letters: [...picked.value], cost: tried.cost }))}
            </Prose>
          </p>
          <div class="cluster">
            <Button kind="quiet" onClick={() => givingUp.value = true}>{t("give_up")}</Button>
            <Button kind="primary" aria-disabled={Boolean(tried)} onClick={accuse}>{t("accuse")}</Button>
          </div>
        </div>
      </Sheet>
      {givingUp.value && <GiveUp screen={screen} onCancel={() => givingUp.value = false} />}
    </div>
  );
}

export function Accuse(props: AccuseProps) {
  const open = useSignal(false);
  const { limit, used } = props.screen.play;
  const ready = suspectsIn(props.notes).length === ROGUES || (limit > 0 && used === limit);
  return (
    <>
      <Button small kind={ready ? "primary" : undefined} onClick={() => open.value = true}>{t("accuse")}</Button>
      {open.value && <Accusation {...props} onClose={() => open.value = false} />}
    </>
  );
}
