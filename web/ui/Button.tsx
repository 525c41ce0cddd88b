import type { ComponentChildren, ComponentProps } from "preact";
import { useRef } from "preact/hooks";
import { classes } from "./classes.ts";
import { Icon, type IconName } from "./Icon.tsx";
import { orToast, usePending } from "./pending.ts";
import { useTapGuard } from "./tap-guard.ts";

export { orToast };

type NativeProps = Omit<ComponentProps<"button">, "class" | "onClick" | "icon">;

interface ButtonProps extends NativeProps {
  kind?: "primary" | "quiet" | "danger";
  small?: boolean;
  icon?: IconName;
  class?: string;
  /** While a promise that it returns is pending, so is the button. If it rejects, a toast says why. */
  onClick?: () => unknown;
  /** It looks pending and ignores clicks, for a reason that `onClick` does not know of. */
  pending?: boolean;
  /** What a click does, where the words on it do not say. When this changes, a second tap is not taken for a first. */
  meaning?: string | number | boolean;
}

export function Button(props: ButtonProps) {
  const { kind, small, icon, class: extra, onClick, pending, meaning, children, ...native } = props;
  const button = useRef<HTMLButtonElement>(null);
  const [asked, track] = usePending<void>();
  // A count or a countdown on a button does not change what it does.
  const stray = useTapGuard(meaning ?? (() => button.current!.textContent!.replace(/\d/g, "")));
  const busy = Boolean(pending || asked.value);

  function click(event: Event) {
    if (pending || asked.peek()) event.preventDefault();
    else if (!stray(event)) track(undefined, onClick?.());
  }

  return (
    <button
      ref={button}
      type="button"
      class={classes("button", kind, small && "small", busy && "pending", extra)}
      aria-busy={busy}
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
  const stray = useTapGuard();
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      onClick={(event) => stray(event) || orToast(onClick?.())}
      {...native}
    >
      <Icon name={icon} />
      {children}
    </button>
  );
}
