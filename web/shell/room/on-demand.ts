/** The parts of a room's screen that a first move does not need. Each is fetched when it is first drawn. */

import { lazy } from "../../loading/lazy.tsx";
import { Part } from "../../loading/part.ts";
import { notify } from "../../notify/start.ts";
import { reading } from "../reading-part.ts";
import { turns } from "../turns-part.ts";

const sheets = new Part("shell/sheets", () => import("../sheets/index.ts"));
const roomSettings = new Part("shell/room-settings", () => import("../room-settings/index.tsx"));
const words = new Part("shell/words", () => import("../words/index.tsx"));

export const Devices = lazy(sheets, (part) => part.Devices);
export const LastResult = lazy(sheets, (part) => part.LastResult);
export const MySeat = lazy(sheets, (part) => part.MySeat);
export const Rename = lazy(sheets, (part) => part.Rename);
export const Standings = lazy(sheets, (part) => part.Standings);
export const TvLink = lazy(sheets, (part) => part.TvLink);
export const RoomSettingsForm = lazy(roomSettings, (part) => part.RoomSettingsForm);
export const AtTheDoor = lazy(roomSettings, (part) => part.AtTheDoor);
export const PlayerOrder = lazy(roomSettings, (part) => part.PlayerOrder);
export const SettingsSummary = lazy(roomSettings, (part) => part.SettingsSummary, () => null);
export const Nudge = lazy(notify, (part) => part.Nudge);
export const WhileWaiting = lazy(notify, (part) => part.WhileWaiting, () => null);
export const NextGame = lazy(turns, (part) => part.NextGame, () => null);
export const CatchUp = lazy(turns, (part) => part.CatchUp, () => null);
export const GameRules = lazy(reading, (part) => part.GameRules);
export const WordListEditor = lazy(words, (part) => part.WordListEditor);
