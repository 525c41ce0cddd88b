import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Button } from "../../ui/Button.tsx";
import type { IconName } from "../../ui/Icon.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { t } from "./messages.ts";

interface ConfirmProps {
  action: "abandon" | "leave" | "makeOwner" | "remove";
  icon: IconName;
  kind?: "danger";
  act(): Promise<unknown>;
  /** What will happen. */
  children: ComponentChildren;
}

/** A button for something that cannot be undone, which asks first. */
export function Confirm({ action, icon, kind, act, children }: ConfirmProps) {
  const asking = useSignal(false);
  const close = () => asking.value = false;
  return (
    <>
      <Button kind={kind} icon={icon} onClick={() => asking.value = true}>{t(`confirm.${action}`)}</Button>
      {asking.value && (
        <Sheet title={t(`confirm.${action}.ask`)} onClose={close}>
          <div class="stack">
            <p>{children}</p>
            <Button kind={kind ?? "primary"} onClick={() => act().then(close)}>{t(`confirm.${action}.yes`)}</Button>
            <Button onClick={close}>{t("confirm.cancel")}</Button>
          </div>
        </Sheet>
      )}
    </>
  );
}
