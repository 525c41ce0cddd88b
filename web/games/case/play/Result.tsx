import { useEffect, useLayoutEffect } from "preact/hooks";
import { Captioned } from "../../../dossier/board/Captioned.tsx";
import { Letters } from "../../../dossier/board/Letters.tsx";
import type { CaseView } from "../../../protocol.ts";
import { announce } from "../../../ui/announce.tsx";
import { classes } from "../../../ui/classes.ts";
import { personAt } from "../../../ui/Name.tsx";
import { LESSONS, noteSolved } from "./course.ts";
import { t } from "./messages.ts";
import { Questions } from "./Questions.tsx";
import { rivalsOf, type Screen } from "./table.ts";

function headline({ result, lesson, limit, used, hints }: CaseView): string {
  if (!result!.solved) return t("result.lost", { gaveUp: result!.gave_up });
  if (lesson) return t(`lesson.${lesson.rule}`);
  return limit ? t("result.questions", { used }) : t("result.hints", { hints });
}

function againstPar(solved: boolean, used: number, par: number): string {
  const side = !solved ? null : used < par ? "under" : used > par ? "over" : "level";
  return t("result.par", { par, side, by: Math.abs(used - par) });
}

function LessonDone({ play }: Screen) {
  const lesson = play.options.lesson!;
  return (
    <div class="case-ending dossier-paper">
      <span class="dossier-stamp">{t("result.lesson", { lesson })}</span>
      <h2>{headline(play)}</h2>
      <p>{t(`learnt.${play.lesson!.rule}`)}</p>
      <p class="case-pips" aria-hidden="true">
        {LESSONS.map((each) => <i key={each} class={classes(each <= lesson && "done")} />)}
      </p>
      {lesson === LESSONS.length && <p class="muted">{t("learnt.all")}</p>}
    </div>
  );
}

export function Result(screen: Screen) {
  const { view, play } = screen;
  const { solved, rogues, hands, par, expert } = play.result!;
  const mine = view.you === play.seat;
  const rivals = rivalsOf(play.rivals);

  useEffect(() => announce(`${t("result.stamp", { solved })}. ${headline(play)}`), []);
  useLayoutEffect(() => {
    if (mine && solved && !view.daily) noteSolved(view.game_id!, play.options);
  }, []);

  if (play.lesson && solved) return <LessonDone {...screen} />;
  return (
    <div class="case-result">
      <div class="case-ending dossier-paper">
        <p class="dossier-label">{t("result.rogues")}</p>
        <Letters letters={rogues} look="rogue" />
        <span class="dossier-stamp">{t("result.stamp", { solved })}</span>
        <h2>{headline(play)}</h2>
        {par !== null && <p>{againstPar(solved, play.used, par)}</p>}
        <div class="case-hands">
          {rivals.map(({ seat, name }) => (
            <Captioned key={seat} label={name}>
              <Letters letters={hands[seat]} look="own" />
            </Captioned>
          ))}
        </div>
      </div>
      {par !== null && (
        <div class="case-compared">
          <Questions
            title={t("result.yours", { mine, who: personAt(view, play.seat) })}
            rivals={rivals}
            questions={play.clues.slice(play.given)}
            accusations={play.accusations}
          />
          <Questions title={t("result.experts")} rivals={rivals} questions={expert} />
        </div>
      )}
    </div>
  );
}
