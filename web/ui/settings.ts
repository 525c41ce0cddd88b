import { effect } from "@preact/signals";
import { media } from "./media.ts";
import { stored } from "./stored.ts";

/** Kept on this device. Styles see them as `data-theme`, `data-underline-greens` and `data-colour-blind` on `<html>`. */
export const settings = {
  theme: stored<"auto" | "light" | "dark">("theme", "auto"),
  sound: stored("sound", true),
  underlineGreens: stored("underlineGreens", false),
  colourBlind: stored("colourBlind", false),
  speakRows: stored("speakRows", false),
};

const prefersDark = media("(prefers-color-scheme: dark)");

effect(() => {
  const { dataset } = document.documentElement;
  dataset.theme = settings.theme.value !== "auto" ? settings.theme.value : prefersDark.value ? "dark" : "light";
  dataset.underlineGreens = String(settings.underlineGreens.value);
  dataset.colourBlind = String(settings.colourBlind.value);
});
