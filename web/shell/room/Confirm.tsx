import type { ComponentChildren } from "preact";
import { useSignal } from "@preact/signals";
import { Button } from "../../ui/Button.tsx";
import type { IconName } from "../../ui/Icon.tsx";
import { Sheet } from "../../ui/Sheet.tsx";

interface ConfirmProps {
  label: string;
  icon: IconName;
  kind?: "danger";
  act(): Promise<unknown>;
  /** What will happen. */
  children: ComponentChildren;
}

/** A button for something that cannot be undone, which asks first. */
export function Confirm({ label, icon, kind, act, children }: ConfirmProps) {
  const asking = useSignal(false);
  const close = () => asking.value = false;
  return (
    <>
      <Button kind={kind} icon={icon} onClick={() => asking.value = true}>{label}</Button>
      {asking.value && (
        <Sheet title={`${label}?`} onClose={close}>
          <div class="stack">
            <p>{children}</p>
            <Button kind={kind ?? "primary"} onClick={() => act().then(close)}>Yes, {label.toLowerCase()}</Button>
            <Button onClick={close}>Cancel</Button>
          </div>
        </Sheet>
      )}
    </>
  );
}
