import type { ComponentChildren } from "preact";
import type { GameRecord } from "../protocol.ts";
import { Prose as Shared } from "../ui/Prose.tsx";

/** @deprecated Use ui/Prose.tsx. */
export function Prose({ record, children }: { record: GameRecord; children: ComponentChildren }) {
  return <Shared names={record.players}>{children}</Shared>;
}
