import type { ComponentChildren, ComponentProps } from "preact";
import { useSignal } from "@preact/signals";
import { messageOf } from "../net/refusal.ts";
import { toast } from "./announce.tsx";
import { classes } from "./classes.ts";
import { Icon, type IconName } from "./Icon.tsx";

type NativeProps = Omit<ComponentProps<"button">, "class" | "onClick" | "icon">;

interface ButtonProps extends NativeProps {
  kind?: "primary" | "quiet" | "danger";
  small?: boolean;
  icon?: IconName;
  class?: string;
  /** While a promise that it returns is pending, further clicks are ignored. If it rejects, a toast says why. */
  onClick?: () => unknown;
}

export function Button({ kind, small, icon, class: extra, onClick, children, ...native }: ButtonProps) {
  const busy = useSignal(false);

  async function click() {
    if (busy.value) return;
    busy.value = true;
    await orToast(onClick?.());
    busy.value = false;
  }

  return (
    <button
      type="button"
      class={classes("button", kind, small && "small", extra)}
      aria-busy={busy.value}
      onClick={click}
      {...native}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface IconButtonProps extends NativeProps {
  icon: IconName;
  label: string;
  onClick?: () => unknown;
  children?: ComponentChildren;
}

export function IconButton({ icon, label, onClick, children, ...native }: IconButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      onClick={() => orToast(onClick?.())}
      {...native}
    >
      <Icon name={icon} />
      {children}
    </button>
  );
}

/** Wait for a move or a request that has no field of its own to show a refusal beside. */
export async function orToast(attempt: unknown): Promise<void> {
  try {
    await attempt;
  } catch (error) {
    toast(messageOf(error));
  }
}
