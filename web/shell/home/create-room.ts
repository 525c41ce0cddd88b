import { signal } from "@preact/signals";
import type { ComponentChild } from "preact";
import { Part } from "../../loading/part.ts";
import { api } from "../../net/api.ts";
import type { Refusal } from "../../net/refusal.ts";
import type { NewRoom, SeatGranted } from "../../protocol.ts";

const roomCode = new Part("shell/room-code", () => import("../room-code/index.tsx"));

const question = signal<ComponentChild>(null);

/** Above every screen, since a room can be created from more than one. */
export const RoomCodeQuestion = () => question.value;

/** Asks for the server's code first, if it turns out to need one. */
export function createRoom(body: NewRoom): Promise<SeatGranted> {
  return api.createRoom(body).catch(async (refusal: Refusal) => {
    if (refusal.kind !== "server.code_needed") throw refusal;
    return (await roomCode.load()).createWithCode(body, refusal, question);
  });
}
