import { signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameName } from "../protocol.ts";
import { IconButton } from "../ui/Button.tsx";
import { classes } from "../ui/classes.ts";
import { settings } from "../ui/settings.ts";
import { Health } from "./Health.tsx";
import { Logo } from "./Logo.tsx";
import { t } from "./messages.ts";
import { route } from "./router.ts";
import { LanguageSheet, SettingsSheet } from "./SettingsSheet.tsx";

interface PageProps {
  title?: string;
  /** The game whose theme the page uses. */
  game?: GameName;
  wide?: boolean;
  children: ComponentChildren;
}

/** Goes before the tab's title, to alert someone who is in another tab. */
export const titlePrefix = signal("");

/** The tab's title, and the colour of the browser's own bars to match the screen. */
export function useTitle(title?: string, game?: GameName): void {
  useLayoutEffect(() => {
    document.title = titlePrefix.value + (title ? t("page.title", { title }) : t("page.brand"));
    const background = getComputedStyle(document.body.firstElementChild!).getPropertyValue("--bg");
    document.querySelector("meta[name=theme-color]")!.setAttribute("content", background);
  }, [title, titlePrefix.value, game, settings.theme.value]);
}

let firstScreen = true;

/** The frame of every screen outside a room. Its content brings the `h1`. */
export function Page({ title, game, wide, children }: PageProps) {
  const main = useRef<HTMLElement>(null);
  const sheet = useSignal<"language" | "settings" | null>(null);
  useTitle(title, game);
  // Following a link loads no page, so nothing else tells a screen reader to start again.
  useLayoutEffect(() => {
    if (!firstScreen) main.current!.focus({ preventScroll: true });
    firstScreen = false;
  }, []);
  return (
    <div class={classes("page", wide && "wide")} data-game={game}>
      <header class="page-header">
        <a class="brand" href="./" translate={false}>
          <Logo />
          {t("page.brand")}
        </a>
        {route.value.length === 0 && <a class="button quiet small" href="me">{t("page.me")}</a>}
        <IconButton icon="globe" label={t("page.language")} onClick={() => sheet.value = "language"} />
        <IconButton icon="settings" label={t("settings.title")} onClick={() => sheet.value = "settings"} />
      </header>
      <main class="page-main" ref={main} tabIndex={-1}>{children}</main>
      <footer class="page-footer">
        <Health />
        <a class="page-end" href="privacy">{t("page.privacy")}</a>
        <a href="credits">{t("credits.title")}</a>
      </footer>
      {sheet.value === "language" && <LanguageSheet onClose={() => sheet.value = null} />}
      {sheet.value === "settings" && <SettingsSheet onClose={() => sheet.value = null} />}
    </div>
  );
}

/** A whole screen that has one thing to say: loading, not found, or gone wrong. */
export function Notice({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <Page title={title}>
      <div class="notice stack">
        <Logo />
        <h1>{title}</h1>
        {children}
      </div>
    </Page>
  );
}
