import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Prose } from "../../ui/Prose.tsx";
import { t } from "./messages.ts";
import type { Page, Setting } from "./pages.ts";

export function usePaging(pages: Page[]) {
  const index = useSignal(0);
  const at = Math.min(index.value, pages.length - 1);
  const turn = (by: number) => index.value = Math.max(0, Math.min(at + by, pages.length - 1));
  return { page: pages[at], at, count: pages.length, turn };
}

interface PagerProps extends ReturnType<typeof usePaging> {
  setting: Setting;
  /** Takes Next's place on the last page. */
  last?: ComponentChildren;
}

/** One page of an explanation, and the way to the others. */
export function Pager({ setting: { agencies }, page, at, count, turn, last }: PagerProps) {
  const atEnd = at === count - 1;
  return (
    <>
      <p class="dossier-reasons" aria-live="polite">
        <Prose names={agencies}>{page.reasons}</Prose>{" "}
        <b>
          <Prose names={agencies}>{page.conclusion}</Prose>
        </b>
      </p>
      <div class="dossier-paging">
        <p>
          {count > 1 && <span>{t("panel.page", { page: at + 1, pages: count })}</span>}
          <Prose names={agencies}>{page.aside}</Prose>
        </p>
        {count > 1 && (
          <IconButton
            icon="back"
            label={t("panel.back")}
            aria-disabled={at === 0}
            onClick={() => turn(-1)}
          />
        )}
        {atEnd && last ? last : count > 1 && (
          <Button
            small
            kind={atEnd ? undefined : "primary"}
            aria-disabled={atEnd}
            onClick={() => turn(1)}
          >
            {t("panel.next")}
          </Button>
        )}
      </div>
    </>
  );
}
