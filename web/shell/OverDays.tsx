import type { ComponentProps } from "preact";
import { Toggle } from "../ui/fields.tsx";
import { t } from "./messages.ts";

/** The switch for a slow room. */
export function OverDays(props: Omit<ComponentProps<typeof Toggle>, "label" | "hint">) {
  return <Toggle label={t("overDays")} hint={t("overDays.hint")} {...props} />;
}
