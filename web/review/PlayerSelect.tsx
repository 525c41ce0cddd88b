import type { RecordedPlayer } from "../protocol.ts";
import { byName } from "./crowd.ts";

interface PlayerSelectProps {
  label: string;
  /** The words for choosing nobody. */
  none: string;
  players: RecordedPlayer[];
  seat: string | null;
  onChange(seat: string | null): void;
}

export function PlayerSelect({ label, none, players, seat, onChange }: PlayerSelectProps) {
  return (
    <label class="after-select">
      <span class="hint">{label}</span>
      <select class="input" value={seat ?? ""} onChange={({ currentTarget }) => onChange(currentTarget.value || null)}>
        <option value="">{none}</option>
        {byName(players).map(({ seat, name }) => <option key={seat} value={seat} translate={false}>{name}</option>)}
      </select>
    </label>
  );
}
