import { stored } from "../ui/stored.ts";

/** This device has begun the lessons or turned them down, so WordDe stops offering them. */
export const introduced = stored("worddeBriefed", false);
