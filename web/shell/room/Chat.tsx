import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { noticeRich } from "../../net/notice.ts";
import { messageOf } from "../../net/refusal.ts";
import type { Line } from "../../net/room.ts";
import type { Channel } from "../../protocol.ts";
import { toast } from "../../ui/announce.tsx";
import { Button, IconButton } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { Choice } from "../../ui/fields.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { pageVisible } from "../../ui/media.ts";
import { hueOf, personAt } from "../../ui/Name.tsx";
import type { Conversation } from "./conversation.ts";
import { hasTeams, iManage, type InRoom, iOwn, isMuted, me } from "./in-room.ts";
import { rich, t } from "./messages.ts";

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
  const silenced = view.settings.chat !== "on" ? t("chat.off") : isMuted(view, view.you) && t("chat.muted");
  const refusal = useSignal<string | null>(null);
  // Open on unread team messages. Never switch to Everyone automatically: a team's message could go there by mistake.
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
    const text = draft.value.trim() || (call_owner ? t("chat.defaultCall") : "");
    if (!text) return;
    draft.value = "";
    refusal.value = null;
    following.current = true;
    try {
      await room.send({ type: "chat", text, channel, call_owner });
    } catch (error) {
      draft.value = `${text} ${draft.value}`.trimEnd();
      if (log.current) refusal.value = messageOf(error);
      else toast(t("chat.notSent", { reason: messageOf(error) }));
    }
  }

  function onSubmit(event: Event) {
    event.preventDefault();
    say();
  }

  function tab(name: Channel, label: string) {
    const unread = conversation.unread(name);
    return [name, unread ? t("chat.unreadTab", { label, unread }) : label] as const;
  }

  return (
    <div class="chat">
      {showChannels && (
        <Choice
          label={<span class="sr-only">{t("chat.channel")}</span>}
          value={channel}
          options={[tab("room", t("chat.everyone")), tab("team", t("chat.team"))]}
          onChange={(chosen) => {
            following.current = true;
            conversation.channel.value = chosen;
          }}
        />
      )}
      <ol
        class="plain-list chat-log"
        aria-label={t("chat.messages")}
        tabIndex={0}
        ref={log}
        onScroll={({ currentTarget: list }) =>
          following.current = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_THE_END_PX}
      >
        {lines.length + unsent.length === 0 && !silenced && (
          <li class="chat-note">{channel === "team" ? t("chat.empty.team") : t("chat.empty.room")}</li>
        )}
        {lines.map((line) => <ChatLine key={line.line} room={room} view={view} line={line} />)}
        {unsent.map((move) => (
          <li key={move.id} class={classes("chat-line mine pending", hueOf(view.you!))}>
            <b>{t("chat.sending")}</b>
            <p dir="auto">{move.text}</p>
          </li>
        ))}
      </ol>
      {refusal.value && <p class="problem" role="alert">{refusal.value}</p>}
      {silenced && <p class="hint">{silenced}</p>}
      {!view.you && !silenced &&
        (view.locked ? <p class="hint">{t("chat.locked")}</p> : <Button onClick={onJoin}>{t("chat.join")}</Button>)}
      {view.you && !silenced && (
        <form class="input-row" onSubmit={onSubmit}>
          <input
            class="input"
            dir="auto"
            aria-label={t("chat.message")}
            placeholder={channel === "team" ? t("chat.toTeam") : t("chat.toRoom")}
            autocomplete="off"
            enterkeyhint="send"
            value={draft.value}
            onInput={(event) => draft.value = event.currentTarget.value}
          />
          <Button type="submit" kind="primary" icon="send" aria-label={t("chat.send")} />
        </form>
      )}
      {view.you && !silenced && view.owner && !iOwn(view) && channel === "room" && (
        <Button
          kind="quiet"
          small
          icon="bell"
          meaning={lines.filter((line) => line.seat === view.you).length}
          onClick={() => say(true)}
        >
          <span>
            {rich("chat.callOwner", { who: personAt(view, view.owner) })}
          </span>
        </Button>
      )}
    </div>
  );
}

function ChatLine({ room, view, line }: InRoom & { line: Line }) {
  if (line.type === "notice") {
    return (
      <li class="chat-note">
        {noticeRich(line)}
      </li>
    );
  }
  const mine = line.seat === view.you;
  const deleting = room.pendingOf("delete_line").some((move) => move.line === line.line);
  return (
    <li class={classes("chat-line", hueOf(line.seat), mine && "mine", deleting && "pending")}>
      <b>
        {line.call_owner
          ? rich("chat.callsOwner", { who: line, bell: <Icon name="bell" /> })
          : <bdi translate={false}>{line.name}</bdi>}
      </b>
      <p dir="auto">{line.text}</p>
      {iManage(view) && !mine && (
        <IconButton
          icon="close"
          label={t("chat.delete", { who: line })}
          disabled={deleting}
          onClick={() => room.send({ type: "delete_line", line: line.line })}
        />
      )}
    </li>
  );
}
