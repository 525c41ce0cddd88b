import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { messageOf } from "../../net/refusal.ts";
import type { Line } from "../../net/room.ts";
import type { Channel } from "../../protocol.ts";
import { toast } from "../../ui/announce.tsx";
import { Button } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { Choice } from "../../ui/fields.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { pageVisible } from "../../ui/media.ts";
import { hueOf, personAt } from "../../ui/Name.tsx";
import type { Conversation } from "./conversation.ts";
import { hasTeams, type InRoom, iOwn, me } from "./place.ts";

const NEAR_THE_END_PX = 60;

interface ChatProps extends InRoom {
  conversation: Conversation;
  /** A watcher asks for a seat. */
  onJoin?(): void;
}

export function Chat({ room, view, conversation, onJoin }: ChatProps) {
  const inTeam = hasTeams(view) && (me(view)?.team ?? null) !== null;
  const showChannels = inTeam || conversation.lines("team").length > 0;
  const channel = showChannels ? conversation.channel.value : "room";
  const lines = conversation.lines(channel);
  const draft = conversation.drafts[channel];
  const log = useRef<HTMLOListElement>(null);
  const following = useRef(true);
  const unsent = conversation.unsent(channel);
  const refusal = useSignal<string | null>(null);
  // Chosen before anything is marked as read. It never turns to everyone by itself, where a team's words could stray.
  const opensOnTeam = useRef(channel !== "team" && conversation.unread("team") > 0);

  function follow() {
    if (following.current && log.current) log.current.scrollTop = log.current.scrollHeight;
  }

  // A phone that is turned, or shows its keyboard, would cut off the newest lines.
  useLayoutEffect(() => {
    const resizing = new ResizeObserver(follow);
    resizing.observe(log.current!);
    return () => resizing.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (opensOnTeam.current) conversation.channel.value = "team";
    else if (pageVisible.value) conversation.markRead(channel);
    opensOnTeam.current = false;
    follow();
  }, [lines.at(-1), unsent.length, channel, pageVisible.value]);

  async function say(call_owner = false) {
    const text = draft.value.trim() || (call_owner ? "Could you take a look?" : "");
    if (!text) return;
    draft.value = "";
    refusal.value = null;
    following.current = true;
    try {
      await room.send({ type: "chat", text, channel, call_owner });
    } catch (error) {
      draft.value = `${text} ${draft.value}`.trimEnd();
      if (log.current) refusal.value = messageOf(error);
      else toast(`Your message was not sent. ${messageOf(error)}`);
    }
  }

  function onSubmit(event: Event) {
    event.preventDefault();
    say();
  }

  function tab(name: Channel, label: string) {
    const unread = conversation.unread(name);
    return [name, unread ? `${label} (${unread})` : label] as const;
  }

  return (
    <div class="chat">
      {showChannels && (
        <Choice
          label={<span class="sr-only">Channel</span>}
          value={channel}
          options={[tab("room", "Everyone"), tab("team", "My team")]}
          onChange={(chosen) => {
            following.current = true;
            conversation.channel.value = chosen;
          }}
        />
      )}
      <ol
        class="plain-list chat-log"
        aria-label="Messages"
        tabIndex={0}
        ref={log}
        onScroll={({ currentTarget: list }) =>
          following.current = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_THE_END_PX}
      >
        {lines.length + unsent.length === 0 && (
          <li class="chat-note">{channel === "team" ? "Only your team sees this." : "Say hello."}</li>
        )}
        {lines.map((line) => <ChatLine key={line.line} line={line} mine={line.seat === view.you} />)}
        {unsent.map((move) => (
          <li key={move.id} class={classes("chat-line mine pending", hueOf(view.you!))}>
            <b>Sending…</b>
            <p dir="auto">{move.text}</p>
          </li>
        ))}
      </ol>
      {refusal.value && <p class="problem" role="alert">{refusal.value}</p>}
      {!view.you && (view.locked
        ? <p class="hint">The room is locked, and only its players can chat.</p>
        : <Button onClick={onJoin}>Take a seat to chat</Button>)}
      {view.you && (
        <form class="input-row" onSubmit={onSubmit}>
          <input
            class="input"
            dir="auto"
            aria-label="Message"
            placeholder={channel === "team" ? "Message your team" : "Message everyone"}
            autocomplete="off"
            enterkeyhint="send"
            value={draft.value}
            onInput={(event) => draft.value = event.currentTarget.value}
          />
          <Button type="submit" kind="primary" icon="send" aria-label="Send" />
        </form>
      )}
      {view.you && view.owner && !iOwn(view) && channel === "room" && (
        <Button
          kind="quiet"
          small
          icon="bell"
          meaning={lines.filter((line) => line.seat === view.you).length}
          onClick={() =>
            say(true)}
        >
          <span>
            Call the owner, <bdi translate={false}>{personAt(view, view.owner).name}</bdi>
          </span>
        </Button>
      )}
    </div>
  );
}

function ChatLine({ line, mine }: { line: Line; mine: boolean }) {
  if (line.type === "notice") {
    return (
      <li class="chat-note">
        <bdi translate={false}>{line.name}</bdi> {line.text}
      </li>
    );
  }
  return (
    <li class={classes("chat-line", hueOf(line.seat), mine && "mine")}>
      <b>
        <bdi translate={false}>{line.name}</bdi> {line.call_owner && (
          <>
            <Icon name="bell" /> calls the owner
          </>
        )}
      </b>
      <p dir="auto">{line.text}</p>
    </li>
  );
}
