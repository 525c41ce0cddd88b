import { person } from "../net/person.ts";
import { stored } from "../ui/stored.ts";
import { t } from "./messages.ts";

/** The name last played under on this device, to fill in forms with. */
export const myName = stored("name", "");

/** The name of someone who has played without giving one. */
export const isGuest = (name: string) => name === t("playNow.guest");

// The person may be back from the cookie when storage has gone.
person.subscribe((me) => {
  if (me && !myName.peek() && !isGuest(me.name)) myName.value = me.name;
});
