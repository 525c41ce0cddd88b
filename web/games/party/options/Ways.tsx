import { useId } from "preact/hooks";
import type { PartyOptions, PartyView, RoomView } from "../../../protocol.ts";
import { classes } from "../../../ui/classes.ts";
import { Icon, type IconName } from "../../../ui/Icon.tsx";
import { usePending } from "../../../ui/pending.ts";
import type { OptionsProps } from "../../game.ts";
import { t } from "./messages.ts";

/** Each way to play is a name for a few options. The printed game comes first. */
const WAYS = {
  turns: { icon: "smile", options: { host: "rotate", rounds: null } },
  race: { icon: "flag", options: { host: "computer", review: "auto" } },
  together: { icon: "people", options: { host: "computer", review: "auto", teams: true } },
  one_host: { icon: "crown", options: { host: "fixed" } },
  list: { icon: "copy", options: { host: "computer", review: "auto", secrets: "list" } },
} satisfies Record<string, { icon: IconName; options: Partial<PartyOptions> }>;

type Way = keyof typeof WAYS;

export function wayOf({ host, teams, secrets }: PartyOptions, { players }: RoomView): Way {
  if (host !== "computer") return host === "fixed" ? "one_host" : "turns";
  // Anyone who has no team yet would be given one of their own at the start.
  if (teams && players.every(({ team }) => team !== null && team === players[0].team)) return "together";
  return secrets === "list" ? "list" : "race";
}

/** The owner chooses among them all. The others see only the one that is chosen. */
export function Ways({ room, view, options, disabled, change }: OptionsProps<PartyView>) {
  const id = useId();
  const current = wayOf(options, view);
  const [asked, track] = usePending<Way>();
  const shown = asked.value?.value ?? current;

  async function choose(way: Way) {
    // What the last way switched on goes with it.
    await change({
      ...(current === "together" && { teams: false }),
      ...(options.secrets === "list" && { secrets: "any" }),
      ...WAYS[way].options,
    });
    if (way !== "together") return;
    for (const { seat, team } of room!.view.peek()!.players) {
      if (team !== 0) await room!.send({ type: "join_team", team: 0, seat });
    }
  }

  return (
    <fieldset class="party-ways" disabled={disabled} aria-busy={Boolean(asked.value)}>
      <legend class={disabled ? "sr-only" : "field-label"}>{t("ways")}</legend>
      {(disabled ? [current] : Object.keys(WAYS) as Way[]).map((way) => (
        <label key={way}>
          <input
            type="radio"
            name={id}
            checked={way === shown}
            aria-labelledby={`${id}-${way}`}
            aria-describedby={`${id}-${way}-note`}
            onChange={() => track(way, choose(way))}
          />
          <span class={classes(asked.value && way === shown && "pending")}>
            <i>
              <Icon name={WAYS[way].icon} />
            </i>
            <b id={`${id}-${way}`}>{t(`way.${way}`)}</b>
            <small id={`${id}-${way}-note`}>{t(`way.${way}.hint`)}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
