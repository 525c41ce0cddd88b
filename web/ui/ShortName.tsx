import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Named } from "../locales/parameters.ts";
import { classes } from "./classes.ts";
import { Icon } from "./Icon.tsx";
import { Avatar, type Person } from "./Name.tsx";
import { tellApart } from "./short-names.ts";

/** A name in a tight place. It is whole if it fits, and otherwise "Alex…ra" among others such as "Alex…er". */
export function ShortName({ of, among = [] }: { of: Named; among?: Named[] }) {
  const whole = useRef<HTMLSpanElement>(null);
  const overflows = useSignal(false);
  const names = among.map(({ name }) => name);
  const parts = useMemo(() => tellApart(of.name, names), [of.name, names.join("\n")]);

  useLayoutEffect(() => {
    if (!parts) return;
    const element = whole.current!;
    // scrollWidth is rounded, and less than a pixel too many is enough for an ellipsis.
    const text = document.createRange();
    text.selectNodeContents(element);
    const observer = new ResizeObserver(() => {
      overflows.value = text.getBoundingClientRect().width > element.getBoundingClientRect().width + 0.02;
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [parts]);

  const cut = overflows.value && parts;
  return (
    <bdi class={classes("short-name", cut && "cut")} translate={false}>
      <span ref={whole}>{of.name}</span>
      {cut && <i aria-hidden="true" data-head={cut.head} data-tail={cut.tail} />}
    </bdi>
  );
}

/** Who plays a side: one person, or a team. */
export interface Lineup<Member extends Person = Person> extends Named {
  /** The class that sets `--hue`. */
  hue: string;
  team: boolean;
  members: Member[];
}

/** A side's short name, after its player's avatar or its team's colour. */
export function SideName({ of, among }: { of: Lineup; among?: Named[] }) {
  return (
    <span class="name">
      {of.team
        ? (
          <span class={`avatar ${of.hue}`}>
            <Icon name="people" />
          </span>
        )
        : <Avatar of={of.members[0]} />}
      <ShortName of={of} among={among} />
    </span>
  );
}
