/** The slip of paper that shows a hint or a proof beside the clue board. It is fetched when first asked for. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useFetched } from "../../net/fetched.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { useHandsOff } from "../../ui/hands-off.ts";
import { Dots } from "../../ui/Prompt.tsx";
import { light } from "../board/lit.ts";
import type { Notes } from "../board/notes.ts";
import type { Tutor } from "../board/tutor.ts";
import { hintPages, isActedOn, onlyPoints } from "./hints.ts";
import { t } from "./messages.ts";
import { Pager, usePaging } from "./Pager.tsx";
import { type Page, proofPages } from "./pages.ts";

interface SlipProps {
  tutor: Tutor;
  notes: Notes;
}

function Waiting({ children, action }: { children?: string; action?: ComponentChildren }) {
  return (
    <>
      <p class="dossier-reasons" role="alert">{children ?? <Dots />}</p>
      <div class="dossier-paging">{action}</div>
    </>
  );
}

function Shown({ pages, last, tutor, notes }: SlipProps & { pages: Page[]; last?: ComponentChildren }) {
  const paging = usePaging(pages);
  useLayoutEffect(() => {
    tutor.lit.value = paging.page.lit;
  }, [paging.at]);
  return <Pager setting={notes} {...paging} last={last} />;
}

function HintSlip(props: SlipProps) {
  const { tutor, notes } = props;
  const { request, hint } = tutor;
  // A yes takes two taps, and nothing may move between them.
  const marking = useHandsOff(JSON.stringify(notes.marks));
  const spent = Boolean(hint && request && !marking && isActedOn(hint, request.marks, notes.marks));
  useLayoutEffect(() => {
    if (spent) tutor.close();
  }, [spent]);

  if (!hint || !request) return <Waiting />;
  const more = onlyPoints(hint) && <Button small kind="primary" onClick={tutor.explainHint}>{t("panel.show")}</Button>;
  return <Shown key={`${request.number} ${request.explain}`} {...props} pages={hintPages(notes, hint)} last={more} />;
}

function ProofSlip({ row, letter, ...props }: SlipProps & { row: string; letter: string }) {
  const { tutor, notes } = props;
  const { answer, failure } = useFetched(null, () => tutor.prove(row, letter));
  if (!answer) {
    const retry = failure && <Button small onClick={failure.retry}>{t("panel.retry")}</Button>;
    return <Waiting action={retry}>{failure?.message}</Waiting>;
  }
  const { fact, mark } = notes.cell(row, letter);
  const pages: Page[] = answer.steps ? proofPages(notes, answer.steps, letter) : [{
    reasons: [fact ? t("proof.too_long") : t("proof.open", { letter })],
    lit: light([], [row, letter, { found: true }]),
  }];
  const holds = answer.steps?.at(-1)?.holds ?? fact?.holds;
  const mistaken = mark && holds !== undefined && mark !== (holds ? "yes" : "no");
  if (mistaken) pages.at(-1)!.aside = t("proof.against");
  const rubOut = mistaken && <Button small onClick={() => tutor.rubOut(row, letter)}>{t("panel.rub_out")}</Button>;
  return <Shown {...props} pages={pages} last={rubOut} />;
}

export function Slip(props: SlipProps) {
  const { cell } = props.tutor;
  return (
    <div class="dossier-slip" role="group" aria-label={t(cell ? "panel.proof" : "panel.hint")}>
      {cell ? <ProofSlip key={cell.row + cell.letter} {...cell} {...props} /> : <HintSlip {...props} />}
      <IconButton icon="close" label={t("panel.close")} onClick={props.tutor.close} />
    </div>
  );
}
