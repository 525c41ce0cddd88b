import { Notice } from "../../shell/Page.tsx";
import { Button } from "../../ui/Button.tsx";
import { Dots } from "../../ui/Prompt.tsx";
import { t } from "./messages.ts";

export function Opening() {
  return (
    <Notice title={t("puzzle.opening")}>
      <Dots />
    </Notice>
  );
}

export function CannotOpen({ why, retry }: { why: string; retry?: () => unknown }) {
  return (
    <Notice title={t("puzzle.cannot")}>
      <p role="status">{why}</p>
      {retry && <Button kind="primary" onClick={retry}>{t("puzzle.retry")}</Button>}
      <a href="./">{t("puzzle.home")}</a>
    </Notice>
  );
}
