import { useId } from "preact/hooks";
import type { OptionsProps } from "../../game.ts";
import type { PartyView } from "../../../protocol.ts";
import { Choice, Toggle } from "../../../ui/fields.tsx";
import { isolate } from "../../../ui/text.ts";
import { TIMERS } from "./TimerButton.tsx";

export function Options({ view, options, disabled, change }: OptionsProps<PartyView>) {
  const id = useId();
  const firstHost = view.players.find((player) => player.seat === options.first_host)?.seat ?? "";
  return (
    <div class="stack party-options">
      <Choice
        label="Timer"
        hint="The time for each guess. Run out, and that row is lost."
        value={options.timer}
        options={TIMERS}
        disabled={disabled}
        onChange={(timer) => change({ timer })}
      />
      <Toggle
        label="Fast mode"
        hint="The first to find the word takes a point and ends the round. Most points wins."
        checked={options.fast}
        disabled={disabled}
        onChange={(fast) => change({ fast })}
      />
      <Toggle
        label="Teams"
        hint="Each team shares a board and a score. Needed for five or more."
        checked={options.teams}
        disabled={disabled}
        onChange={(teams) => change({ teams })}
      />
      <Toggle
        label="Host review"
        hint="The Host lays the tiles by hand and may challenge a word, as at a real table."
        checked={options.review === "host"}
        disabled={disabled}
        onChange={(byHost) => change({ review: byHost ? "host" : "auto" })}
      />
      <Toggle
        label="Everyday secrets"
        hint="The Host must pick a common word. Good with children and learners."
        checked={options.secrets === "everyday"}
        disabled={disabled}
        onChange={(everyday) => change({ secrets: everyday ? "everyday" : "any" })}
      />
      <div class="field">
        <label class="field-label" for={id}>First Host</label>
        <select
          id={id}
          class="input"
          value={firstHost}
          disabled={disabled}
          aria-describedby={`${id}-note`}
          onChange={(event) => change({ first_host: event.currentTarget.value || null })}
        >
          <option value="">Drawn at random</option>
          {view.players.map(({ seat, name }) => (
            <option key={seat} value={seat} translate={false}>{isolate(name)}{options.teams && "’s team"}</option>
          ))}
        </select>
        <p id={`${id}-note`} class="hint">Picks the first secret. Everyone hosts once.</p>
      </div>
    </div>
  );
}
