import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Messages, openSheets } from "./announce.tsx";
import { closeOnBack } from "./back.ts";
import { IconButton } from "./Button.tsx";
import { classes } from "./classes.ts";
import { t } from "./messages.ts";
import { guardsTaps } from "./tap-guard.ts";
import { DOUBLE_TAP_MS } from "./taps.ts";

interface SheetProps {
  title: ComponentChildren;
  onClose: () => void;
  wide?: boolean;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. It rises from the bottom of a phone's screen. */
export function Sheet({ title, onClose, wide, children }: SheetProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const openedAt = useMemo(() => performance.now(), []);
  const close = useRef(onClose);
  close.current = onClose;

  useLayoutEffect(() => closeOnBack(() => close.current()), []);

  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    openSheets.value = [...openSheets.value, id];
    return () => {
      element.close(); // hands the focus back to whatever opened it
      openSheets.value = openSheets.value.filter((other) => other !== id);
    };
  }, []);

  function onBackdrop({ target }: Event) {
    const secondTap = guardsTaps && performance.now() - openedAt < DOUBLE_TAP_MS;
    if (target === dialog.current && !secondTap) onClose();
  }

  return (
    <dialog
      ref={dialog}
      class={classes("sheet", wide && "wide")}
      aria-labelledby={id}
      onCancel={(event) => {
        event.preventDefault();
        onClose();
      }}
      // A browser may close it without asking, as Android's Back does.
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
      onClick={onBackdrop}
    >
      <header>
        <h2 id={id}>{title}</h2>
        <IconButton icon="close" label={t("sheet.close")} onClick={onClose} />
      </header>
      <div class="sheet-body" tabIndex={0}>{children}</div>
      <Messages sheet={id} />
    </dialog>
  );
}
