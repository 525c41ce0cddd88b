import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Messages, openSheets } from "./announce.tsx";
import { IconButton } from "./Button.tsx";
import { classes } from "./classes.ts";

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

  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    openSheets.value = [...openSheets.value, id];
    return () => {
      element.close(); // hands the focus back to whatever opened it
      openSheets.value = openSheets.value.filter((other) => other !== id);
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      class={classes("sheet", wide && "wide")}
      aria-labelledby={id}
      onCancel={(event) => {
        event.preventDefault();
        onClose();
      }}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <header>
        <h2 id={id}>{title}</h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </header>
      <div class="sheet-body" tabIndex={0}>{children}</div>
      <Messages sheet={id} />
    </dialog>
  );
}
