import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../../ui/classes.ts";
import { Avatar, type Person } from "../../../ui/Name.tsx";
import { tellApart } from "./names.ts";

interface ShortNameProps {
  of: Person;
  /** Everyone whom this person could be taken for. */
  among: Person[];
  avatar?: boolean;
}

/** A name in a tight place. It is whole if it fits, and otherwise "Alex…ra" beside "Alex…er". */
export function ShortName({ of, among, avatar }: ShortNameProps) {
  const whole = useRef<HTMLSpanElement>(null);
  const overflows = useSignal(false);
  const parts = tellApart(of.name, among.map(({ name }) => name));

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
  }, [of.name, parts?.tail]);

  const cut = overflows.value && parts;
  const name = (
    <bdi class={classes("wordde-name", cut && "cut")} translate={false}>
      <span ref={whole}>{of.name}</span>
      {cut && <i aria-hidden="true" data-head={cut.head} data-tail={cut.tail} />}
    </bdi>
  );
  if (!avatar) return name;
  return (
    <span class="name">
      <Avatar of={of} />
      {name}
    </span>
  );
}
