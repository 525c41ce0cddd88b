import { useLayoutEffect, useRef } from "preact/hooks";
import type { Line } from "../../net/room.ts";
import type { Channel } from "../../protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { Choice } from "../../ui/fields.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { pageVisible } from "../../ui/media.ts";
import { hueOf, personAt } from "../../ui/Name.tsx";
import { useSubmission } from "../hooks.ts";
import type { Conversation } from "./conversation.ts";
import { hasTeams, type InRoom, iOwn, me } from "./place.ts";

const NEAR_THE_END_PX = 60;

export function Chat({ room, view, conversation }: InRoom & { conversation: Conversation }) {
  const inTeam = hasTeams(view) && (me(view)?.team ?? null) !== null;
  const showChannels = inTeam || conversation.lines("team").length > 0;
  const channel = showChannels ? conversation.channel.value : "room";
  const lines = conversation.lines(channel);
  const draft = conversation.drafts[channel];
  const log = useRef<HTMLOListElement>(null);
  const following = useRef(true);
  const { onSubmit, run, refusal } = useSubmission();

  useLayoutEffect(() => {
    if (pageVisible.value) conversation.markRead(channel);
    if (following.current) log.current!.scrollTop = log.current!.scrollHeight;
  }, [lines.at(-1), channel, pageVisible.value]);

  async function say(call_owner = false) {
    const text = draft.value.trim() || (call_owner ? "Could you take a look?" : "");
    if (!text) return;
    draft.value = "";
    following.current = true;
    await room.send({ type: "chat", text, channel, call_owner }).catch((error) => {
      draft.value = text + draft.value;
      throw error;
    });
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
          onChange={(chosen) => conversation.channel.value = chosen}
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
        {lines.length === 0 && (
          <li class="chat-note">{channel === "team" ? "Only your team sees this." : "Say hello."}</li>
        )}
        {lines.map((line) => <ChatLine key={line.line} line={line} mine={line.seat === view.you} />)}
      </ol>
      {refusal && <p class="problem" role="alert">{refusal.message}</p>}
      {!view.you ? <p class="hint">Take a seat to join the chat.</p> : (
        <form class="input-row" onSubmit={onSubmit(say)}>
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
          onClick={() => run(() => say(true))}
        >
          <span>
            Call the owner, <bdi>{personAt(view, view.owner).name}</bdi>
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
        <bdi>{line.name}</bdi> {line.text}
      </li>
    );
  }
  return (
    <li class={classes("chat-line", hueOf(line.seat), mine && "mine")}>
      <b>
        <bdi>{line.name}</bdi> {line.call_owner && (
          <>
            <Icon name="bell" /> calls the owner
          </>
        )}
      </b>
      <p dir="auto">{line.text}</p>
    </li>
  );
}
