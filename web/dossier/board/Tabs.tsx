import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { classes } from "../../ui/classes.ts";

export interface Tab {
  value: string;
  label: ComponentChildren;
  class?: string;
}

interface TabsProps {
  label: string;
  tabs: Tab[];
  value: string;
  onChange(value: string): void;
  /** `folders` lie side by side, and `lines` one above another. */
  as?: "folders" | "lines";
}

/** One of a few agencies, as radio buttons. */
export function Tabs({ label, tabs, value, onChange, as = "folders" }: TabsProps) {
  const name = useId();
  return (
    <div class={`dossier-tabs ${as}`} role="radiogroup" aria-label={label}>
      {tabs.map((tab) => (
        <label key={tab.value} class={classes(tab.class, tab.value === value && "chosen")}>
          <input type="radio" name={name} checked={tab.value === value} onChange={() => onChange(tab.value)} />
          {tab.label}
        </label>
      ))}
    </div>
  );
}
