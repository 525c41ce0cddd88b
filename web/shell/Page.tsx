import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { GameName } from "../protocol.ts";
import { classes } from "../ui/classes.ts";
import { Logo } from "./Logo.tsx";

interface PageProps {
  title?: string;
  /** Whose theme to wear. */
  game?: GameName;
  wide?: boolean;
  children: ComponentChildren;
}

export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Wordroom` : "Wordroom";
  }, [title]);
}

/** The frame of every screen outside a room. Its content brings the `h1`. */
export function Page({ title, game, wide, children }: PageProps) {
  useTitle(title);
  return (
    <div class={classes("page", wide && "wide")} data-game={game}>
      <header class="page-header">
        <a class="brand" href="./">
          <Logo />Wordroom
        </a>
      </header>
      <main class="page-main">{children}</main>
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
