import { introduced } from "../../../dossier/introduced.ts";
import { Button } from "../../../ui/Button.tsx";
import { rich, t } from "./messages.ts";

/** The lessons open in a tab of their own, so that this game stays where it is. */
export function LessonsOffer() {
  if (introduced.value) return null;
  return (
    <div class="wordde-offer dossier-paper">
      <p>{rich("offer.text")}</p>
      <div class="cluster">
        <a class="button small primary" href="./#play=case" target="_blank">{t("offer.accept")}</a>
        <Button small kind="quiet" onClick={() => introduced.value = true}>{t("offer.decline")}</Button>
      </div>
    </div>
  );
}
