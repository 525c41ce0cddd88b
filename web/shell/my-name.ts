import { stored } from "../ui/stored.ts";

/** The name last played under on this device, to fill in forms with. */
export const myName = stored("name", "");
