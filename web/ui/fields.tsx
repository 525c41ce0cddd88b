import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useId } from "preact/hooks";
import type { Signal } from "@preact/signals";
import { classes } from "./classes.ts";
import { usePending } from "./pending.ts";
import { useTapGuard } from "./tap-guard.ts";

interface Labelled {
  label: ComponentChildren;
  hint?: ComponentChildren;
}

type Typing = Pick<InputHTMLAttributes, "placeholder" | "autofocus" | "autocomplete" | "autocapitalize" | "required">;

interface TextFieldProps extends Labelled, Typing {
  text: Signal<string>;
  problem?: ComponentChildren;
  /** A button to set beside the input. */
  action?: ComponentChildren;
}

export function TextField({ label, hint, text, problem, action, ...typing }: TextFieldProps) {
  const id = useId();
  return (
    <div class="field">
      <label class="field-label" for={id}>{label}</label>
      <div class="input-row">
        <input
          id={id}
          class="input"
          dir="auto"
          autocomplete="off"
          autoCorrect="off"
          spellcheck={false}
          value={text.value}
          onInput={(event) => text.value = event.currentTarget.value}
          aria-invalid={Boolean(problem)}
          aria-describedby={problem || hint ? `${id}-note` : undefined}
          {...typing}
        />
        {action}
      </div>
      {problem
        ? <p key="problem" id={`${id}-note`} class="problem" role="alert">{problem}</p>
        : hint && <p id={`${id}-note`} class="hint">{hint}</p>}
    </div>
  );
}

interface ToggleProps extends Labelled {
  checked: boolean;
  disabled?: boolean;
  /** While a promise that it returns is pending, the switch stands half-way. If it rejects, a toast says why. */
  onChange: (checked: boolean) => unknown;
}

export function Toggle({ label, hint, checked, disabled, onChange }: ToggleProps) {
  const id = useId();
  const [asked, track] = usePending<boolean>();
  const shown = asked.value?.value ?? checked;
  const stray = useTapGuard(shown);
  return (
    <div class="toggle" onClick={stray}>
      <div>
        <label class="field-label" for={id}>{label}</label>
        {hint && <p id={`${id}-note`} class="hint">{hint}</p>}
      </div>
      <input
        id={id}
        type="checkbox"
        role="switch"
        class={classes(asked.value && "pending")}
        aria-busy={Boolean(asked.value)}
        checked={shown}
        disabled={disabled}
        aria-describedby={hint ? `${id}-note` : undefined}
        onChange={({ currentTarget: input }) => track(input.checked, onChange(input.checked))}
      />
    </div>
  );
}

interface ChoiceProps<Value> extends Labelled {
  value: Value;
  options: readonly (readonly [value: NoInfer<Value>, label: ComponentChildren])[];
  disabled?: boolean;
  /** While a promise that it returns is pending, so is the option. If it rejects, a toast says why. */
  onChange: (value: Value) => unknown;
}

/** One of a few, as a row of radio buttons. */
export function Choice<const Value>({ label, hint, value, options, disabled, onChange }: ChoiceProps<Value>) {
  const id = useId();
  const [asked, track] = usePending<Value>();
  const shown = asked.value ? asked.value.value : value;
  return (
    <fieldset aria-busy={Boolean(asked.value)} disabled={disabled} aria-describedby={hint ? id : undefined}>
      <legend class="field-label">{label}</legend>
      <div class="segments">
        {options.map(([option, text]) => (
          <label key={String(option)}>
            <input type="radio" name={id} checked={option === shown} onChange={() => track(option, onChange(option))} />
            <span class={classes(asked.value && option === shown && "pending")}>{text}</span>
          </label>
        ))}
      </div>
      {hint && <p id={id} class="hint">{hint}</p>}
    </fieldset>
  );
}
