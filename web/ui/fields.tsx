import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useId } from "preact/hooks";
import type { Signal } from "@preact/signals";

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
  onChange: (checked: boolean) => void;
}

export function Toggle({ label, hint, checked, disabled, onChange }: ToggleProps) {
  const id = useId();
  return (
    <div class="toggle">
      <div>
        <label class="field-label" for={id}>{label}</label>
        {hint && <p id={`${id}-note`} class="hint">{hint}</p>}
      </div>
      <input
        id={id}
        type="checkbox"
        role="switch"
        checked={checked}
        disabled={disabled}
        aria-describedby={hint ? `${id}-note` : undefined}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </div>
  );
}

interface ChoiceProps<Value> extends Labelled {
  value: Value;
  options: readonly (readonly [value: NoInfer<Value>, label: ComponentChildren])[];
  disabled?: boolean;
  onChange: (value: Value) => void;
}

/** One of a few, as a row of radio buttons. */
export function Choice<const Value>({ label, hint, value, options, disabled, onChange }: ChoiceProps<Value>) {
  const id = useId();
  return (
    <fieldset disabled={disabled} aria-describedby={hint ? id : undefined}>
      <legend class="field-label">{label}</legend>
      <div class="segments">
        {options.map(([option, text]) => (
          <label key={String(option)}>
            <input type="radio" name={id} checked={option === value} onChange={() => onChange(option)} />
            <span>{text}</span>
          </label>
        ))}
      </div>
      {hint && <p id={id} class="hint">{hint}</p>}
    </fieldset>
  );
}
