import type { ComponentChildren } from "preact";

/** A name, code or address: a browser that translates the page leaves it alone. */
export function Verbatim({ children }: { children: ComponentChildren }) {
  return <bdi translate={false}>{children}</bdi>;
}
